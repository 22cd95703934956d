hint-shared-bucket-line = Guarde um new Map<string, Bucket>(). Em bucketFor(), pegue dele o balde da chave, ou crie um e guarde-o.
hint-no-cap-line = bucket.tokens = Math.min(this.options.capacity, bucket.tokens + earned);
hint-lost-fractions-line = const earned = seconds * this.options.refillPerSecond;
hint-wrong-wait-line = const missing = 1 - bucket.tokens;
hint-other-line = tokens = Math.min(capacity, tokens + (now - last) / 1000 * rate); last = now; e, numa negação, espere Math.ceil((1 - tokens) / rate * 1000).

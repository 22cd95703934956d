hint-shared-bucket-line = Keep a new Map<string, Bucket>(). In bucketFor(), get the key’s bucket from it, or make one and set it.
hint-no-cap-line = bucket.tokens = Math.min(this.options.capacity, bucket.tokens + earned);
hint-lost-fractions-line = const earned = seconds * this.options.refillPerSecond;
hint-wrong-wait-line = const missing = 1 - bucket.tokens;
hint-other-line = tokens = Math.min(capacity, tokens + (now - last) / 1000 * rate); last = now; and for a denial, wait Math.ceil((1 - tokens) / rate * 1000).

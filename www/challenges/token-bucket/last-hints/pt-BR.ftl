hint-shared-bucket-line =
    Troque o campo bucket por: private buckets = new Map<string, Bucket>();
    Troque o corpo de bucketFor() por: const bucket = this.buckets.get(key) ?? {"{"} tokens: this.options.capacity, refilledAt: this.options.now() {"}"}; this.buckets.set(key, bucket); return bucket;
hint-no-cap-line = Em refill(), escreva: bucket.tokens = Math.min(this.options.capacity, bucket.tokens + earned);
hint-lost-fractions-line = Em refill(), escreva: const earned = seconds * this.options.refillPerSecond;
hint-wrong-wait-line = Em take(), escreva: const missing = 1 - bucket.tokens;
hint-other-line = tokens = Math.min(capacity, tokens + (now - last) / 1000 * rate); last = now; e, numa negação, espere Math.ceil((1 - tokens) / rate * 1000).

hint-shared-bucket-line =
    Replace the field bucket with: private buckets = new Map<string, Bucket>();
    Replace the body of bucketFor() with: const bucket = this.buckets.get(key) ?? {"{"} tokens: this.options.capacity, refilledAt: this.options.now() {"}"}; this.buckets.set(key, bucket); return bucket;
hint-no-cap-line = In refill(), write: bucket.tokens = Math.min(this.options.capacity, bucket.tokens + earned);
hint-lost-fractions-line = In refill(), write: const earned = seconds * this.options.refillPerSecond;
hint-wrong-wait-line = In take(), write: const missing = 1 - bucket.tokens;
hint-other-line = tokens = Math.min(capacity, tokens + (now - last) / 1000 * rate); last = now; and for a denial, wait Math.ceil((1 - tokens) / rate * 1000).

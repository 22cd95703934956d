hint-shared-bucket-line =
    In __init__, replace self.bucket with: self.buckets = {"{}"}
    Replace the body of _bucket_for() with: return self.buckets.setdefault(key, Bucket(self.capacity, self.now()))
hint-no-cap-line = In _refill(), write: bucket.tokens = min(self.capacity, bucket.tokens + earned)
hint-lost-fractions-line = In _refill(), write: earned = seconds * self.refill_per_second
hint-wrong-wait-line = In take(), write: missing = 1 - bucket.tokens
hint-other-line = tokens = min(capacity, tokens + (now - last) / 1000 * rate); last = now; and for a denial, wait math.ceil((1 - tokens) / rate * 1000).

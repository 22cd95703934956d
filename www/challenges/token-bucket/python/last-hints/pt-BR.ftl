hint-shared-bucket-line =
    Em __init__, troque self.bucket por: self.buckets = {"{}"}
    Troque o corpo de _bucket_for() por: return self.buckets.setdefault(key, Bucket(self.capacity, self.now()))
hint-no-cap-line = Em _refill(), escreva: bucket.tokens = min(self.capacity, bucket.tokens + earned)
hint-lost-fractions-line = Em _refill(), escreva: earned = seconds * self.refill_per_second
hint-wrong-wait-line = Em take(), escreva: missing = 1 - bucket.tokens
hint-other-line = tokens = min(capacity, tokens + (now - last) / 1000 * rate); last = now; e, numa negação, espere math.ceil((1 - tokens) / rate * 1000).

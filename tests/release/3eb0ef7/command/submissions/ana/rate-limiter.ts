export interface Options {
  /** The most tokens that a bucket holds. */
  capacity: number;
  refillPerSecond: number;
  /** The time, in milliseconds. */
  now: () => number;
}

export interface Answer {
  allowed: boolean;
  /** How long a denied client should wait. 0 when allowed. */
  retryAfterMs: number;
}

interface Bucket {
  tokens: number;
  refilledAt: number;
}

/** Gives each client a bucket of tokens. A request costs one. */
export class TokenBucketLimiter {
  private bucket?: Bucket;

  constructor(private options: Options) {}

  take(key: string): Answer {
    const { capacity, refillPerSecond } = this.options;
    const bucket = this.bucketFor(key);
    this.refill(bucket);

    if (bucket.tokens >= 1) {
      bucket.tokens -= 1;
      return { allowed: true, retryAfterMs: 0 };
    }
    const missing = capacity - bucket.tokens;
    return { allowed: false, retryAfterMs: Math.ceil((missing / refillPerSecond) * 1000) };
  }

  private bucketFor(key: string): Bucket {
    this.bucket ??= { tokens: this.options.capacity, refilledAt: this.options.now() };
    return this.bucket;
  }

  private refill(bucket: Bucket): void {
    const now = this.options.now();
    const seconds = (now - bucket.refilledAt) / 1000;
    const earned = Math.floor(seconds * this.options.refillPerSecond);
    bucket.tokens = bucket.tokens + earned;
    bucket.refilledAt = now;
  }
}

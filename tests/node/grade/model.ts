/** A right solution, from which the others are made by small edits. */
export const MODEL = `export class TokenBucketLimiter {
  private buckets = new Map<string, any>();
  constructor(private options: any) { /* made */ }
  take(key: string) {
    const { capacity, refillPerSecond: rate } = this.options;
    const now = this.options.now();
    /* called */
    const bucket = this.buckets.get(key) ?? { tokens: capacity, at: now };
    this.buckets.set(key, bucket);
    const elapsed = now - bucket.at;
    const earned = elapsed * rate / 1000;
    bucket.tokens = Math.min(capacity, bucket.tokens + earned);
    bucket.at = now;
    if (bucket.tokens >= 1) {
      bucket.tokens -= 1;
      return { allowed: true, retryAfterMs: 0 };
    }
    const wait = (1 - bucket.tokens) / rate * 1000;
    /* denied */
    return { allowed: false, retryAfterMs: Math.ceil(wait) };
  }
}
`;

/** Replaces each text by its new one. An edit that finds nothing is an error, not a right solution. */
export function edit(edits, source = MODEL) {
  return Object.entries(edits).reduce((text, [from, to]) => {
    if (!text.includes(from)) throw new Error(`Nothing to replace: ${from}`);
    return text.replaceAll(from, () => to);
  }, source);
}

/** The model, running this on line 7 at each call. */
export const onCall = (code) => edit({ "/* called */": code });
export const onDenial = (code) => edit({ "/* denied */": code });

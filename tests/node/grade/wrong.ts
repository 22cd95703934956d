import { edit, MODEL, onCall, onDenial } from "./model.ts";

const earned = (code) => edit({ "elapsed * rate / 1000": code });
const elapsed = (code) => edit({ "now - bucket.at": code });
const wait = (code) => edit({ "Math.ceil(wait)": code });
const newBucket = (fields) => edit({ "tokens: capacity, at: now": fields });
const keyedBy = (code) => onCall(`key = ${code};`);
const fixedWindow = (start) =>
  onCall(`const span = capacity / rate * 1000;
    if (!(now < this.buckets.get(key)?.end)) this.buckets.set(key, { end: ${start} + span, count: 0 });
    const window = this.buckets.get(key);
    if (window.count >= capacity) return { allowed: false, retryAfterMs: window.end - now };
    window.count++;
    return { allowed: true, retryAfterMs: 0 };`);

/** Submissions with one bug, under the requirement that each must fail, and nothing else. */
export const BREAKS_ONLY = {
  burst: {
    "starts empty": newBucket("tokens: 0, at: now"),
    "starts with one too many": onCall(
      "if (!this.buckets.has(key)) return this.buckets.set(key, undefined) && { allowed: true, retryAfterMs: 0 };",
    ),
    "lets the empty key through": onCall("if (!key) return { allowed: true, retryAfterMs: 0 };"),
    "forgets long keys": onCall("if (key.length > 512) this.buckets.delete(key);"),
    "loses __proto__": onCall("if (key === '__proto__') this.buckets.delete(key);"),
  },
  "per-key": {
    "folds case": keyedBy("key.toLowerCase()"),
    trims: keyedBy("key.trim()"),
    normalises: keyedBy("key.normalize()"),
    "drops the last of 1,000 characters": keyedBy("key.slice(0, 999)"),
    "has a default key": keyedBy("key || 'default'"),
    "keeps 4,999 keys": onCall(
      "if (!this.buckets.has(key) && this.buckets.size >= 4999) this.buckets.delete(this.buckets.keys().next().value);",
    ),
    "sweeps keys that are not yet full": onCall(
      "if (this.buckets.size === 1000) for (const [k, b] of this.buckets) if (now - b.at > 3.6e6) this.buckets.delete(k);",
    ),
    "sweeps buckets that round to full": onCall(
      "if (this.buckets.size % 500 === 499) for (const [k, b] of this.buckets) if (Math.round(b.tokens + (now - b.at) * rate / 1000) >= capacity) this.buckets.delete(k);",
    ),
    "has static buckets": edit({
      "private buckets": "static buckets",
      "this.buckets": "TokenBucketLimiter.buckets",
    }),
    "has static options": `let shared; ${edit({ "/* made */": "shared = options;", "this.options": "shared" })}`,
  },
  cap: {
    "wraps the idle time at 32 bits": elapsed("(now - bucket.at) >>> 0"),
  },
  "retry-after": {
    "floors the wait": wait("Math.floor(wait)"),
    "rounds the wait": wait("Math.round(wait)"),
    "pads the wait by 2 ms": wait("Math.ceil(wait) + 2"),
    "waits in seconds": wait("wait / 1000"),
    "waits for a whole token": wait("Math.ceil(1000 / rate)"),
    "waits a minute at most": wait("Math.min(60000, Math.ceil(wait))"),
  },
};

/** Submissions whose one bug rightly breaks other requirements too. */
export const BREAKS_AT_LEAST = {
  burst: {
    "holds 255 tokens at most": edit({ "Math.min(capacity,": "Math.min(255, capacity," }),
    "fills from when the limiter was made": edit({
      "/* made */": "this.made = options.now();",
      "tokens: capacity,": "tokens: capacity + (now - this.made) * rate / 1000,",
      "Math.min(capacity, bucket.tokens + earned)":
        "elapsed ? Math.min(capacity, bucket.tokens + earned) : bucket.tokens",
    }),
  },
  cap: {
    "caps only what was earned": edit({
      "Math.min(capacity, bucket.tokens + earned)": "bucket.tokens + Math.min(capacity, earned)",
    }),
    "keeps a fraction when full": edit({
      "Math.min(capacity, bucket.tokens + earned)":
        "Math.min(capacity + (bucket.tokens + earned) % 1, bucket.tokens + earned)",
    }),
    "multiplies in 32 bits": earned("Math.imul(elapsed, Math.round(rate * 1000)) / 1e6"),
    "counts an hour of idling at most": elapsed("Math.min(now - bucket.at, 3.6e6)"),
  },
  fractions: {
    "takes time 0 for no time": elapsed("now - (bucket.at || now)"),
    "cuts the clock to 32 bits": edit({ "options.now()": "options.now() | 0" }),
    "reads Date.now()": edit({ "this.options.now()": "Date.now()" }),
    "rounds each refill down to 5 decimals": earned("Math.floor(elapsed * rate * 100) / 1e5"),
    "rounds each refill up to 5 decimals": earned("Math.ceil(elapsed * rate * 100) / 1e5"),
    "rounds the interval to a microsecond": earned("elapsed * 1000 / Math.round(1e6 / rate)"),
    "is a sliding log":
      onCall(`const log = (this.buckets.get(key) ?? []).filter((at) => now - at < capacity / rate * 1000);
      this.buckets.set(key, log);
      if (log.length >= capacity) return { allowed: false, retryAfterMs: log[0] + capacity / rate * 1000 - now };
      log.push(now);
      return { allowed: true, retryAfterMs: 0 };`),
    "is a fixed window": fixedWindow("Math.floor(now / span) * span"),
    "is a fixed window from the first call": fixedWindow("now"),
    "forgets a key after a minute": onCall(
      "if (now - this.buckets.get(key)?.at > 6e4) this.buckets.delete(key);",
    ),
    "keeps tokens in 32-bit floats": edit({
      "bucket.tokens + earned": "Math.fround(bucket.tokens + earned)",
    }),
    "rounds each refill to a token": earned("Math.round(elapsed * rate / 1000)"),
    "refills each whole second": earned("Math.floor(elapsed / 1000) * rate"),
    "forgets a key after a day": onCall(
      "if (now - this.buckets.get(key)?.at > 864e5) this.buckets.delete(key);",
    ),
    "keeps half of the fractions": edit({
      "elapsed * rate / 1000": "Math.floor(elapsed * rate / 1000)",
      "bucket.at = now;": "if (earned > 0) bucket.at = now;",
    }),
  },
  "retry-after": {
    "reports a stale wait": edit({ "/* denied */": "bucket.wait = wait;", "Ms: 0": "Ms: bucket.wait ?? 0" }),
  },
  "no-spend": {
    "punishes 1,000 denials": onDenial(
      "if ((bucket.denials = (bucket.denials ?? 0) + 1) === 1000) bucket.tokens--;",
    ),
    "goes into debt": onDenial("bucket.tokens -= 1;"),
    "empties the bucket": onDenial("bucket.tokens = 0;"),
    "charges a thousandth": onDenial("bucket.tokens -= 0.001;"),
  },
};

/** The names that the submissions above must get. The others must get none. */
export const NAMED = {
  "starts empty": "starts-empty",
  "has static buckets": "shared-limiters",
  "refills each whole second": "whole-seconds",
  "loses __proto__": "plain-object",
  "floors the wait": "wait-rounded-down",
  "rounds the wait": "wait-rounded-down",
  "waits in seconds": "wait-in-seconds",
  "waits for a whole token": "whole-token-wait",
  "reads Date.now()": "real-clock",
  "rounds each refill to a token": "rounding",
  "keeps half of the fractions": "half-kept-fraction",
  "reports a stale wait": "allowed-call-waits",
  "keeps 4,999 keys": "evicted-too-soon",
  "sweeps keys that are not yet full": "evicted-too-soon",
  "forgets a key after a day": "expired-too-soon",
  "forgets a key after a minute": "expired-too-soon",
  "wraps the idle time at 32 bits": "idle-overflow",
  "cuts the clock to 32 bits": "idle-overflow",
  "multiplies in 32 bits": "idle-overflow",
  "is a sliding log": "sliding-log",
  "is a fixed window": "fixed-window",
  "is a fixed window from the first call": "fixed-window",
  "goes into debt": "denial-spends",
  "empties the bucket": "denial-spends",
};

/** Each of the starter's bugs: the edit that puts it in the model, and the edit that fixes the starter. */
export const STARTER_BUGS = {
  "shared-bucket": {
    breaks: ["per-key"],
    put: { "/* called */": "key = '';" },
    fix: {
      "private bucket?: Bucket": "private buckets: Record<string, Bucket> = Object.create(null)",
      "this.bucket ": "this.buckets[key] ",
      "this.bucket;": "this.buckets[key];",
    },
  },
  "no-cap": {
    breaks: ["cap"],
    put: { "Math.min(capacity, bucket.tokens + earned)": "bucket.tokens + earned" },
    fix: { "bucket.tokens + earned": "Math.min(this.options.capacity, bucket.tokens + earned)" },
  },
  "lost-fractions": {
    breaks: ["fractions", "no-spend"],
    put: { "elapsed * rate / 1000": "Math.floor(elapsed * rate / 1000)" },
    fix: { "Math.floor": "" },
  },
  "wrong-wait": {
    breaks: ["retry-after"],
    put: { "(1 - bucket.tokens)": "(capacity - bucket.tokens)" },
    fix: { "capacity - bucket.tokens": "1 - bucket.tokens" },
  },
};

export const modelWith = (bugs) => bugs.reduce((source, bug) => edit(STARTER_BUGS[bug].put, source), MODEL);

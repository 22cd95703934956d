import { readFileSync } from "node:fs";
import { edit } from "./model.ts";

export const STARTER = readFileSync("www/challenges/token-bucket/rust/crate/src/limiter.rs", "utf8");
export const SOLUTION = readFileSync("www/challenges/token-bucket/rust/solution.rs", "utf8");

export const FIXES = {
  "shared-bucket": { "_key: ": "key: ", "String::new()": "key.to_owned()" },
  "no-cap": { "tokens += earned": "tokens = (bucket.tokens + earned).min(capacity)" },
  "lost-fractions": { "(seconds * refill_per_second).floor()": "seconds * refill_per_second" },
  "wrong-wait": { "= capacity - bucket": "= 1.0 - bucket" },
};

export const starterWith = (bugs: string[]) =>
  Object.entries(FIXES).reduce(
    (source, [bug, fix]) => (bugs.includes(bug) ? source : edit(fix, source)),
    STARTER,
  );

const CALL = "let bucket = self.bucket_for(key, now);";
export const CALL_LINE = SOLUTION.split("\n").findIndex((line) => line.includes(CALL)) + 1;

/** The model solution, running this on `CALL_LINE` at each call. */
export const onCall = (code: string) => edit({ [CALL]: `${code} ${CALL}` }, SOLUTION);

/** `take` is the body of that method, which has a map of the keys' `state`. */
const limiter = (state: string, take: string) => `//! A limiter.
#![forbid(unsafe_code)]
use std::{collections::BTreeMap, time::Duration};
pub struct TokenBucketLimiter { capacity: u32, rate: f64, keys: BTreeMap<Box<str>, ${state}> }
impl TokenBucketLimiter {
    pub fn new(capacity: u32, rate: f64) -> Self { Self { capacity, rate, keys: BTreeMap::new() } }
    pub fn take(&mut self, key: &str, now: Duration) -> Result<(), Duration> { ${take} }
}`;

export const RIGHT = {
  "floats, on a clock in seconds, with an unrounded wait": limiter(
    "(f64, f64)",
    `let (full, now) = (self.capacity as f64, now.as_secs_f64());
    let (tokens, at) = self.keys.entry(key.into()).or_insert((full, now));
    (*tokens, *at) = (full.min(*tokens + (now - *at) * self.rate), now);
    if *tokens < 1.0 { return Err(Duration::from_secs_f64((1.0 - *tokens) / self.rate)); }
    Ok(*tokens -= 1.0)`,
  ),
  "micro-tokens, saved with a BOM and CRLF": `\uFEFF${limiter(
    "(u64, u64)",
    `let (gain, now) = ((self.rate * 1e3).round() as u64, now.as_millis() as u64);
    let full = self.capacity as u64 * 1_000_000;
    let (had, at) = self.keys.get(key).copied().unwrap_or((full, now));
    let has = full.min(had + (now - at) * gain);
    let left = has.checked_sub(1_000_000).ok_or_else(|| Duration::from_millis((1_000_000 - has).div_ceil(gain)))?;
    self.keys.insert(key.into(), (left, now));
    Ok(())`,
  ).replaceAll("\n", "\r\n")}`,
  "GCRA in integers": limiter(
    "u128",
    `let gain = (self.rate * 1e3).round() as u128;
    let now = now.as_millis() * gain;
    let due = self.keys.entry(key.into()).or_default();
    let early = due.saturating_sub(now + (self.capacity as u128 - 1) * 1_000_000);
    if early > 0 { return Err(Duration::from_nanos((early * 1_000_000).div_ceil(gain) as u64)); }
    Ok(*due = now.max(*due) + 1_000_000)`,
  ),
  "a count of calls since the bucket was last full": limiter(
    "(Duration, u32)",
    `let (since, calls) = self.keys.entry(key.into()).or_insert((now, 0));
    let mut debt = *calls as f64 - (now - *since).as_secs_f64() * self.rate;
    if debt <= 0.0 { (*since, *calls, debt) = (now, 0, 0.0); }
    let missing = debt + 1.0 - self.capacity as f64;
    if missing > 0.0 { return Err(Duration::from_millis((missing / self.rate * 1e3).ceil() as u64)); }
    Ok(*calls += 1)`,
  ),
};

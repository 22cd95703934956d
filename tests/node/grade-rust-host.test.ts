import { beforeAll, beforeEach, expect, test } from "vitest";
import { RUST_LIMITS } from "../../www/src/runner/languages/rust/limits.ts";
import { started, stopOf } from "./grade/rust-host.ts";

/** What the limiter does for each key, a line each. `n` is the time of the call, in milliseconds. */
const ACTS = {
  nothing: "",
  count: 'static CALLS: AtomicU32 = AtomicU32::new(0); println!("{}", CALLS.fetch_add(1, Relaxed));',
  turn: "let mut i = 0; while i < n { i += 1; }",
  spin: 'print!("before"); loop {}',
  wait: "while now < Duration::MAX { std::hint::black_box(key.to_owned()); }",
  branch: "fn both(n: u32) { if n > 0 { both(n - 1); both(n - 1); } } both(90);",
  fill: "let mut big = vec![0u8; 1 << 24]; loop { big.fill(1); unsafe { big.as_mut_ptr().write_bytes(2, 1 << 24) } }",
  recurse: 'fn down(n: u64) -> u64 { down(n + 1) + 1 } println!("before"); down(0);',
  hoard: 'println!("before"); loop { self.held.push(1); self.held.extend_from_within(..); }',
  subtract: 'eprintln!("before"); let _ = now - Duration::MAX;',
  hold: "self.held.reserve_exact(n);",
  release: "self.held = Vec::new();",
  say: 'print!("a"); eprint!("b"); std::println!("ç\\nd"); println!(); dbg!(n); print!("e");',
  flood: 'for i in 0..n { println!("{i:600}"); }',
  add: 'print!("{}", lanes(n as i32));',
  scan: "self.keys.extend((self.keys.len()..n).map(|i| (i.to_string(), now))); self.keys.retain(|_, at| (now - *at).as_secs_f64() < 9e9);",
};
const SOURCE = `use std::{collections::HashMap, println, sync::atomic::{AtomicU32, Ordering::Relaxed}, time::Duration};
#[derive(Default)] pub struct TokenBucketLimiter { held: Vec<u8>, keys: HashMap<String, Duration> }
impl TokenBucketLimiter {
  pub fn new(_: u32, _: f64) -> Self { Self::default() }
  pub fn take(&mut self, key: &str, now: Duration) -> Result<(), Duration> {
    let n = now.as_millis() as usize;
    match key {
${Object.entries(ACTS)
  .map(([key, code]) => `"${key}" => { ${code} }`)
  .join("\n")}
      _ => {}
    }
    Ok(())
  }
}
#[target_feature(enable = "simd128")]
fn lanes(n: i32) -> i32 {
  use std::arch::wasm32::*;
  let mut sum = i32x4(3, 3, 3, 3);
  for _ in 0..n { sum = i32x4_add(i32x4_shuffle::<3, 2, 1, 0>(sum, sum), unsafe { v128_load32_lane::<3>(i32x4_splat(1), &1) }); }
  i32x4_extract_lane::<3>(sum)
}`;
const lineOf = (key: string) => SOURCE.split("\n").findIndex((line) => line.startsWith(`"${key}"`)) + 1;

let submission: Awaited<ReturnType<typeof started>>;
beforeAll(async () => {
  submission = await started(SOURCE);
});
beforeEach(() => {
  submission.restart();
  submission.printout.startTest(true);
});

const act = (key: keyof typeof ACTS, n = 0) => submission.host.call("take", [0, key, n]);
function stepsOf(key: keyof typeof ACTS, n: number): number {
  const before = submission.host.steps();
  act(key, n);
  return submission.host.steps() - before;
}

test("a reset forgets statics, steps and the heap", () => {
  const { host, printout, restart } = submission;
  act("count");
  act("count");
  act("hold", 100);
  host.reset();
  expect([host.steps(), host.heldBytes()]).toEqual([0, 0]);
  restart();
  act("count");
  expect(printout.take()).toEqual(["0", "1", "0"]);
});

test("a turn of a loop is a step, and the limit is on each call", () => {
  act("turn");
  expect(stepsOf("turn", 1000) - stepsOf("turn", 0)).toBe(1000);
  for (let call = 0; call < 3; call++) act("turn", RUST_LIMITS.steps / 2);
  expect(submission.host.steps()).toBeGreaterThan(RUST_LIMITS.steps * 1.5);
});

test("a scan of 12,000 keys is far within the limit", () => {
  act("scan", 12_000);
  expect(stepsOf("scan", 12_000)).toBeGreaterThan(12_000);
  expect(stepsOf("scan", 12_000)).toBeLessThan(RUST_LIMITS.steps / 50);
});

test.for([
  ["spin", { cause: "steps", limit: RUST_LIMITS.steps }, ["before"]],
  ["wait", { cause: "steps" }, []],
  ["branch", { cause: "steps" }, []],
  ["fill", { cause: "steps" }, []],
  ["recurse", { cause: "stack" }, ["before"]],
  ["hoard", { cause: "memory" }, ["before"]],
  ["subtract", { cause: "panic", detail: "overflow when subtracting durations" }, ["before"]],
] as const)("%s is stopped, with its line and what it printed", async ([key, stop, printed]) => {
  expect(await stopOf(() => act(key))).toMatchObject({ ...stop, line: lineOf(key) });
  expect(submission.printout.take()).toEqual(printed);
  submission.restart();
  expect(act("nothing")).toBe(Infinity);
});

test("held bytes are the submission's own, as they grow and are freed", () => {
  const held = [
    () => act("say"),
    () => act("hold", 1000),
    () => act("hold", 5_000_000),
    () => act("release"),
  ].map((step) => (step(), submission.host.heldBytes()));
  // The first reading is the place in which the limiter is kept.
  expect(held.map((bytes) => bytes - held[0])).toEqual([0, 1000, 5_000_000, 0]);
});

test("every printing macro is heard, and a call's last line need not end", () => {
  act("say", 7);
  expect(submission.printout.take()).toEqual([
    "abç",
    "d",
    "",
    expect.stringMatching(new RegExp(String.raw`^\[limiter.rs:${lineOf("say")}:\d+\] n = 7$`)),
    "e",
  ]);
});

test("a flood is cut, and takes the same steps when nobody listens", () => {
  const { printout } = submission;
  printout.startTest(false);
  act("flood", 1);
  const heard = stepsOf("flood", 2000);
  expect([printout.logs.length, printout.logsCut, printout.isListening]).toEqual([200, true, false]);
  expect(stepsOf("flood", 2000)).toBe(heard);
});

test("SIMD runs under the meter", () => {
  act("add", 10);
  expect(submission.printout.take()).toEqual(["13"]);
});

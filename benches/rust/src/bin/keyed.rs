//! keyed STORE SEED
//!
//! A busy service: 10,000 clients at random, 10 requests a second each, against a limit of 8 a
//! second with bursts of 5. The fake clock moves 1 ms for every 100 requests.

use std::hint::black_box;
use std::num::NonZeroU32;
use std::time::Duration;

use cpu_time::ProcessTime;
use foldhash::fast::RandomState as Foldhash;
use goodput::clock::{Instant, Span};
use goodput::limiter::{Decision, Keyed, Rate, TokenBucket};
use goodput::sim::Seed;
use governor::clock::{Clock, FakeRelativeClock};
use governor::middleware::NoOpMiddleware;
use governor::nanos::Nanos;
use governor::state::keyed::{DashMapStateStore, HashMapStateStore, KeyedStateStore};
use governor::{Quota, RateLimiter};

const KEYS: usize = 10_000;
const DECISIONS: usize = 4_000_000;
const DECISIONS_A_STEP: usize = 100;
const STEP: Duration = Duration::from_millis(1);
const CAPACITY: NonZeroU32 = NonZeroU32::new(5).unwrap();
const PER_SECOND: NonZeroU32 = NonZeroU32::new(8).unwrap();

/// Each of these counts the allowed, and works out the wait of the denied.
fn ours(keys: &[u64]) -> u64 {
    let rate = Rate::per_second(PER_SECOND.get().into()).unwrap();
    // Settings are read at run time in a real service, so the compiler must not know them.
    let mut store: Keyed<u64, _> = Keyed::new(black_box(TokenBucket::new(CAPACITY.get(), rate).unwrap()));
    let (mut now, mut allowed) = (Instant::EPOCH, 0);
    for step in keys.chunks(DECISIONS_A_STEP) {
        now += Span::from(STEP);
        for key in step {
            match store.check(key, black_box(now)) {
                Decision::Deny { retry_after } => _ = black_box(retry_after),
                _ => allowed += 1,
            }
        }
    }
    allowed
}

fn governor<Store: KeyedStateStore<u64> + Default>(keys: &[u64]) -> u64 {
    let (clock, quota) = (FakeRelativeClock::default(), Quota::per_second(PER_SECOND).allow_burst(CAPACITY));
    let store: RateLimiter<u64, Store, _, NoOpMiddleware<Nanos>> =
        RateLimiter::new(black_box(quota), Store::default(), clock.clone());
    let mut allowed = 0;
    for step in keys.chunks(DECISIONS_A_STEP) {
        clock.advance(STEP);
        let now = clock.now();
        for key in step {
            match store.check_key(key) {
                Err(denial) => _ = black_box(denial.wait_time_from(now)),
                Ok(()) => allowed += 1,
            }
        }
    }
    allowed
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [store, seed] = &arguments[..] else { panic!("expected a store and a seed") };
    let decide = match store.as_str() {
        "ours" => ours,
        "hashmap" => governor::<HashMapStateStore<u64>>,
        "dashmap" => governor::<DashMapStateStore<u64>>,
        "hashmap-foldhash" => governor::<HashMapStateStore<u64, Foldhash>>,
        "dashmap-foldhash" => governor::<DashMapStateStore<u64, Foldhash>>,
        _ => panic!("there is no store {store}"),
    };
    let mut random = Seed(seed.parse().expect("a number")).stream();
    let keys: Vec<u64> = (0..DECISIONS).map(|_| random.below(KEYS) as u64).collect();
    let start = ProcessTime::now();
    let allowed = decide(&keys);
    let cpu = start.elapsed().as_secs_f64();
    println!(r#"{{"cpuSeconds": {cpu}, "count": {DECISIONS}, "allowed": {allowed}}}"#);
}

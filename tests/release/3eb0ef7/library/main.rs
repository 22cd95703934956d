// Uses every name that docs/library.md shows.

use std::error::Error;
use std::num::NonZeroU32;
use std::sync::Mutex;
use std::time::Duration;

use goodput::backoff::{BreakerSettings, CircuitBreaker, RetryBudget, RetryPolicy, Schedule};
use goodput::clock::{FakeClock, Instant, Span};
use goodput::limiter::{
    Decision, FixedWindow, Gcra, Keyed, LeakyBucket, Limiter, Rate, SettingsError, Single, SlidingCounter,
    SlidingLog, TokenBucket,
};
use goodput::queue::{Admission, Dropped, Exit, Order, Queue, Settings, Ticket};
use rand_core::SeedableRng;
use rand_pcg::Pcg64;

fn main() -> Result<(), Box<dyn Error>> {
    opening_example()?;
    limiters()?;
    schedules();
    budget();
    breaker()?;
    orders();
    drops();
    Ok(())
}

fn ms(millis: u64) -> Span {
    Span::from_millis(millis)
}

fn at(millis: u64) -> Instant {
    Instant::from_millis(millis)
}

/// The manual's own, with a fixed time in place of the system's.
fn opening_example() -> Result<(), SettingsError> {
    let mut clients: Keyed<String, _> = Keyed::new(TokenBucket::new(20, Rate::per_second(10)?)?);
    let now = Instant::EPOCH + Duration::from_millis(5).into();
    for _ in 0..19 {
        assert!(clients.check("ada", now).is_admitted());
    }
    let shared = Mutex::new(clients);
    for key in ["ada", "ada", "bo"] {
        match shared.lock().unwrap().check(key, now) {
            Decision::Allow => println!("serve it"),
            Decision::Delay { until } => println!("serve it in {:?}", until - now),
            Decision::Deny { retry_after } => println!("429, Retry-After: {}", retry_after.as_secs_ceil()),
        }
    }
    Ok(())
}

fn decide(name: &str, limiter: impl Limiter) {
    let mut single = Single::new(limiter);
    // The last call is from a clock that stepped back.
    let answers = [900, 900, 900, 900, 1000, 1250, 1900, 1900, 1900, 1500].map(|millis| {
        match single.check(at(millis)) {
            Decision::Allow => "allow".to_owned(),
            Decision::Delay { until } => format!("until {}", until.as_micros()),
            Decision::Deny { retry_after } => format!("wait {}", retry_after.as_micros()),
        }
    });
    println!("{name}: {}", answers.join(", "));
}

fn limiters() -> Result<(), SettingsError> {
    let rate = Rate::per_second(3)?;
    decide("token bucket", TokenBucket::new(2, rate)?);
    decide("GCRA", Gcra::new(2, rate)?);
    decide("leaky bucket", LeakyBucket::new(2, rate)?);
    decide("fixed window", FixedWindow::new(2, ms(1000))?);
    decide("sliding log", SlidingLog::new(2, ms(1000))?);
    decide("sliding counter", SlidingCounter::new(2, ms(1000))?);
    decide("longest wait", TokenBucket::new(1, Rate::new(1, Span::MAX)?)?);
    let refused = [TokenBucket::new(0, rate).err(), Rate::per_second(0).err(), Rate::per_minute(u64::MAX).err()];
    println!("refused: {refused:?}");
    Ok(())
}

fn schedules() {
    let schedules = [
        ("constant", Schedule::constant(ms(100))),
        ("exponential", Schedule::exponential(ms(100), ms(1000))),
        ("full jitter", Schedule::full_jitter(ms(100), ms(1000))),
        ("equal jitter", Schedule::equal_jitter(ms(100), ms(1000))),
        ("decorrelated jitter", Schedule::decorrelated_jitter(ms(100), ms(1000))),
    ];
    for (name, schedule) in schedules {
        let delays: Vec<_> = schedule.delays(Pcg64::seed_from_u64(7)).take(6).map(Span::as_micros).collect();
        println!("{name}: {delays:?}");
    }

    let policy = RetryPolicy::new(Schedule::exponential(ms(100), ms(1000)), 4);
    let mut retries = policy.start();
    let mut random = Pcg64::seed_from_u64(7);
    let waits = [Span::ZERO, ms(5000), Span::ZERO, Span::ZERO]
        .map(|retry_after| policy.next_delay(&mut retries, retry_after, &mut random).map(Span::as_micros));
    println!("policy: {waits:?}");
}

fn budget() {
    let mut budget = RetryBudget::new(0.25, 2);
    let granted = [(); 10].map(|()| {
        budget.record_request();
        budget.try_spend()
    });
    println!("budget: {granted:?}");
}

fn breaker() -> Result<(), Box<dyn Error>> {
    let two = NonZeroU32::try_from(2)?;
    let settings = BreakerSettings { failures: two, window: ms(1000), open_for: ms(500), trials: two };
    let mut breaker = CircuitBreaker::new(settings);
    let mut clock = FakeClock::default();
    let calls = [false, false, true, true, true, true, false, true].map(|succeeds| {
        clock.advance(ms(200));
        let permit = breaker.check(clock.now()).map_err(|open| open.retry_after.as_micros())?;
        breaker.record(permit, succeeds, clock.now());
        Ok::<_, u64>(succeeds)
    });
    println!("breaker: {calls:?}");
    Ok(())
}

fn fate(exit: Exit<char>) -> String {
    let dropped: Option<Dropped> = exit.dropped;
    format!("{} {} {dropped:?}", exit.item, exit.waited.as_micros())
}

/// Offers an item every 10 ms, and takes them all at 60 ms.
fn pass_through(name: &str, settings: Settings, tickets: [Ticket; 4]) {
    let mut queue = Queue::new(settings);
    let mut story = Vec::new();
    for ((item, ticket), millis) in ('a'..).zip(tickets).zip([0, 10, 20, 30]) {
        match queue.offer(item, ticket, at(millis)) {
            Admission::Queued => {}
            Admission::Replaced(exit) => story.push(format!("{item} replaces {}", fate(exit))),
            Admission::Blocked(turn) => story.push(format!("{item} blocked {}", queue.is_blocked(turn))),
            Admission::Rejected(item, why) => story.push(format!("{item} rejected {why:?}")),
        }
    }
    while let Some(exit) = queue.take(at(60)) {
        story.push(fate(exit));
    }
    println!("{name}: {}", story.join(", "));
}

fn orders() {
    let plain = Ticket::default();
    let settings = Settings::default();
    pass_through("FIFO", settings.order(Order::Fifo), [plain; 4]);
    pass_through("LIFO", settings.order(Order::Lifo), [plain; 4]);
    pass_through("adaptive LIFO", settings.order(Order::AdaptiveLifo { after: ms(45) }), [plain; 4]);
    pass_through("sideline", settings.order(Order::Sideline { after: ms(45) }), [plain; 4]);
    pass_through("CoDel", settings.codel(ms(5), ms(25)), [plain; 4]);
    pass_through("fair share", settings.fair_share(true), [1, 1, 1, 2].map(|tenant| plain.tenant(tenant)));
    pass_through("priorities", settings.capacity(3), [1, 1, 2, 0].map(|priority| plain.priority(priority)));
    pass_through("full", settings.capacity(2), [plain; 4]);
    pass_through("blocking", settings.capacity(2).block_when_full(true), [plain; 4]);
}

fn drops() {
    let mut queue = Queue::new(Settings::default().max_age(ms(50)));
    let _ = queue.offer('a', Ticket::default().deadline(at(20)), at(0));
    let _ = queue.offer('b', Ticket::default(), at(10));
    while let Some(due) = queue.next_expiry() {
        while let Some(exit) = queue.expire(due) {
            println!("expired: {}", fate(exit));
        }
    }
}

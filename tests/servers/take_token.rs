//! The Lua script that the course prints, read from the same file.

use std::thread::sleep;
use std::time::Duration;

use goodput::clock::{Instant, Span};
use goodput::limiter::{Decision, Rate, Single, TokenBucket};
use redis::{Commands, Connection};

use crate::server::Server;

const SCRIPT: &str = include_str!("../../www/code/take-token.lua");

/// Put before the script, this answers `TIME` from two more arguments, and stops real time from expiring the key.
const FAKE_CLOCK: &str = r#"
local real = redis
local redis = {call = function(command, ...)
  if command == "TIME" then return {ARGV[3], ARGV[4]} end
  if command == "PEXPIRE" then return real.call("SET", "expiry", (select(2, ...))) end
  return real.call(command, ...)
end}
"#;
/// In 2027, so that the script meets numbers of their real size.
const START: Instant = Instant::from_secs(1_800_000_000);

/// Whether it was allowed, and the wait in milliseconds.
type Answer = (bool, u64);
const ALLOWED: Answer = (true, 0);

fn eval(script: &str, key: &str, capacity: u32, per_second: f64) -> redis::Cmd {
    let mut command = redis::cmd("EVAL");
    command.arg(script).arg(1).arg(key).arg(capacity).arg(per_second);
    command
}

pub fn take_token(redis: &mut Connection, key: &str, capacity: u32, per_second: f64) -> Answer {
    eval(SCRIPT, key, capacity, per_second).query(redis).unwrap()
}

fn take_token_at(redis: &mut Connection, capacity: u32, per_second: f64, now: Instant) -> Answer {
    let time = (now.as_micros() / 1_000_000, now.as_micros() % 1_000_000);
    eval(&format!("{FAKE_CLOCK}{SCRIPT}"), "bucket", capacity, per_second).arg(time).query(redis).unwrap()
}

#[test]
fn it_keeps_fractions_rounds_waits_up_and_expires_when_full() {
    let server = Server::redis();
    let mut redis = server.redis_client();
    // Two tokens, and one more every 333⅓ ms. The last column is the expiry that was set most recently.
    for (millis, answer, expiry) in [
        (0, ALLOWED, 334),
        (0, ALLOWED, 667),
        (0, (false, 334), 667),
        (333, (false, 1), 667),
        (500, ALLOWED, 500),
        (500, (false, 167), 500),
        (400, (false, 267), 500),
        (60_000, ALLOWED, 334),
        (59_000, ALLOWED, 1_667),
        (60_000, (false, 334), 1_667),
    ] {
        assert_eq!(take_token_at(&mut redis, 2, 3.0, START + Span::from_millis(millis)), answer, "{millis}");
        assert_eq!(redis.get("expiry"), Ok(expiry), "at {millis} ms");
    }
}

#[test]
fn it_answers_as_our_token_bucket_does() {
    let server = Server::redis();
    let mut redis = server.redis_client();
    for (capacity, count, seconds) in [(1, 1, 1), (2, 3, 1), (5, 5, 2), (3, 1, 4), (20, 7, 1)] {
        let () = redis.del("bucket").unwrap();
        let rate = Rate::new(count, Span::from_secs(seconds)).unwrap();
        let mut ours = Single::new(TokenBucket::new(capacity, rate).unwrap());
        let gaps = [0, 100_000, 1, 0, 299_999, 0, 0, 12_345, 87_655].into_iter().cycle();
        let mut now = START;
        for (request, gap) in gaps.take(400).enumerate() {
            now += Span::from_micros(if request == 200 { 60_000_000 } else { gap });
            let expected = match ours.check(now) {
                Decision::Deny { retry_after } => (false, retry_after.as_micros().div_ceil(1_000)),
                _ => ALLOWED,
            };
            let answer = take_token_at(&mut redis, capacity, count as f64 / seconds as f64, now);
            assert_eq!(answer, expected, "request {request} at {rate:?}");
        }
    }
}

#[test]
fn on_the_real_clock_the_wait_that_it_names_is_enough() {
    let server = Server::redis();
    let mut redis = server.redis_client();
    // Filling takes 20 s, so what lets the retry in is the refill and not the expiry.
    let mut take = || take_token(&mut redis, "bucket", 100, 5.0);
    for _ in 0..3 {
        let (_, wait) = (0..10_000).map(|_| take()).find(|(allowed, _)| !allowed).unwrap();
        assert!((1..=200).contains(&wait), "{wait} ms");
        sleep(Duration::from_millis(wait));
        assert_eq!(take(), ALLOWED);
    }
}

#[test]
fn redis_forgets_a_bucket_once_it_is_full_and_not_before() {
    let server = Server::redis();
    let mut redis = server.redis_client();
    assert_eq!(take_token(&mut redis, "slow", 5, 0.001), ALLOWED);
    assert_eq!(take_token(&mut redis, "quick", 5, 100.0), ALLOWED);
    server.wait_until("the quick bucket expires", || redis.exists("quick") == Ok(false));
    let millis_left: u64 = redis.pttl("slow").unwrap();
    assert!((900_000..=1_000_000).contains(&millis_left), "{millis_left} ms");
}

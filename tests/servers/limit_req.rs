//! nginx's `limit_req` against our limiters. At one request a minute nothing is earned during a
//! test, so neither the order nor the pace of a burst can change the counts.

use std::sync::mpsc;
use std::thread;

use goodput::clock::Instant;
use goodput::limiter::{Decision, LeakyBucket, Limiter, Rate, Single, TokenBucket};

use crate::server::Server;

const REQUESTS: u32 = 30;

#[derive(Debug, Default, PartialEq)]
struct Tally {
    served: u32,
    held: u32,
    refused: u32,
}

fn one_a_minute() -> Rate {
    Rate::per_minute(1).unwrap()
}

fn model(limiter: impl Limiter) -> Tally {
    let (mut limiter, mut tally) = (Single::new(limiter), Tally::default());
    for _ in 0..REQUESTS {
        match limiter.check(Instant::EPOCH) {
            Decision::Allow => tally.served += 1,
            Decision::Delay { .. } => tally.held += 1,
            Decision::Deny { .. } => tally.refused += 1,
        }
    }
    tally
}

fn nginx(options: &str) -> Tally {
    let server = Server::nginx("1r/m", options);
    let (sender, responses) = mpsc::channel();
    for _ in 0..REQUESTS {
        let (sender, page) = (sender.clone(), format!("http://127.0.0.1:{}/page", server.port));
        // A held request ends only when the server stops, and by then nobody is listening.
        thread::spawn(move || sender.send(minreq::get(page).send()).ok());
    }
    let mut tally = Tally::default();
    server.wait_until("every request is answered or held", || {
        for response in responses.try_iter().map(Result::unwrap) {
            assert!(!response.headers.contains_key("retry-after"));
            match response.status_code {
                200 => tally.served += 1,
                503 => tally.refused += 1,
                status => panic!("nginx answered {status}. Its log:\n{}", server.log()),
            }
        }
        tally.held = server.log().matches("delaying request").count().try_into().unwrap();
        tally.served + tally.held + tally.refused >= REQUESTS
    });
    tally
}

#[test]
fn with_nodelay_it_is_a_token_bucket_one_larger_than_its_burst() {
    for burst in [1, 2, 5, 20, REQUESTS - 1, 100] {
        let bucket = TokenBucket::new(burst + 1, one_a_minute()).unwrap();
        assert_eq!(nginx(&format!("burst={burst} nodelay")), model(bucket), "burst={burst}");
    }
}

#[test]
fn without_nodelay_it_is_a_leaky_bucket_with_a_place_for_each_of_its_burst() {
    for burst in [1, 2, 5, 20, REQUESTS - 1, 100] {
        let queue = LeakyBucket::new(burst, one_a_minute()).unwrap();
        assert_eq!(nginx(&format!("burst={burst}")), model(queue), "burst={burst}");
    }
}

#[test]
fn without_a_burst_it_is_a_token_bucket_of_one() {
    assert_eq!(nginx(""), model(TokenBucket::new(1, one_a_minute()).unwrap()));
}

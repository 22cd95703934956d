//! The challenge as the site and the command line run it.

use super::subject::{Answer, Settings, Subject};
use crate::challenge::Challenge;
use crate::challenge::host::Argument::{Number, Text};
use crate::challenge::host::Host;
use crate::challenge::report::Fault;
use crate::sim::Scenario;
use crate::sim::scenario::{Algorithm, Arrivals, Client, Limit, Policy, Server, Service};

pub const CHALLENGE: Challenge =
    Challenge { id: "token-bucket", grade: |host, seed| super::grade(&mut Hosted(host), seed), payoff };

pub(crate) struct Hosted<'a>(pub &'a mut dyn Host);

impl Subject for Hosted<'_> {
    fn reset(&mut self) -> Result<(), Fault> {
        self.0.reset()
    }

    fn create(&mut self, settings: Settings, now_ms: u64) -> Result<(), Fault> {
        let arguments = [settings.capacity.into(), settings.refill_per_second(), now_ms as f64];
        self.0.call("create", &arguments.map(Number)).map(drop)
    }

    fn has_read_clock(&mut self) -> Result<bool, Fault> {
        Ok(self.0.call("clockReads", &[])?.number() != 0.0)
    }

    fn take(&mut self, limiter: usize, key: &str, now_ms: u64) -> Result<Answer, Fault> {
        // Crossing into the sandbox is most of a grading's time, so one number holds the usual answers.
        let answer =
            self.0.call("take", &[Number(limiter as f64), Text(key), Number(now_ms as f64)])?.number();
        Ok(match answer {
            f64::INFINITY => Answer { allowed: true, retry_after_ms: 0.0 },
            f64::NEG_INFINITY => {
                Answer { allowed: true, retry_after_ms: self.0.call("lastWait", &[])?.number() }
            }
            wait => Answer { allowed: false, retry_after_ms: wait },
        })
    }
}

/// Five clients under a limit of 10 a second each. One floods, and in the starter's one bucket it takes the others' tokens.
fn payoff() -> [Scenario; 2] {
    let flood =
        Arrivals::Spike { per_second: 1.5, peak_per_second: 200.0, at_seconds: 20.0, for_seconds: 20.0 };
    let mut clients = vec![Client::new("polite", Arrivals::Poisson { per_second: 1.5 }); 4];
    clients.push(Client::new("noisy", flood));
    [false, true].map(|per_client| {
        let limit = Some(Limit { kind: Algorithm::TokenBucket, per_second: 10.0, capacity: 10, per_client });
        let server = Server { limit, ..Server::new(4, Service::Exponential { mean_ms: 20.0 }) };
        Scenario {
            policy: Policy::with_timeout(1000.0),
            ..Scenario::with_clients(60.0, clients.clone(), server)
        }
    })
}

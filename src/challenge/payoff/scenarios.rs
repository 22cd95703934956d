//! For each challenge, one system: with the starter's policy, and with the repaired one.

use crate::sim::Scenario;
use crate::sim::scenario::{
    Algorithm, Arrivals, Backoff, Client, Growth, Limit, Policy, Queue, Retry, Server, Service,
};

/// Five clients under a limit of 10 a second each. One floods, and in the starter's one bucket it takes the others' tokens.
pub fn token_bucket() -> [Scenario; 2] {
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

/// A short spike at a server whose refusals cost it something. The starter's retries keep it down afterwards.
pub fn retry() -> [Scenario; 2] {
    let spike =
        Arrivals::Spike { per_second: 150.0, peak_per_second: 400.0, at_seconds: 15.0, for_seconds: 5.0 };
    let server = Server {
        max_in_flight: Some(20),
        reject_cost_ms: 4.0,
        retry_after_seconds: 2,
        ..Server::new(4, Service::Exponential { mean_ms: 20.0 })
    };
    let policy = |backoff, obey_retry_after, deadline_ms| Policy {
        retry: Some(Retry { backoff: Some(backoff), obey_retry_after, ..Retry::new(8) }),
        deadline_ms,
        ..Policy::default()
    };
    // Eight attempts never reach the starter's cap, so it has none.
    let starter = policy(Backoff::Exponential(Growth { base_ms: 100.0, cap_ms: 60_000.0 }), false, None);
    let repaired = policy(Backoff::FullJitter(Growth { base_ms: 100.0, cap_ms: 1000.0 }), true, Some(5000.0));
    [starter, repaired].map(|policy| Scenario { policy, ..Scenario::new(60.0, spike.clone(), server) })
}

/// Twice the capacity for 30 s. The starter's queue starts each request just as its caller leaves.
pub fn bounded_queue() -> [Scenario; 2] {
    let timeout_ms = 2000.0;
    let slow_ms = 500.0;
    let starter = Queue { max_age_ms: Some(timeout_ms), ..Queue::default() };
    let repaired = Queue { max_age_ms: Some(timeout_ms - slow_ms), ..Queue::bounded(20) };
    [starter, repaired].map(|queue| {
        let rush =
            Arrivals::Spike { per_second: 12.0, peak_per_second: 40.0, at_seconds: 15.0, for_seconds: 30.0 };
        let server = Server { queue, ..Server::new(4, Service::LogNormal { mean_ms: 200.0, sigma: 0.4 }) };
        Scenario { policy: Policy::with_timeout(timeout_ms), ..Scenario::new(60.0, rush, server) }
    })
}

#[cfg(test)]
mod tests {
    use crate::challenge::payoff::Payoff;

    #[test]
    fn only_the_repaired_policy_recovers_from_the_spike() {
        let payoff = Payoff::new(super::retry()).unwrap();
        let mean = |goodput: &[f64]| goodput.iter().sum::<f64>() / goodput.len() as f64;
        // 150 requests a second are offered before the spike and after it.
        assert!(mean(&payoff.starter[..15]) > 135.0, "{payoff:?}");
        assert!(mean(&payoff.starter[40..]) < 75.0, "{payoff:?}");
        assert!(mean(&payoff.repaired[40..]) > 135.0, "{payoff:?}");
    }

    #[test]
    fn only_the_repaired_queue_keeps_its_goodput_in_the_rush() {
        let payoff = Payoff::new(super::bounded_queue()).unwrap();
        let in_rush = |goodput: &[f64]| goodput[25..45].iter().sum::<f64>() / 20.0;
        // Four workers at 200 ms can serve 20 a second.
        assert!(in_rush(&payoff.repaired) > 18.0);
        assert!(in_rush(&payoff.starter) < 5.0);
    }
}

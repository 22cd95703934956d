//! A short spike at a server whose refusals cost it something. The starter's retries keep it down afterwards.

use crate::sim::Scenario;
use crate::sim::scenario::{Arrivals, Backoff, Growth, Policy, Retry, Server, Service};

pub fn scenarios() -> [Scenario; 2] {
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

#[cfg(test)]
mod tests {
    use crate::challenge::payoff::Payoff;

    #[test]
    fn only_the_repaired_policy_recovers_from_the_spike() {
        let payoff = Payoff::new(super::scenarios()).unwrap();
        let mean = |goodput: &[f64]| goodput.iter().sum::<f64>() / goodput.len() as f64;
        // 150 requests a second are offered before the spike and after it.
        assert!(mean(&payoff.starter[..15]) > 135.0, "{payoff:?}");
        assert!(mean(&payoff.starter[40..]) < 75.0, "{payoff:?}");
        assert!(mean(&payoff.repaired[40..]) > 135.0, "{payoff:?}");
    }
}

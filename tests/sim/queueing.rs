//! The closed forms of queueing theory (Kleinrock, *Queueing Systems*). W is the time from arrival to
//! answer and Wq the wait before service, both in milliseconds; L is the mean number inside.

use goodput::clock::Instant;
use goodput::sim::Figures;
use serde_json::{Value, json};

use crate::estimate::{Runs, exponential, mean_and_deviation, poisson};
use crate::fixed;

/// Each run has about `requests`.
fn queue(rate: f64, requests: f64, server: Value) -> Runs {
    Runs::of(scenario! { "seconds": requests / rate, "arrivals": poisson(rate), "server": server })
}

fn sojourn(run: &Figures) -> f64 {
    run.completed_latency.mean.as_millis_f64()
}

fn wait(run: &Figures) -> f64 {
    run.layers[0].wait.as_millis_f64() / run.layers[0].started as f64
}

fn inside(run: &Figures) -> f64 {
    run.mean(run.in_flight)
}

fn loss(run: &Figures) -> f64 {
    run.requests().rejected as f64 / run.requests().offered as f64
}

#[track_caller]
fn assert_means(runs: &Runs, [w, wq, l]: [f64; 3], widest: f64) {
    runs.mean("W", w, widest, sojourn);
    runs.mean("Wq", wq, widest, wait);
    runs.mean("L", l, widest, inside);
}

#[test]
fn one_exponential_worker() {
    for (rate, requests, means, p50, p99, widest) in [
        (50.0, 3e4, [20.0, 10.0, 1.0], 13.8629, 92.1034, 0.05),
        (80.0, 8e4, [50.0, 40.0, 4.0], 34.6574, 230.259, 0.06),
        (90.0, 2e5, [100.0, 90.0, 9.0], 69.3147, 460.517, 0.08),
    ] {
        let runs = queue(rate, requests, json!({ "service": exponential(10.0) }));
        assert_means(&runs, means, widest);
        runs.percentile("p50", p50, widest, |run| run.completed_latency.p50);
        runs.percentile("p99", p99, 2.0 * widest, |run| run.completed_latency.p99);
    }
}

#[test]
fn with_no_queue_the_loss_is_erlang_b_whatever_the_service() {
    let heavy = json!({ "kind": "pareto", "mean_ms": 10, "shape": 2.5 });
    for service in [exponential(10.0), fixed(10), heavy] {
        for (workers, rate, expected) in [(10, 800.0, 0.121661), (10, 1500.0, 0.410341), (4, 320.0, 0.228145)]
        {
            let server = json!({ "workers": workers, "service": service, "queue": { "capacity": 0 } });
            queue(rate, 1.5e4, server).mean("loss", expected, 0.07, loss);
        }
    }
}

#[test]
fn several_workers_wait_as_erlang_c_says() {
    for (rate, service_ms, workers, waiting, means, p99) in [
        (320.0, 10.0, 4, 0.596432, [17.4554, 7.45541, 5.58573], 68.9320),
        (80.0, 100.0, 10, 0.409180, [120.459, 20.4590, 9.63672], 494.611),
    ] {
        let runs = queue(rate, 8e4, json!({ "workers": workers, "service": exponential(service_ms) }));
        assert_means(&runs, means, 0.11);
        runs.mean("C", waiting, 0.045, |run| run.layers[0].delayed as f64 / run.layers[0].started as f64);
        runs.percentile("p99", p99, 0.09, |run| run.completed_latency.p99);
    }
}

#[test]
fn one_worker_with_room_for_ten_in_all() {
    for (rate, lost, throughput, l, w) in [
        (90.0, 0.0508137, 85.4268, 3.96944, 46.4660),
        (100.0, 0.0909091, 90.9091, 5.0, 55.0),
        (150.0, 0.337232, 99.4152, 8.12866, 81.7648),
    ] {
        let runs = queue(rate, 4e4, json!({ "service": exponential(10.0), "queue": { "capacity": 9 } }));
        runs.mean("loss", lost, 0.08, loss);
        runs.mean("X", throughput, 0.015, Figures::throughput_per_second);
        runs.mean("L", l, 0.03, inside);
        runs.mean("W", w, 0.03, sojourn);
    }
}

#[test]
fn any_service_time_waits_as_pollaczek_and_khinchine_say() {
    for (service, requests, means, widest) in [
        (fixed(10), 5e4, [30.0, 20.0, 2.4], 0.06),
        (json!({ "kind": "uniform", "min_ms": 0, "max_ms": 20 }), 5e4, [36.6667, 26.6667, 2.93333], 0.07),
        (json!({ "kind": "log_normal", "mean_ms": 10, "sigma": 1 }), 1e5, [64.3656, 54.3656, 5.14925], 0.11),
        // E[S²] = 10² × (5 − 1)² / (5 × (5 − 2)).
        (json!({ "kind": "pareto", "mean_ms": 10, "shape": 5 }), 5e4, [31.3333, 21.3333, 2.50667], 0.07),
    ] {
        assert_means(&queue(80.0, requests, json!({ "service": service })), means, widest);
    }
}

#[test]
fn newest_first_has_the_same_mean_wait_and_a_wider_spread() {
    for (order, deviation) in [("fifo", 48.9898), ("lifo", 135.647)] {
        let scenario = scenario! {
            "seconds": 1000, "arrivals": poisson(80.0),
            "server": { "service": exponential(10.0), "queue": { "order": { "kind": order } } },
        };
        let runs = Runs::reading(scenario, |simulation| {
            let mut simulation = simulation.with_trace(1);
            let from = simulation.run().unwrap().from;
            let visits = simulation.trace().visits.iter();
            let started = visits.filter(|visit| (from..Instant::NEVER).contains(&visit.started));
            let waits: Vec<_> = started.map(|visit| (visit.started - visit.sent).as_millis_f64()).collect();
            mean_and_deviation(&waits)
        });
        runs.mean("Wq", 40.0, 0.07, |run| run.0);
        runs.mean("sd of the wait", deviation, 0.11, |run| run.1);
    }
}

#[test]
fn littles_law_puts_ten_inside_at_200_a_second_and_50_ms() {
    queue(200.0, 1e4, json!({ "workers": 1000, "service": exponential(50.0) })).mean("L", 10.0, 0.03, inside);
}

/// 1,000 a second against 1,200 for an hour, with a hundredth of the rates: 36,000, cleared in 5 hours.
#[test]
fn a_backlog_drains_at_the_spare_capacity() {
    let scenario = scenario! {
        "seconds": 24_000, "arrivals": crate::steady(10),
        "server": { "workers": 12, "service": fixed(1000) },
        "events": [{ "kind": "pause", "at_seconds": 0, "for_seconds": 3600 }],
    };
    let mut simulation = goodput::sim::Simulation::new(scenario);
    let mut backlog_before = |second| {
        simulation.advance_to(Instant::from_secs(second) - goodput::clock::Span::TICK).unwrap();
        simulation.figures().layers[0].waiting.last
    };
    let backlogs = [3_600, 12_600, 21_590, 21_610].map(&mut backlog_before);
    assert_eq!(backlogs, [36_000, 18_000, 20, 0]);
}

#[test]
fn a_wide_fan_out_meets_a_rare_stall_often() {
    for (chance, calls, seconds, slow, widest) in
        [(0.01, 100, 400, 0.633968, 0.07), (0.0001, 2000, 100, 0.181277, 0.35)]
    {
        let leaf =
            json!({ "workers": 2000, "service": fixed(1), "stall": { "chance": chance, "extra_ms": 500 } });
        let runs = Runs::of(scenario! {
            "seconds": seconds, "arrivals": crate::steady(1), "policy": { "timeout_ms": 100 },
            "server": { "service": fixed(0) }, "downstream": [{ "server": leaf, "fan_out": calls }],
        });
        runs.mean("slow", slow, widest, |run| {
            run.requests().timed_out as f64 / run.requests().offered as f64
        });
    }
}

#[test]
fn a_hedge_at_the_p95_costs_a_twentieth_and_shortens_the_tail() {
    for (hedge, extra, p99, p999) in
        [(Value::Null, 0.0, 46.0517, 69.0776), (json!({ "after_ms": 29.9573 }), 0.05, 38.0045, 49.5174)]
    {
        let runs = Runs::of(scenario! {
            "seconds": 400, "arrivals": poisson(100.0), "policy": { "hedge": hedge },
            "server": { "workers": 1000, "service": exponential(10.0) },
        });
        runs.mean("extra", extra, 0.05, |run| run.layers[0].hedges as f64 / run.requests().offered as f64);
        runs.percentile("p99", p99, 0.03, |run| run.completed_latency.p99);
        runs.percentile("p99.9", p999, 0.05, |run| run.completed_latency.p999);
    }
}

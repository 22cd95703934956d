//! An event loop that can simulate one M/M/1 queue and nothing else. It shares the engine's
//! generator, logarithm and histogram, so the difference between them is the price of being general.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::hint::black_box;

use goodput::clock::{Instant, Span};
use goodput::sim::{Distribution, Latency, Seed};

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Event {
    Arrival,
    Departure,
}

pub fn bare_loop(seed: u32, seconds: f64, per_second: f64, service_ms: f64) -> Latency {
    let mut random = Seed(seed.into()).stream();
    let mut draw = |mean_ms: f64| Span::from_millis_f64(mean_ms * random.exponential());
    let (gap_ms, end) = (1e3 / per_second, Instant::EPOCH + Span::from_secs_f64(seconds));
    let mut calendar = BinaryHeap::from([Reverse((Instant::EPOCH + draw(gap_ms), Event::Arrival))]);
    let mut arrivals = VecDeque::new();
    let mut latencies = Distribution::default();
    while let Some(Reverse((now, event))) = calendar.pop()
        && now < end
    {
        let starts_service = match event {
            Event::Arrival => {
                calendar.push(Reverse((now + draw(gap_ms), Event::Arrival)));
                arrivals.push_back(now);
                arrivals.len() == 1
            }
            Event::Departure => {
                latencies.record(now - arrivals.pop_front().expect("a request is in service"));
                !arrivals.is_empty()
            }
        };
        if starts_service {
            calendar.push(Reverse((now + draw(service_ms), Event::Departure)));
        }
    }
    black_box(latencies.summary())
}

#[cfg(target_arch = "wasm32")]
mod exports {
    #[link(wasm_import_module = "bench")]
    unsafe extern "C" {
        safe fn report(count: f64, mean_ms: f64);
    }

    #[unsafe(no_mangle)]
    extern "C" fn run(seed: u32, seconds: f64, per_second: f64, service_ms: f64) {
        let latency = super::bare_loop(seed, seconds, per_second, service_ms);
        report(latency.count as f64, latency.mean.as_millis_f64());
    }
}

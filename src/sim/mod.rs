//! A discrete-event simulator of clients, balancers and servers, made of this crate's own limiters,
//! backoff and queues. A [`Scenario`] gives the same figures on every target.
//!
//! ```
//! use goodput::sim::scenario::{Arrivals, Scenario, Server, Service};
//! use goodput::sim::Simulation;
//!
//! let server = Server::new(1, Service::Constant { mean_ms: 10.0 });
//! let scenario = Scenario::new(10.0, Arrivals::Constant { per_second: 50.0 }, server);
//! let figures = Simulation::new(scenario).run()?;
//! assert_eq!(figures.requests().completed, 500);
//! assert_eq!(figures.completed_latency.p99.as_millis_f64(), 10.0);
//! # Ok::<(), goodput::sim::Stop>(())
//! ```

mod arrivals;
mod calendar;
pub mod contention;
mod engine;
mod figures;
mod latency;
mod random;
mod recorder;
pub mod scenario;
#[cfg(feature = "scenario")]
pub mod text;
mod trace;

pub use calendar::Calendar;
pub use engine::{Limits, Simulation, Stop};
pub use figures::{Figures, Flow, LayerFigures, Level, Outcome, Reason};
pub use latency::{Distribution, Latency};
pub use random::{Random, Seed};
pub use scenario::Scenario;
pub use trace::{End, HealthChange, Purpose, Request, Trace, Visit};

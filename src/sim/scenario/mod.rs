//! A system and its traffic, as plain data. These types are the JSON format, and their comments and
//! ranges are its schema.

mod admission;
mod events;
mod policy;
mod server;
mod traffic;

pub use admission::{Algorithm, Balancer, Codel, HealthCheck, Limit, Order, Pick, Queue, WhenFull};
pub use events::{Event, Window};
pub use policy::{Backoff, Breaker, Budget, Growth, Hedge, Policy, Retry};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
pub use server::{Downstream, Server, Service, Stall};
pub use traffic::{Arrivals, Client, Operation};

pub const VERSION: u32 = 1;
/// 30 days.
pub const MAX_SECONDS: f64 = 2_592_000.0;
const MAX_MS: f64 = MAX_SECONDS * 1e3;
/// The clock's tick.
const MIN_MS: f64 = 0.001;
const MAX_RATE: f64 = 10_000_000.0;
const MAX_COUNT: u32 = 10_000_000;
/// The largest whole number that JavaScript holds safely.
const MAX_SEED: u64 = (1 << 53) - 1;

/// A system, its traffic and a seed. The same scenario always gives the same figures.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    /// The version of this format.
    #[schemars(range(min = 1, max = VERSION))]
    pub version: u32,
    /// Decides every random draw.
    #[serde(default = "one::<u64>")]
    #[schemars(range(max = MAX_SEED))]
    pub seed: u64,
    /// How much time to simulate.
    #[schemars(range(min = MIN_MS, max = MAX_SECONDS))]
    pub seconds: f64,
    /// The traffic of a single client. Give either this or `clients`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub arrivals: Option<Arrivals>,
    /// Several clients, each with its own traffic.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 32))]
    pub clients: Vec<Client>,
    /// How clients call, unless they have a policy of their own.
    #[serde(default, skip_serializing_if = "is_default")]
    pub policy: Policy,
    /// Layer 0, which the clients call.
    pub server: Server,
    /// Layers 1 and on. Each is called by the one before, once that has done its own work.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 15))]
    pub downstream: Vec<Downstream>,
    /// What changes during the run.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 1000))]
    pub events: Vec<Event>,
}

impl Scenario {
    /// One patient client, and one layer.
    pub fn new(seconds: f64, arrivals: Arrivals, server: Server) -> Self {
        Self { arrivals: Some(arrivals), ..Self::with_clients(seconds, Vec::new(), server) }
    }

    pub fn with_clients(seconds: f64, clients: Vec<Client>, server: Server) -> Self {
        Self {
            version: VERSION,
            seed: 1,
            seconds,
            arrivals: None,
            clients,
            policy: Policy::default(),
            server,
            downstream: Vec::new(),
            events: Vec::new(),
        }
    }

    /// Layer 0 is `server`, and layer 1 the first of `downstream`.
    pub fn layer(&self, index: usize) -> Option<&Server> {
        std::iter::once(&self.server).chain(self.downstream.iter().map(|below| &below.server)).nth(index)
    }

    /// The clients with nothing left implied: each has a policy and at least one operation.
    pub fn all_clients(&self) -> Vec<Client> {
        let mut clients = self.clients.clone();
        clients.extend(self.arrivals.clone().map(|arrivals| Client::new("client", arrivals)));
        for client in &mut clients {
            client.policy.get_or_insert(self.policy);
            if client.operations.is_empty() {
                client.operations.push(Operation::new("request"));
            }
        }
        clients
    }
}

fn one<T: From<u8>>() -> T {
    T::from(1)
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn is_one<T: From<u8> + PartialEq>(value: &T) -> bool {
    *value == one()
}

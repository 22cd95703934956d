//! What changes during a run.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{MAX_SECONDS, Policy, Server, is_default};

/// Something that happens at a set time. Layer 0 is `server`, and layer 1 the first of `downstream`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Event {
    /// A crash: new and waiting attempts are refused, and work that ends meanwhile fails.
    Outage(Window),
    /// No work is started, while the queue goes on filling.
    Pause(Window),
    /// Work that starts meanwhile takes `factor` times as long.
    Slowdown {
        #[schemars(range(min = 0.001, max = 1_000_000))]
        factor: f64,
        #[schemars(range(min = 0, max = MAX_SECONDS))]
        at_seconds: f64,
        #[schemars(range(min = 0, max = MAX_SECONDS))]
        for_seconds: f64,
        #[serde(default, skip_serializing_if = "is_default")]
        layer: u8,
        /// Counted from 0. Without it, all of them.
        #[serde(default, skip_serializing_if = "is_default")]
        replica: Option<u16>,
    },
    /// Replaces all of a layer's settings. The number of replicas must stay the same.
    SetServer {
        #[schemars(range(min = 0, max = MAX_SECONDS))]
        at_seconds: f64,
        #[serde(default, skip_serializing_if = "is_default")]
        layer: u8,
        server: Box<Server>,
    },
    /// Replaces the policy of the calls into a layer.
    SetPolicy {
        #[schemars(range(min = 0, max = MAX_SECONDS))]
        at_seconds: f64,
        #[serde(default, skip_serializing_if = "is_default")]
        layer: u8,
        /// For layer 0, one client's name. Without it, all of them.
        #[serde(default, skip_serializing_if = "is_default")]
        client: Option<String>,
        policy: Box<Policy>,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(inline)]
pub struct Window {
    #[schemars(range(min = 0, max = MAX_SECONDS))]
    pub at_seconds: f64,
    #[schemars(range(min = 0, max = MAX_SECONDS))]
    pub for_seconds: f64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub layer: u8,
    /// Counted from 0. Without it, all of them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub replica: Option<u16>,
}

impl Event {
    /// When and where it applies. A change of settings takes no time.
    pub fn window(&self) -> Window {
        match *self {
            Self::Outage(window) | Self::Pause(window) => window,
            Self::Slowdown { at_seconds, for_seconds, layer, replica, .. } => {
                Window { at_seconds, for_seconds, layer, replica }
            }
            Self::SetServer { at_seconds, layer, .. } | Self::SetPolicy { at_seconds, layer, .. } => {
                Window { at_seconds, layer, ..Window::default() }
            }
        }
    }
}

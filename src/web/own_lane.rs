//! Plays a lab's arrivals to a submission that JavaScript hosts.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::grader::{Connection, Host};
use super::to_js;
use crate::challenge::own_lane::{self, OwnLane};
use crate::challenge::report::Fault;
use crate::clock::{Instant, Span};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum OwnOutcome {
    Played(OwnLane),
    Fault(Fault),
}

/// `arrivals` are in seconds, in order.
#[wasm_bindgen(js_name = playOwnLane, unchecked_return_type = "OwnOutcome")]
pub fn play_own_lane(host: Host, limit: u32, arrivals: &[f64]) -> JsValue {
    let arrivals: Vec<_> = arrivals.iter().map(|&at| Instant::EPOCH + Span::from_secs_f64(at)).collect();
    to_js(
        &own_lane::play(&mut Connection::from(host), limit, &arrivals)
            .map_or_else(OwnOutcome::Fault, OwnOutcome::Played),
    )
}

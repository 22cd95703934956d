//! The methods of the challenge's adapter, which has the same ones in every language.

use super::script::{Action, QueueOptions};
use crate::challenge::host::Argument::Number;
use crate::challenge::host::Value;
use crate::challenge::report::Fault;
use crate::challenge::subject::Subject;

/// What came of one call. Jobs have ids from 1, in the order of offering.
pub struct Step {
    pub served: Option<usize>,
    /// Each refusal's id, status and `Retry-After`.
    pub refused: Vec<(usize, f64, Option<String>)>,
}

/// Makes a queue, which takes the place of any earlier one.
pub fn create(subject: &mut Subject, options: QueueOptions) -> Result<(), Fault> {
    let QueueOptions { capacity, timeout, service, retry_after, epoch } = options;
    let arguments = [capacity as u64, timeout, service, retry_after, epoch].map(|value| Number(value as f64));
    subject.call("create", &arguments).map(drop)
}

pub fn step(subject: &mut Subject, action: Action, now_ms: u64) -> Result<Step, Fault> {
    let (served, refused) =
        match subject.call("step", &[Number(f64::from(action as u8)), Number(now_ms as f64)])? {
            Value::Number(id) => (id as usize, Vec::new()),
            Value::Text(json) => serde_json::from_str(&json).map_err(|_| garbled())?,
        };
    Ok(Step { served: (served > 0).then_some(served), refused })
}

pub fn garbled() -> Fault {
    Fault::broken_contract("garbled")
}

//! Runs a script on a submission, and keeps what it did.

use super::script::{Call, Script};
use crate::challenge::host::{Argument, Host};
use crate::challenge::report::Fault;
use crate::message::Message;

/// Requests count from 0 here, and from 1 for the submission and the learner.
#[derive(Clone, Debug)]
pub struct Step {
    pub at: u64,
    pub call: Call,
    pub offered: Option<usize>,
    pub served: Option<usize>,
    pub refusals: Vec<Refusal>,
}

#[derive(Clone, Debug)]
pub struct Refusal {
    pub request: usize,
    pub status: f64,
    pub retry_after: Option<String>,
}

#[derive(Clone, Copy, Debug)]
pub struct Request {
    pub at: u64,
    pub is_check: bool,
    /// The step of its first answer.
    pub answered: Option<usize>,
    pub served: bool,
}

#[derive(Clone, Debug)]
pub struct Trial {
    pub script: Script,
    /// The script's calls, then enough of `next()` to empty any queue.
    pub steps: Vec<Step>,
    pub requests: Vec<Request>,
}

/// For each call, the id handed out, and each refusal's id, status and `Retry-After`.
type Observed = Vec<(Option<usize>, Vec<(usize, f64, Option<String>)>)>;

impl Trial {
    pub fn run(script: Script, host: &mut dyn Host) -> Result<Self, Fault> {
        let offers = script.calls.iter().filter(|(_, call)| *call != Call::Next).count();
        let calls = script.clone().then(offers + 1, Call::Next).calls;
        let settings = script.settings;
        let options = [settings.capacity as u64, settings.timeout, settings.service, settings.retry_after];
        let plan: Vec<_> = calls.iter().map(|&(pause, call)| (pause, call as u8)).collect();
        let plan = serde_json::to_string(&(options, settings.epoch, plan)).map_err(|_| garbled())?;

        host.reset()?;
        let answer = host.call("run", &[Argument::Text(&plan)])?;
        let observed: Observed = serde_json::from_str(answer.text()).map_err(|_| garbled())?;
        if observed.len() != calls.len() {
            return Err(garbled());
        }

        let mut trial = Self { script, steps: Vec::new(), requests: Vec::new() };
        let mut at = 0;
        for ((pause, call), (served, refused)) in calls.into_iter().zip(observed) {
            at += pause;
            let offered = (call != Call::Next).then_some(trial.requests.len());
            let request = Request { at, is_check: call == Call::Check, answered: None, served: false };
            trial.requests.extend(offered.map(|_| request));
            let mut refusals = Vec::new();
            for (id, status, retry_after) in refused {
                refusals.push(Refusal { request: trial.answer(id, false)?, status, retry_after });
            }
            let served = served.map(|id| trial.answer(id, true)).transpose()?;
            trial.steps.push(Step { at, call, offered, served, refusals });
        }
        Ok(trial)
    }

    fn answer(&mut self, id: usize, served: bool) -> Result<usize, Fault> {
        let index = id.wrapping_sub(1);
        let request = self.requests.get_mut(index).ok_or_else(garbled)?;
        if request.answered.is_none() {
            *request = Request { answered: Some(self.steps.len()), served, ..*request };
        }
        Ok(index)
    }

    pub fn refusals(&self) -> impl Iterator<Item = &Refusal> {
        self.steps.iter().flat_map(|step| &step.refusals)
    }
}

fn garbled() -> Fault {
    Fault { message: Message::new("fault-contract").with("kind", "garbled"), line: None }
}

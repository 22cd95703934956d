//! Plays a case against a submission, and keeps what each client did.

use serde::Deserialize;

use super::case::{CROWD, Case};
use crate::challenge::host::{Argument, Host};
use crate::challenge::report::Fault;
use crate::message::Message;

/// A turn ends one sleep or slow call of each client.
const MOST_TURNS: usize = 20_000;

/// Times are in milliseconds from the case's start.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Run {
    /// When each call was made. Never empty.
    pub calls: Vec<f64>,
    pub ended: f64,
    /// Of the reply returned. A client that calls far too often is stopped, and has none.
    pub status: Option<f64>,
    /// The first sleep for something that is no length of time: the calls made by then, and the argument.
    pub bad_sleep: Option<(usize, String)>,
    pub drew: bool,
}

#[derive(Clone, Debug)]
pub struct Trial {
    pub case: Case,
    /// One for each client.
    pub runs: Vec<Run>,
}

impl Trial {
    pub fn play(case: Case, host: &mut dyn Host) -> Result<Self, Fault> {
        let draws = case.draws();
        let order = serde_json::to_string(&(&case, &draws)).expect("plain data");
        host.reset()?;
        host.call("start", &[Argument::Text(&order)])?;
        for _ in 0..MOST_TURNS {
            if host.call("turn", &[])?.number() == 0.0 {
                let runs = serde_json::from_str::<Vec<Run>>(host.call("report", &[])?.text()).ok();
                let is_whole = |run: &Run| (1..=case.max_attempts as usize + 2).contains(&run.calls.len());
                let runs = runs.filter(|runs| runs.len() == draws.len() && runs.iter().all(is_whole));
                return runs.map(|runs| Self { case, runs }).ok_or_else(|| broken("unreadable"));
            }
        }
        Err(broken("endless"))
    }

    pub fn replied(&self, client: usize, call: usize) -> f64 {
        self.runs[client].calls[call] + f64::from(self.case.reply(call).takes_ms)
    }

    /// From this call's reply to the next call, however many sleeps that took.
    pub fn wait(&self, client: usize, call: usize) -> Option<f64> {
        self.runs[client].calls.get(call + 1).map(|next| next - self.replied(client, call))
    }

    /// A crowd's waits after this call, if they all called again.
    pub fn crowd_waits(&self, call: usize) -> Option<Vec<f64>> {
        (0..CROWD).map(|client| self.wait(client, call)).collect()
    }
}

fn broken(kind: &str) -> Fault {
    Fault { message: Message::new("fault-contract").with("kind", kind), line: None }
}

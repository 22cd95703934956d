//! Plays a case against a submission, and keeps what each client did.

use serde::Deserialize;

use super::calls;
use super::case::{CROWD, Case};
use super::draws::Draws;
use super::judge::NOISE;
use crate::challenge::contract::{Crash, Outcome};
use crate::challenge::host::Argument;
use crate::challenge::report::Fault;
use crate::challenge::subject::Subject;

/// Times are in milliseconds from the case's start.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Run {
    /// When each call was made. Never empty, in a trial.
    pub calls: Vec<f64>,
    /// How many draws it had taken by each call, and in all.
    pub drawn: Vec<usize>,
    pub draws: usize,
    pub ended: f64,
    /// Of the reply returned. A client that was stopped, or whose test was cut short, has none.
    pub status: Option<f64>,
    /// The first sleep for something that is no length of time: the calls made by then, and the argument.
    pub bad_sleep: Option<(usize, String)>,
}

#[derive(Clone, Debug)]
pub struct Trial {
    pub case: Case,
    /// One for each client, unless the test was cut short.
    pub runs: Vec<Run>,
    /// By the first client: before its first call, and then from each call to the next.
    pub printed: Vec<Vec<String>>,
}

/// A lone client in a replay, as far as it has got.
#[derive(Default)]
struct Heard {
    calls: Vec<f64>,
    printed: Vec<Vec<String>>,
}

impl Trial {
    pub fn play(case: Case, subject: &mut Subject) -> Outcome<Self, Case> {
        if let Err(fault) = subject.start_test() {
            return Err(Box::new(Crash { case, fault }));
        }
        let draws = case.draws();
        let mut heard = Heard::default();
        let runs = match play_all(&case, &draws, &mut heard, subject) {
            Ok(runs) => runs,
            Err(mut fault) => {
                let run = Run { calls: heard.calls, ..Run::default() };
                fault.settings = Some(calls::settings(&case));
                fault.calls = calls::made(&case, &run, &heard.printed, run.calls.len());
                return Err(Box::new(Crash { case, fault }));
            }
        };
        // What a crowd prints cannot be told apart, so its first client is heard alone, if it then does the same.
        if subject.is_replay() && case.is_crowd() {
            let alone = subject.start_test().and_then(|()| play_all(&case, &draws[..1], &mut heard, subject));
            if !alone.is_ok_and(|alone| alone[0] == runs[0]) {
                heard.printed.clear();
            }
        }
        Ok(Self { case, runs, printed: heard.printed })
    }

    pub fn replied(&self, client: usize, call: usize) -> f64 {
        self.runs[client].calls[call] + f64::from(self.case.reply(call).takes_ms)
    }

    /// From this call's reply to the next call, however many sleeps that took.
    pub fn wait(&self, client: usize, call: usize) -> Option<f64> {
        self.runs[client].calls.get(call + 1).map(|next| next - self.replied(client, call))
    }

    /// Whether even the longest wait after this call would end before the deadline.
    pub fn any_wait_fits(&self, client: usize, call: usize) -> bool {
        let longest = self.case.reply(call).least_wait() + self.case.ceiling(call);
        self.replied(client, call) + longest + NOISE < self.case.deadline_ms()
    }

    /// The wait, if the deadline had no say in it.
    pub fn free_wait(&self, client: usize, call: usize) -> Option<f64> {
        self.wait(client, call).filter(|_| self.any_wait_fits(client, call))
    }

    /// Of every client that waited freely after this call. None, if the test ended before they all had: the short
    /// waits would be the only ones known.
    pub fn waits_after(&self, call: usize) -> Vec<f64> {
        if self.runs.iter().any(|run| run.status.is_none() && run.calls.len() <= call + 1) {
            return Vec::new();
        }
        (0..self.runs.len()).filter_map(|client| self.free_wait(client, call)).collect()
    }
}

fn play_all(
    case: &Case,
    draws: &[Draws],
    heard: &mut Heard,
    subject: &mut Subject,
) -> Result<Vec<Run>, Fault> {
    let is_heard = subject.is_replay() && draws.len() == 1;
    let mut runs = Vec::new();
    for wave in draws.chunks(CROWD + 1) {
        let order = serde_json::to_string(&(case, wave, is_heard)).expect("plain data");
        let mut step = subject.call("start", &[Argument::Text(&order)]);
        // A turn ends one sleep or slow call of each client, and says how many there were.
        let is_whole = loop {
            if is_heard {
                heard.listen(step.is_ok(), subject)?;
            }
            let is_over = step?.number() == 0.0;
            if is_over || subject.cuts_short() {
                break is_over;
            }
            step = subject.call("turn", &[]);
        };
        runs.extend(read_runs(case, wave.len(), subject)?);
        if !is_whole {
            break;
        }
    }
    Ok(runs)
}

fn read_runs(case: &Case, clients: usize, subject: &mut Subject) -> Result<Vec<Run>, Fault> {
    let runs = serde_json::from_str::<Vec<Run>>(subject.call("report", &[])?.text()).ok();
    let is_sound = |run: &Run| {
        (1..=case.max_attempts as usize + 2).contains(&run.calls.len()) && run.drawn.len() == run.calls.len()
    };
    runs.filter(|runs| runs.len() == clients && runs.iter().all(is_sound))
        .ok_or_else(|| Fault::broken_contract("unreadable"))
}

impl Heard {
    /// Takes in one turn. A client that is heard makes one call in a turn at most, as the turn's last act.
    fn listen(&mut self, is_alive: bool, subject: &mut Subject) -> Result<(), Fault> {
        self.printed.resize(self.calls.len() + 1, Vec::new());
        self.printed[self.calls.len()].extend(subject.printed());
        if is_alive {
            let at = subject.call("callAt", &[Argument::Number(self.calls.len() as f64)])?.number();
            self.calls.extend((at >= 0.0).then_some(at));
        }
        Ok(())
    }
}

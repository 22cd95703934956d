//! Plays a case against a submission.

use super::calls;
use super::case::{CROWD, RetryCase};
use super::draws::Draws;
use super::judge::LATE_CALL;
use super::trial::{Conduct, RetryTrial};
use crate::challenge::contract::{Crash, OrCrash};
use crate::challenge::host::{Argument, EVENT};
use crate::challenge::report::Fault;
use crate::challenge::subject::Subject;

/// A loop that cannot be paused is stopped after this many sleeps, or the second many once steps are running low.
const MOST_SLEEPS: usize = 60_000;
const FEWER_SLEEPS: usize = 3_000;

/// A lone client in a replay, as far as it has got.
#[derive(Default)]
struct Heard {
    calls: Vec<f64>,
    printed: Vec<Vec<String>>,
}

impl RetryTrial {
    pub fn play(case: RetryCase, subject: &mut Subject) -> OrCrash<Self, RetryCase> {
        if let Err(fault) = subject.start_test() {
            return Err(Box::new(Crash { case, fault }));
        }
        let draws = case.draws();
        let mut heard = Heard::default();
        let runs = match play_all(&case, &draws, &mut heard, subject) {
            Ok(runs) => runs,
            Err(mut fault) => {
                if let Some(trial) = Self::up_to_overflow(&case, &draws, &fault, subject) {
                    return Ok(trial);
                }
                let run = Conduct { calls: heard.calls, ..Conduct::default() };
                fault.settings = Some(Box::new(calls::settings(&case)));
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

    /// Late in an outage, a ceiling that has doubled too often wraps in TypeScript, and raises or panics in other
    /// languages. It is the same mistake, so it costs the same one mark. The first client is heard again, for its calls.
    fn up_to_overflow(
        case: &RetryCase,
        draws: &[Draws],
        fault: &Fault,
        subject: &mut Subject,
    ) -> Option<Self> {
        if !fault.is_overflow() || case.max_attempts as usize <= LATE_CALL {
            return None;
        }
        let mut heard = Heard::default();
        let again = subject.overhear(|subject| {
            subject.start_test().and_then(|()| play_all(case, &draws[..1], &mut heard, subject))
        });
        let fault = again.err().filter(|fault| fault.is_overflow() && heard.calls.len() > LATE_CALL)?;
        let last = heard.calls.len() - 1;
        let run = Conduct {
            ended: heard.calls[last] + f64::from(case.reply(last).takes_ms),
            drawn: vec![0; heard.calls.len()],
            calls: heard.calls,
            overflow_line: Some(fault.line.unwrap_or(0)),
            ..Conduct::default()
        };
        Some(Self { case: case.clone(), runs: vec![run], printed: heard.printed })
    }
}

fn play_all(
    case: &RetryCase,
    draws: &[Draws],
    heard: &mut Heard,
    subject: &mut Subject,
) -> Result<Vec<Conduct>, Fault> {
    let is_heard = subject.is_replay() && draws.len() == 1;
    let mut runs = Vec::new();
    for wave in draws.chunks(CROWD + 1) {
        let most_sleeps =
            if subject.is_running_low() || case.is_crowd() { FEWER_SLEEPS } else { MOST_SLEEPS };
        let order = serde_json::to_string(&(case, wave, is_heard, most_sleeps)).expect("plain data");
        let mut step = subject.call("start", &[Argument::Text(&order)]);
        // A turn ends one sleep or slow call of each client, or runs one client to its end. It gives 0 if it was the last.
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
        let seen = read_runs(case, subject)?;
        if seen.len() == wave.len() {
            runs.extend(seen);
        } else if is_whole || runs.is_empty() {
            return Err(Fault::broken_contract("unreadable"));
        }
        if !is_whole {
            return Ok(runs);
        }
    }
    if runs.iter().any(|run| run.is_cut_short) {
        subject.note_cut();
    }
    Ok(runs)
}

fn read_runs(case: &RetryCase, subject: &mut Subject) -> Result<Vec<Conduct>, Fault> {
    let runs = serde_json::from_str::<Vec<Conduct>>(subject.call("report", &[])?.text()).ok();
    let is_sound = |run: &Conduct| {
        (1..=case.max_attempts as usize + 2).contains(&run.calls.len()) && run.drawn.len() == run.calls.len()
    };
    runs.filter(|runs| runs.iter().all(is_sound)).ok_or_else(|| Fault::broken_contract("unreadable"))
}

impl Heard {
    /// Takes in one turn. A client that can be paused makes one call in a turn at most, as the turn's last act.
    /// Any other's calls are events.
    fn listen(&mut self, is_alive: bool, subject: &mut Subject) -> Result<(), Fault> {
        self.printed.resize(self.calls.len() + 1, Vec::new());
        for line in subject.printed_in_full() {
            match line.strip_prefix(EVENT).and_then(|at| at.parse().ok()) {
                Some(at) => {
                    self.calls.push(at);
                    self.printed.push(Vec::new());
                }
                None => self.printed[self.calls.len()].push(line),
            }
        }
        if is_alive {
            let at = subject.call("callAt", &[Argument::Number(self.calls.len() as f64)])?.number();
            self.calls.extend((at >= 0.0).then_some(at));
        }
        Ok(())
    }
}

//! A submission under test, with an account of its work.
//!
//! Speed is no requirement, and yet a grading has to end. So the long tests of a slow submission are cut short, and
//! judged as far as they went. All of this is counted in steps, so that the machine has no say in it.

use super::host::{Argument, Host, Value};
use super::report::Fault;
use crate::message::Message;

/// No test is cut before this many calls, so that wasting steps is no way round the tests.
const CALLS_NEVER_CUT: usize = 300;
/// The share of the allowance that a test may use when the rest has gone.
const LEAST_SHARE: f64 = 0.01;
/// Of the lines printed during one call, a story shows this many.
const LINES_SHOWN: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Whole,
    MayCut,
    Replay,
}

pub struct Subject<'a> {
    host: &'a mut dyn Host,
    mode: Mode,
    allowance: f64,
    /// Passing this many steps, counted from the last `allow`, is a fault.
    limit: f64,
    steps_before_test: f64,
    steps_in_test: f64,
    calls_in_test: usize,
    /// In all tests so far.
    pub calls: usize,
    pub tests_cut_short: usize,
}

impl<'a> Subject<'a> {
    /// Enough to reach a verdict on anything that spends up to a few thousand steps on every call.
    pub const VERDICT: f64 = 5.0;

    pub fn new(host: &'a mut dyn Host) -> Self {
        let allowance = host.step_allowance();
        Self {
            host,
            mode: Mode::Whole,
            allowance,
            limit: Self::VERDICT * allowance,
            steps_before_test: 0.0,
            steps_in_test: 0.0,
            calls_in_test: 0,
            calls: 0,
            tests_cut_short: 0,
        }
    }

    /// Opens a new account, of this many times the host's allowance.
    pub fn allow(&mut self, allowances: f64) {
        self.limit = allowances * self.allowance;
        self.steps_before_test = 0.0;
        self.steps_in_test = 0.0;
    }

    /// Runs a test that may be cut short.
    pub fn sparingly<T>(&mut self, test: impl FnOnce(&mut Self) -> T) -> T {
        self.in_mode(Mode::MayCut, test)
    }

    /// Runs a test again, to hear what the submission prints.
    pub fn replay<T>(&mut self, test: impl FnOnce(&mut Self) -> T) -> T {
        self.allow(Self::VERDICT);
        self.overhear(test)
    }

    /// A replay on the present account.
    pub fn overhear<T>(&mut self, test: impl FnOnce(&mut Self) -> T) -> T {
        self.in_mode(Mode::Replay, test)
    }

    fn in_mode<T>(&mut self, mode: Mode, test: impl FnOnce(&mut Self) -> T) -> T {
        let before = std::mem::replace(&mut self.mode, mode);
        let outcome = test(self);
        self.mode = before;
        outcome
    }

    pub fn is_replay(&self) -> bool {
        self.mode == Mode::Replay
    }

    pub fn start_test(&mut self) -> Result<(), Fault> {
        self.steps_before_test += self.steps_in_test;
        self.steps_in_test = 0.0;
        self.calls_in_test = 0;
        self.host.reset(self.is_replay())
    }

    pub fn call(&mut self, method: &'static str, arguments: &[Argument]) -> Result<Value, Fault> {
        let value = self.host.call(method, arguments);
        self.calls += 1;
        self.calls_in_test += 1;
        self.steps_in_test = self.host.steps();
        if value.is_ok() && self.steps_before_test + self.steps_in_test > self.limit {
            return Err(Fault::new(Message::new("fault-slow").with("limit", self.limit), None));
        }
        value
    }

    /// Whether the test must end here. Each may use half of what is left of the allowance.
    pub fn cuts_short(&mut self) -> bool {
        let share = f64::max((self.allowance - self.steps_before_test) / 2.0, LEAST_SHARE * self.allowance);
        let must_end =
            self.mode == Mode::MayCut && self.calls_in_test >= CALLS_NEVER_CUT && self.steps_in_test > share;
        self.tests_cut_short += usize::from(must_end);
        must_end
    }

    /// The lines printed since this was last asked. Only a replay has any.
    pub fn printed(&mut self) -> Vec<String> {
        abridged(self.printed_in_full())
    }

    pub fn printed_in_full(&mut self) -> Vec<String> {
        if self.is_replay() { self.host.printed() } else { Vec::new() }
    }

    /// Whether the tests so far have used more than half of the allowance.
    pub fn is_running_low(&self) -> bool {
        self.steps_before_test + self.steps_in_test > self.allowance / 2.0
    }

    /// For a test that the adapter has ended early, since it could not be paused.
    pub fn note_cut(&mut self) {
        self.tests_cut_short += usize::from(self.mode == Mode::MayCut);
    }

    pub fn steps(&self) -> f64 {
        self.steps_in_test
    }

    pub fn held_bytes(&mut self) -> f64 {
        self.host.held_bytes()
    }
}

/// The first and last lines of a long printout.
pub fn abridged(mut lines: Vec<String>) -> Vec<String> {
    if lines.len() > LINES_SHOWN + 1 {
        lines.splice(LINES_SHOWN / 2..lines.len() - LINES_SHOWN / 2, ["…".to_owned()]);
    }
    lines
}

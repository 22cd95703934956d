//! A case, and what each client did with it.

use serde::Deserialize;

use super::case::RetryCase;

/// Float error in a sum of sleeps, in milliseconds.
pub const NOISE: f64 = 0.001;

/// Times are in milliseconds from the case's start.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Conduct {
    /// When each call was made. Never empty, in a trial.
    pub calls: Vec<f64>,
    /// How many draws it had taken by each call, and in all.
    pub drawn: Vec<usize>,
    pub draws: usize,
    pub clock_reads: usize,
    /// Whether it ever asked to sleep for some time.
    pub has_slept: bool,
    pub ended: f64,
    /// Of the reply returned. A client that was stopped, or whose test was cut short, has none.
    pub status: Option<f64>,
    /// The first sleep for something that is no length of time: the calls made by then, and the argument.
    pub bad_sleep: Option<(usize, String)>,
    /// Whether it was stopped in a wait that could still have been right.
    #[serde(default)]
    pub is_cut_short: bool,
    /// The line, or 0, at which its language stopped it for an overflow after its last call.
    #[serde(skip)]
    pub overflow_line: Option<u32>,
}

#[derive(Clone, Debug)]
pub struct RetryTrial {
    pub case: RetryCase,
    /// One for each client, unless the test was cut short.
    pub runs: Vec<Conduct>,
    /// By the first client: before its first call, and then from each call to the next.
    pub printed: Vec<Vec<String>>,
}

impl RetryTrial {
    /// Whether some client's sums gave no length of time, which leaves no spread of waits to judge.
    pub fn has_bad_wait(&self) -> bool {
        self.runs.iter().any(|run| run.bad_sleep.is_some() || run.overflow_line.is_some())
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

    /// The wait before a retry that was due, if the deadline had no say in it.
    pub fn free_wait(&self, client: usize, call: usize) -> Option<f64> {
        self.wait(client, call)
            .filter(|_| self.case.may_retry_after(call) && self.any_wait_fits(client, call))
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

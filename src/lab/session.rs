//! A run being watched. Play, step and scrub all do one thing: they move the fake clock.

use serde::Serialize;
use tsify::Tsify;

use super::{LabRun, Series, Timeline};
use crate::clock::{FakeClock, Instant, Span};
use crate::message::Message;

pub struct Session {
    pub run: LabRun,
    timeline: Timeline,
    clock: FakeClock,
}

/// Where a run stands. Times are in seconds.
#[derive(Debug, Serialize, Tsify)]
pub struct Frame {
    pub now: f64,
    pub end: f64,
    /// Simulated seconds in a real one, at normal speed.
    pub pace: f64,
    /// One for each control.
    pub values: Series,
}

impl Session {
    /// It stands at its start until it has a timeline to follow.
    pub fn new(run: LabRun) -> Self {
        Self { run, timeline: Timeline::default(), clock: FakeClock::default() }
    }

    /// A finished run stays finished, so a slider shows its whole effect at once.
    pub fn follow(&mut self, timeline: Timeline) {
        let was_finished = self.has_ended() && self.now() > Instant::EPOCH;
        self.timeline = timeline;
        self.seek(if was_finished { Instant::NEVER } else { self.now() });
    }

    pub fn now(&self) -> Instant {
        self.clock.now()
    }

    pub fn has_ended(&self) -> bool {
        self.now() >= self.timeline.end()
    }

    pub fn seek(&mut self, to: Instant) {
        self.clock.set(to.min(self.timeline.end()));
    }

    pub fn play_for(&mut self, real: Span) {
        self.seek(self.timeline.after(self.now(), real));
    }

    pub fn step(&mut self) {
        self.seek(self.timeline.next_stop(self.now()));
    }

    /// Acts at `at`, and moves the clock on if that is still to come, so that the effect shows.
    pub fn act(&mut self, action: &str, at: Instant) -> Result<(), Message> {
        let at = at.min(self.timeline.end());
        self.run.add_input(action, at)?;
        self.seek(self.now().max(at));
        Ok(())
    }

    pub fn frame(&self) -> Frame {
        Frame {
            now: self.now().as_secs_f64(),
            end: self.timeline.end().as_secs_f64(),
            pace: self.timeline.pace_at(self.now()),
            values: Series(self.run.values.clone()),
        }
    }
}

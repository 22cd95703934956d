//! A run being watched. Play, step and scrub all do one thing: they move the fake clock.

use serde::Serialize;
use tsify::Tsify;

use super::{Model, Picture, Run, Series, Timeline};
use crate::clock::{FakeClock, Instant, Span};
use crate::message::Message;

pub struct Session {
    run: Run,
    model: Box<dyn Model>,
    timeline: Timeline,
    clock: FakeClock,
}

/// All that a page needs to draw one instant. Times are in seconds.
#[derive(Debug, Serialize, Tsify)]
pub struct Frame {
    pub now: f64,
    pub end: f64,
    /// One for each control.
    pub values: Series,
    #[tsify(type = "unknown")]
    pub picture: Picture,
}

impl Session {
    pub fn new(run: Run) -> Self {
        let model = (run.lab.start)(&run);
        Self { timeline: model.timeline(), run, model, clock: FakeClock::default() }
    }

    pub fn run(&self) -> &Run {
        &self.run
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
        let next = self.model.next_event(self.now());
        self.seek(next.unwrap_or(Instant::NEVER));
    }

    pub fn set(&mut self, control: &str, value: f64) -> Result<(), Message> {
        self.run.set(control, value)?;
        self.restart_model();
        Ok(())
    }

    /// Acts at `at`, and moves the clock on if that is still to come, so that the effect shows.
    pub fn act(&mut self, action: &str, at: Instant) -> Result<(), Message> {
        let at = at.min(self.timeline.end());
        self.run.add_input(action, at)?;
        self.restart_model();
        self.seek(self.now().max(at));
        Ok(())
    }

    pub fn frame(&mut self) -> Frame {
        Frame {
            now: self.now().as_secs_f64(),
            end: self.timeline.end().as_secs_f64(),
            values: Series(self.run.values.clone()),
            picture: self.model.picture(self.now()),
        }
    }

    /// A finished run stays finished, so a slider shows its whole effect at once.
    fn restart_model(&mut self) {
        let resume_at = if self.has_ended() { Instant::NEVER } else { self.now() };
        *self = Self::new(self.run.clone());
        self.seek(resume_at);
    }
}

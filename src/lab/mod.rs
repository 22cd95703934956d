//! Labs: small experiments whose whole state is a few settings, a seed and the learner's clicks.
//!
//! A lab is one file in `labs/`. The rest of this module is the frame that they all share.

mod control;
pub mod labs;
mod link;
mod report;
mod run;
mod series;
mod session;
mod timeline;

pub use control::{Control, ControlKind};
pub use labs::Picture;
pub use report::{Prediction, Report, Table, judge_guess};
pub use run::{Input, Run};
pub use series::Series;
pub use session::{Frame, Session};
pub use timeline::Timeline;

use crate::clock::Instant;
use crate::message::Message;

pub struct Lab {
    pub name: &'static str,
    /// The first is the main control.
    pub controls: &'static [Control],
    /// What the learner can do at an instant of the run.
    pub actions: &'static [&'static str],
    pub start: fn(&Run) -> Box<dyn Model>,
    pub report: fn(&Run) -> Report,
}

/// A run that can be looked at, at any instant and in any order.
pub trait Model {
    fn timeline(&self) -> Timeline;
    /// Where the step button goes from `now`, if anything is still to happen.
    fn next_event(&mut self, now: Instant) -> Option<Instant>;
    fn picture(&mut self, now: Instant) -> Picture;
}

pub fn find(name: &str) -> Result<&'static Lab, Message> {
    let lab = labs::ALL.iter().find(|lab| lab.name == name);
    lab.copied().ok_or_else(|| Message::new("lab-unknown").with("name", name))
}

/// The named results of a whole run, for prose and answer keys to quote.
pub fn figures(name: &str, settings: &str) -> Result<Vec<(String, f64)>, Message> {
    Ok(Run::with_settings(find(name)?, settings)?.report().figures)
}

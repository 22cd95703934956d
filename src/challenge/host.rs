//! A submission as the tests reach it, whatever language it was written in.

use super::report::Fault;

/// Starts a line by which an adapter tells of an event in the middle of a call, among those that a replay prints.
pub const EVENT: char = '\u{1}';

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Argument<'a> {
    Number(f64),
    Text(&'a str),
}

/// Never to be trusted: a submission may have tampered with its adapter.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(f64),
    Text(String),
}

impl Value {
    /// NaN if it is no number.
    pub fn number(&self) -> f64 {
        if let Self::Number(number) = self { *number } else { f64::NAN }
    }

    pub fn text(&self) -> &str {
        if let Self::Text(text) = self { text } else { "" }
    }
}

pub trait Host {
    /// Loads the submission into a fresh sandbox, so that no test inherits anything from another.
    /// In a replay, what it prints is kept for `printed`.
    fn reset(&mut self, is_replay: bool) -> Result<(), Fault>;

    /// Calls a method of the challenge's adapter, then lets any promises run until none can go on.
    fn call(&mut self, method: &'static str, arguments: &[Argument]) -> Result<Value, Fault>;

    /// The lines that a replay has printed since this was last asked.
    fn printed(&mut self) -> Vec<String>;

    /// The work done since the reset. It is the same on every machine.
    fn steps(&self) -> f64;

    /// The steps in a few seconds of this language's work.
    fn step_allowance(&self) -> f64;

    /// The memory that the submission holds.
    fn held_bytes(&mut self) -> f64;
}

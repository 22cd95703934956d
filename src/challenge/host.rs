//! A submission as the tests reach it, whatever language it was written in.

use super::report::Fault;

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
    /// Loads the submission afresh, so that no test inherits another's objects or static state.
    fn reset(&mut self) -> Result<(), Fault>;

    /// Calls a method of the challenge's adapter, then lets any promises run until none can go on.
    fn call(&mut self, method: &'static str, arguments: &[Argument]) -> Result<Value, Fault>;
}

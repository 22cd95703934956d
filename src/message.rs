//! What Rust says to a person: the id of a message in the catalogue, with typed arguments.

use serde::{Serialize, Serializer};
use tsify::Tsify;

use crate::clock::Span;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Message {
    pub id: &'static str,
    #[serde(serialize_with = "as_map")]
    #[tsify(type = "Record<string, Argument>")]
    pub args: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(untagged)]
pub enum Argument {
    Number(f64),
    Text(String),
    /// Shown in the unit that suits its size: 700 ms, 1.2 s, 5 h.
    Duration {
        ms: f64,
    },
    Message(Message),
}

impl Message {
    pub fn new(id: &'static str) -> Self {
        Self { id, args: Vec::new() }
    }

    #[must_use]
    pub fn with(self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.with_argument(name, value.into())
    }

    /// Labs call this hundreds of times, and one copy is much smaller.
    #[inline(never)]
    fn with_argument(mut self, name: &'static str, value: Argument) -> Self {
        self.args.push((name, value));
        self
    }

    pub fn argument(&self, name: &str) -> Option<&Argument> {
        self.args.iter().find(|(candidate, _)| *candidate == name).map(|(_, value)| value)
    }
}

/// Writes pairs as a map, in their own order.
pub fn as_map<S: Serializer, V: Serialize>(pairs: &[(&'static str, V)], to: S) -> Result<S::Ok, S::Error> {
    to.collect_map(pairs.iter().map(|(name, value)| (name, value)))
}

macro_rules! number_arguments {
    ($($number:ty),*) => {$(
        impl From<$number> for Argument {
            fn from(number: $number) -> Self {
                Self::Number(number as f64)
            }
        }
    )*};
}
number_arguments!(f64, u32, u64, usize);

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<Span> for Argument {
    fn from(span: Span) -> Self {
        Self::Duration { ms: span.as_millis_f64() }
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

//! What Rust says to a person: the id of a message in the catalogue, with typed arguments.
//!
//! The learner's crate has this file too, without the feature `message`.

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "message", derive(serde::Serialize, tsify::Tsify))]
pub struct Message {
    pub id: &'static str,
    #[cfg_attr(feature = "message", serde(serialize_with = "as_map"))]
    #[cfg_attr(feature = "message", tsify(type = "Record<string, Argument>"))]
    pub args: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "message", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "message", serde(untagged))]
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
#[cfg(feature = "message")]
pub fn as_map<S: serde::Serializer, V: serde::Serialize>(
    pairs: &[(&'static str, V)],
    to: S,
) -> Result<S::Ok, S::Error> {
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

#[cfg(feature = "message")]
impl From<crate::clock::Span> for Argument {
    fn from(span: crate::clock::Span) -> Self {
        Self::Duration { ms: span.as_millis_f64() }
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

//! What a typed number measures, which decides the units and words that may go with it.

use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Dimension {
    #[default]
    Count,
    /// A count out of a stated whole, which may also be given as a percentage.
    Share {
        whole: f64,
    },
    Percent,
    /// The currency's signs and names are among the measure's words.
    Money,
    /// In units that are `ms` long.
    Time {
        ms: f64,
    },
    /// So many in each period that is `ms` long.
    Rate {
        ms: f64,
    },
}

/// The words are in the page's language, between spaces.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Measure {
    pub dimension: Dimension,
    /// The question's own words, which an answer may repeat: `reads reach database`.
    pub words: String,
    /// What the number is for each of, apart from a time: `product`.
    pub each: String,
}

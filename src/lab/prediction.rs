//! A lab's question, its answer, and the guesses that count as close to it.

use serde::Serialize;
use tsify::Tsify;

use super::{Control, LabRun, Series};
use crate::message::Message;

/// A guess is close if the larger of it and the result is at most this many times the smaller.
pub(super) const CLOSE_RATIO: f64 = 1.2;
/// The same for what a percentage leaves over: to guess 85% for 99% is to expect fifteen times the failures.
const REMAINDER_RATIO: f64 = 2.0;
/// The stops in each power of ten, in tenths. Any result lies within `CLOSE_RATIO` of one.
const DECADE: [u32; 12] = [10, 12, 15, 20, 25, 30, 40, 50, 60, 70, 80, 90];

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Prediction {
    /// With `given`, it states every setting that the answer depends on.
    pub question: Message,
    pub given: Vec<GivenSetting>,
    /// Guesses run from 0 to here.
    pub max: f64,
    pub step: f64,
    /// If there are any, a guess is one of these instead.
    pub stops: Series,
    pub answer: f64,
    /// The least and the greatest guess that is close.
    pub least: f64,
    pub most: f64,
}

/// A control that has been moved from its default, and that the question's sentence does not mention.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct GivenSetting {
    pub control: &'static str,
    pub value: f64,
}

impl Prediction {
    /// The step nearest to the answer is always close, since nobody could have done better.
    pub fn new(question: Message, max: f64, step: f64, answer: f64) -> Self {
        Self {
            question,
            given: Vec::new(),
            max,
            step,
            stops: Series::default(),
            answer,
            least: (answer / CLOSE_RATIO).min(answer - step / 2.0),
            most: (answer * CLOSE_RATIO).max(answer + step / 2.0),
        }
    }

    pub fn percent(question: Message, answer: f64) -> Self {
        let mut prediction = Self::new(question, 100.0, 1.0, answer);
        // A remainder under one step counts as one, on either side.
        let remainder = (100.0 - answer).max(1.0);
        prediction.least = prediction.least.max(100.0 - remainder * REMAINDER_RATIO);
        if remainder > REMAINDER_RATIO {
            prediction.most = prediction.most.min(100.0 - remainder / REMAINDER_RATIO);
        }
        prediction
    }

    /// For an answer whose very size is in doubt: the stops run from 0.1 to `max`, closer together at the low end.
    pub fn of_any_size(question: Message, max: f64, answer: f64) -> Self {
        let stop = |index: u32| {
            let in_decade = DECADE[index as usize % DECADE.len()];
            f64::from(in_decade * 10_u32.pow(index / DECADE.len() as u32)) / 100.0
        };
        let stops = (0..).map(stop).take_while(|&stop| stop <= max).collect();
        Self { stops, ..Self::new(question, max, 0.0, answer) }
    }

    /// Names the other controls that the answer depends on.
    #[must_use]
    pub fn given(mut self, run: &LabRun, controls: &[Control]) -> Self {
        for (control, &value) in run.lab.controls.iter().zip(&run.values) {
            if value != control.default && controls.iter().any(|named| named.id == control.id) {
                self.given.push(GivenSetting { control: control.id, value });
            }
        }
        self
    }

    /// For an answer taken from [`LabRun::without_clicks`]: says so, if the run that is shown has any.
    #[must_use]
    pub fn despite_clicks(mut self, run: &LabRun) -> Self {
        if !run.inputs.is_empty() {
            self.question = Message::new("guess-without-clicks").with("question", self.question);
        }
        self
    }
}

/// `least` and `most` are a [`Prediction`]'s.
pub fn judge_guess(guess: f64, least: f64, most: f64) -> Message {
    // So that rounding does not decide a guess on the very edge.
    const SLACK: f64 = 1e-9;
    Message::new(if guess < least - SLACK {
        "guess-low"
    } else if guess > most + SLACK {
        "guess-high"
    } else {
        "guess-close"
    })
}

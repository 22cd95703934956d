//! A lab's settings, described once for the page's controls and for checking links.

use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, Serialize, Tsify)]
pub struct Control {
    pub id: &'static str,
    pub kind: ControlKind,
    pub default: f64,
    /// Kept under "more settings".
    pub folded: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Tsify)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum ControlKind {
    Range {
        min: f64,
        max: f64,
        step: f64,
    },
    /// Its value is the index of an option; a link holds the option's name.
    Choice {
        options: &'static [&'static str],
    },
}

impl Control {
    /// Bounds and step have at most three decimals.
    pub const fn range(id: &'static str, [min, max]: [f64; 2], step: f64, default: f64) -> Self {
        Self { id, kind: ControlKind::Range { min, max, step }, default, folded: false }
    }

    /// Opens on its first option.
    pub const fn choice(id: &'static str, options: &'static [&'static str]) -> Self {
        Self { id, kind: ControlKind::Choice { options }, default: 0.0, folded: false }
    }

    pub const fn folded(self) -> Self {
        Self { folded: true, ..self }
    }

    /// The value that the control can take which is nearest to `wanted`.
    pub fn nearest(&self, wanted: f64) -> f64 {
        let (min, max, step) = match self.kind {
            ControlKind::Range { min, max, step } => (min, max, step),
            ControlKind::Choice { options } => (0.0, (options.len() - 1) as f64, 1.0),
        };
        let steps = ((wanted.max(min).min(max) - min) / step).round();
        thousandths(min + steps * step) as f64 / 1000.0
    }

    pub(super) fn write(&self, value: f64) -> String {
        match self.kind {
            ControlKind::Choice { options } => options[value as usize].to_owned(),
            ControlKind::Range { .. } => write_decimal(value),
        }
    }

    pub(super) fn read(&self, text: &str) -> Option<f64> {
        match self.kind {
            ControlKind::Choice { options } => Some(options.iter().position(|name| *name == text)? as f64),
            ControlKind::Range { .. } => read_decimal(text).filter(|&value| self.nearest(value) == value),
        }
    }
}

fn thousandths(value: f64) -> u64 {
    (value * 1000.0).round() as u64
}

// Whole thousandths, because the standard library's float parser and printer add 15 kB to a page.
fn write_decimal(value: f64) -> String {
    let (whole, fraction) = (thousandths(value) / 1000, thousandths(value) % 1000);
    format!("{whole}.{fraction:03}").trim_end_matches('0').trim_end_matches('.').to_owned()
}

fn read_decimal(text: &str) -> Option<f64> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    if whole.is_empty() || fraction.len() > 3 {
        return None;
    }
    Some(format!("{whole}{fraction:0<3}").parse::<u64>().ok()? as f64 / 1000.0)
}

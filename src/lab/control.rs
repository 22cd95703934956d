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
    /// A slider with uneven steps, such as 1, 2, 5, 10.
    Stops {
        values: &'static [f64],
    },
    /// Its value is 0 or 1; a link holds `off` or `on`.
    Toggle,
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

    /// `values` ascend, and have at most three decimals.
    pub const fn stops(id: &'static str, values: &'static [f64], default: f64) -> Self {
        Self { id, kind: ControlKind::Stops { values }, default, folded: false }
    }

    pub const fn toggle(id: &'static str, is_on: bool) -> Self {
        Self { id, kind: ControlKind::Toggle, default: is_on as u8 as f64, folded: false }
    }

    pub const fn folded(self) -> Self {
        Self { folded: true, ..self }
    }

    /// The value that the control can take which is nearest to `wanted`.
    pub fn nearest(&self, wanted: f64) -> f64 {
        let (min, max, step) = match self.kind {
            ControlKind::Range { min, max, step } => (min, max, step),
            ControlKind::Stops { values } => {
                let is_nearer_to_next = |pair: &&[f64]| wanted > (pair[0] + pair[1]) / 2.0;
                return values[values.windows(2).take_while(is_nearer_to_next).count()];
            }
            ControlKind::Toggle => (0.0, 1.0, 1.0),
            ControlKind::Choice { options } => (0.0, (options.len() - 1) as f64, 1.0),
        };
        let steps = ((wanted.max(min).min(max) - min) / step).round();
        thousandths(min + steps * step) as f64 / 1000.0
    }

    pub(super) fn write(&self, value: f64) -> String {
        self.options().map_or_else(|| write_decimal(value), |options| options[value as usize].to_owned())
    }

    pub(super) fn read(&self, text: &str) -> Option<f64> {
        match self.options() {
            Some(options) => Some(options.iter().position(|name| *name == text)? as f64),
            None => read_decimal(text).filter(|&value| self.nearest(value) == value),
        }
    }

    fn options(&self) -> Option<&'static [&'static str]> {
        match self.kind {
            ControlKind::Choice { options } => Some(options),
            ControlKind::Toggle => Some(&["off", "on"]),
            ControlKind::Range { .. } | ControlKind::Stops { .. } => None,
        }
    }
}

/// A choice or a toggle as its lab reads it: as a value of the lab's own type, which cannot be misspelt.
#[derive(Clone, Copy)]
pub struct Selector<T: 'static> {
    pub control: Control,
    pub(super) options: &'static [T],
}

impl<T> Selector<T> {
    /// `names` are what links and the page call the `options`, in the same order.
    pub const fn choice<const N: usize>(
        id: &'static str,
        names: &'static [&'static str; N],
        options: &'static [T; N],
    ) -> Self {
        Self { control: Control::choice(id, names), options }
    }

    pub const fn folded(self) -> Self {
        Self { control: self.control.folded(), ..self }
    }
}

impl Selector<bool> {
    pub const fn toggle(id: &'static str, is_on: bool) -> Self {
        Self { control: Control::toggle(id, is_on), options: &[false, true] }
    }
}

fn thousandths(value: f64) -> u64 {
    (value * 1000.0).round() as u64
}

// Whole thousandths, because the standard library's float parser and printer add 20 kB, past a page's budget.
fn write_decimal(value: f64) -> String {
    let whole = thousandths(value) / 1000;
    let fraction = thousandths(value) % 1000;
    format!("{whole}.{fraction:03}").trim_end_matches('0').trim_end_matches('.').to_owned()
}

fn read_decimal(text: &str) -> Option<f64> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    if whole.is_empty() || fraction.len() > 3 {
        return None;
    }
    Some(format!("{whole}{fraction:0<3}").parse::<u64>().ok()? as f64 / 1000.0)
}

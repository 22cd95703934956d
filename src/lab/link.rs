//! A run as the text after a `#`: `lab=bucket&v=1&seed=1&capacity=5&inputs=send@1500`.
//!
//! A link that we write names every setting, so it outlives a change of defaults.

use super::{Lab, LabRun};
use crate::clock::Instant;
use crate::message::Message;

const VERSION: u64 = 1;
const MAX_BYTES: usize = 4000;

impl LabRun {
    pub fn link(&self) -> String {
        let mut link = format!("lab={}&v={VERSION}&seed={}", self.lab.name, self.seed);
        for (control, &value) in self.lab.controls.iter().zip(&self.values) {
            link += &format!("&{}={}", control.id, control.write(value));
        }
        for (index, input) in self.inputs.iter().enumerate() {
            let lead = if index == 0 { "&inputs=" } else { "," };
            link += &format!("{lead}{}@{}", input.action, input.at.as_micros() / 1000);
        }
        link
    }

    /// Reads a whole link, or only the settings that differ from the defaults: `capacity=2&rate=0.5`.
    pub fn with_settings(lab: &'static Lab, text: &str) -> Result<Self, Message> {
        if text.len() > MAX_BYTES {
            return Err(Message::new("lab-link-too-long").with("limit", MAX_BYTES));
        }
        let mut run = Self::new(lab);
        for pair in text.split('&').filter(|pair| !pair.is_empty()) {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            run.apply(name, value)?;
        }
        Ok(run)
    }

    fn apply(&mut self, name: &str, value: &str) -> Result<(), Message> {
        let bad_value = || Message::new("lab-bad-value").with("name", name).with("value", value);
        let whole = |text: &str| text.parse::<u64>().map_err(|_| bad_value());
        match name {
            "lab" if value == self.lab.name => {}
            "v" if whole(value)? == VERSION => {}
            "v" if whole(value)? > VERSION => return Err(Message::new("lab-link-newer")),
            "lab" | "v" => return Err(bad_value()),
            "seed" => self.seed = whole(value)?,
            "inputs" => {
                for input in value.split(',') {
                    let (action, millis) = input.split_once('@').ok_or_else(bad_value)?;
                    self.add_input(action, Instant::from_millis(whole(millis)?))?;
                }
            }
            _ => {
                let index = self.position(name)?;
                self.values[index] = self.lab.controls[index].read(value).ok_or_else(bad_value)?;
            }
        }
        Ok(())
    }
}

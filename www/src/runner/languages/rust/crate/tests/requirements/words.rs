//! Puts a report into words, from the course's Fluent catalogue.

use fluent_bundle::types::FluentNumber;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use crate::challenge::report::{CallLine, Fault, RequirementResult};
use crate::language::{DECIMAL_MARK, GROUP_MARK, TAG};
use crate::message::{Argument, Message};

pub struct Words(FluentBundle<FluentResource>);

impl Words {
    pub fn load() -> Self {
        let catalogue = FluentResource::try_new(include_str!("words.ftl").into()).expect("valid Fluent");
        let mut bundle = FluentBundle::new(vec![TAG.parse().expect("a language tag")]);
        bundle.add_resource_overriding(catalogue);
        bundle.add_builtins().expect("no function of the same name");
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(n) => Some(number(n.value, decimals(n))),
            _ => None,
        }));
        Self(bundle)
    }

    /// Why a requirement does not hold.
    pub fn tell(&self, result: &RequirementResult, error: Option<&Fault>) -> String {
        let mut lines = vec![self.text(&format!("requirement-{}-detail", result.id), &[]), String::new()];
        if let Some(Fault { message, line, settings, calls, .. }) = error {
            let at_line = |line: u32| {
                Message::new("cli-at-line").with("line", line.to_string()).with("message", message.clone())
            };
            lines.push(self.say(&line.map_or_else(|| message.clone(), at_line)));
            lines.extend(settings.iter().map(|settings| self.say(settings)));
            lines.extend(self.list(calls));
        }
        lines.extend(result.untested.iter().map(|why| self.say(why)));
        if let Some(failure) = &result.failure {
            let story: Vec<_> = failure.story.iter().map(|sentence| self.say(sentence)).collect();
            lines.extend([story.join(" "), self.say(&failure.message), self.say(&failure.settings)]);
            lines.extend(self.list(&failure.calls));
            for (id, answer) in [("cli-expected", &failure.expected), ("cli-actual", &failure.actual)] {
                lines.push(self.text(id, &[("answer", answer.clone().into())]));
            }
        }
        for &id in &result.mistakes {
            let mistake = self.text(&format!("mistake-{id}"), &[]);
            lines.push(self.say(&Message::new("cli-explained").with("id", id).with("mistake", mistake)));
        }
        lines.join("\n")
    }

    fn list(&self, calls: &[CallLine]) -> Vec<String> {
        calls.iter().map(|line| format!("  {}", self.say(&line.call))).collect()
    }

    fn say(&self, message: &Message) -> String {
        self.text(message.id, &message.args)
    }

    fn text(&self, id: &str, arguments: &[(&str, Argument)]) -> String {
        let value = |argument: &Argument| match argument {
            Argument::Number(number) => FluentValue::from(*number),
            Argument::Text(text) => text.clone().into(),
            Argument::Duration { ms } => self.say(&Message::new("unit-ms").with("value", *ms)).into(),
            Argument::Message(message) => self.say(message).into(),
        };
        let values: FluentArgs = arguments.iter().map(|(name, argument)| (*name, value(argument))).collect();
        let pattern = self.0.get_message(id).and_then(|message| message.value()).expect(id);
        self.0.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned()
    }
}

fn decimals(FluentNumber { value, options }: &FluentNumber) -> usize {
    let for_digits =
        |digits: usize| (digits as f64 - 1.0 - value.abs().log10().floor()).clamp(0.0, 300.0) as usize;
    options.maximum_significant_digits.map(for_digits).or(options.maximum_fraction_digits).unwrap_or(3)
}

/// Fluent for Rust neither rounds a number nor groups its digits.
fn number(value: f64, decimals: usize) -> String {
    let scale = 10_f64.powi(decimals as i32);
    let rounded = if value.fract() == 0.0 { value } else { (value * scale).round() / scale };
    let mut text = rounded.to_string().replace('.', DECIMAL_MARK);
    let whole = text.find(DECIMAL_MARK).unwrap_or(text.len());
    for at in (1 + usize::from(text.starts_with('-'))..whole).rev().skip(2).step_by(3) {
        text.insert_str(at, GROUP_MARK);
    }
    text
}

//! The sets of numbers that a question is asked with. Nothing here depends on the language.

use std::collections::BTreeMap;

use super::draft::{Facts, marks, typed};
use super::format::{NumberFacts, Values};
use crate::course::figures::Figures;
use crate::course::format::{Formula, LabSetup, Table};
use crate::course::source::{Place, Result, Source, unknown};
use crate::exercise::measure::Measure;
use crate::exercise::question::{Key, NumberKey, Slip};
use crate::exercise::shuffle::hash;

const WANTED: usize = 20;
const FEWEST: usize = 2;
const MOST_COMBINATIONS: usize = 100_000;

type Varied = BTreeMap<String, f64>;

/// What a question's expressions and links can use: the lesson's numbers and runs, and its own.
pub struct Variant {
    pub figures: Figures,
    pub runs: Table<LabSetup>,
    /// Empty for the first showing.
    pub varied: Varied,
}

impl Variant {
    /// Such as `arriving=400, serving=1100`.
    pub fn label(&self) -> String {
        label(&self.varied)
    }
}

fn label(varied: &Varied) -> String {
    varied.iter().map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join(", ")
}

impl Facts<'_> {
    pub fn first_showing(&self, figures: &Figures, runs: &Table<LabSetup>) -> Result<Variant> {
        let mut first = Variant { figures: figures.clone(), runs: runs.clone(), varied: Varied::new() };
        self.work_out(&mut first)?;
        self.make_runs(&mut first, |_| true)?;
        Ok(first)
    }

    pub fn showing_with(&self, figures: &Figures, runs: &Table<LabSetup>, varied: Varied) -> Result<Variant> {
        let mut variant = Variant { figures: figures.clone(), runs: runs.clone(), varied };
        variant.figures.vary(&variant.varied)?;
        self.work_out(&mut variant)?;
        self.make_runs(&mut variant, |_| true)?;
        Ok(variant)
    }

    /// The variants after the first, in the order in which a learner meets them.
    pub fn variants(&self, figures: &Figures, runs: &Table<LabSetup>) -> Result<Vec<Variant>> {
        let Some(facts) = self.kind.number() else { return Ok(Vec::new()) };
        let Some(name) = facts.vary.keys().next() else { return Ok(Vec::new()) };
        let place = self.file.place(name);
        let first = self.first_showing(figures, runs)?;
        if let Some(name) = facts.vary.keys().find(|name| first.figures.value(name.get_ref()).is_none()) {
            return Err(self.file.place(name).error(unknown(
                "number",
                name.get_ref(),
                first.figures.names(),
            )));
        }
        let first_key = self.bare_key(facts, &first.figures)?.value;
        let mut variants = Vec::new();
        for varied in self.combinations(facts, &place)? {
            let with = label(&varied);
            let variant = Variant { figures: figures.clone(), runs: runs.clone(), varied };
            variants.extend(self.if_fit(facts, variant, first_key).map_err(|error| error.with(&with))?);
            if variants.len() == WANTED {
                break;
            }
        }
        if variants.len() < FEWEST {
            return Err(place.error(format!(
                "`vary` must give {FEWEST} or more variants that meet `require`, with a key that can be typed \
                 and is apart from the first key and from the slips"
            )));
        }
        Ok(variants)
    }

    /// Progress keeps this with an answer. It changes with any number or key that the answer was given for.
    pub fn fingerprint(&self, facts: &NumberFacts, figures: &Figures, key: f64) -> String {
        let names = self.common.numbers.keys().chain(facts.vary.keys());
        let numbers = names.filter_map(|name| Some((name.get_ref().clone(), figures.value(name.get_ref())?)));
        format!("{:08x}", hash(&label(&numbers.collect()), &typed(key)) >> 32)
    }

    /// Ordered by a hash, so that adding a value keeps most of the variants that learners have answered.
    fn combinations(&self, facts: &NumberFacts, place: &Place) -> Result<Vec<Varied>> {
        let mut all = vec![Varied::new()];
        for (name, values) in &facts.vary {
            let values = listed(values, &self.file.place(name))?;
            if all.len() * values.len() > MOST_COMBINATIONS {
                return Err(place.error(format!("`vary` has over {MOST_COMBINATIONS} combinations")));
            }
            let with = |varied: &Varied, value: f64| {
                varied.clone().into_iter().chain([(name.get_ref().clone(), value)]).collect()
            };
            all = all.iter().flat_map(|varied| values.iter().map(|value| with(varied, *value))).collect();
        }
        all.sort_by_cached_key(|varied| hash(self.id.get_ref(), &label(varied)));
        all.dedup();
        Ok(all)
    }

    fn if_fit(&self, facts: &NumberFacts, mut variant: Variant, first_key: f64) -> Result<Option<Variant>> {
        // Numbers that `require` rules out may well divide by zero, so its verdict comes before their error.
        let worked_out = variant.figures.vary(&variant.varied).and_then(|()| self.work_out(&mut variant));
        for claim in &facts.require {
            let holds = self
                .make_runs(&mut variant, |run| mentions(claim.get_ref(), run))
                .and_then(|()| variant.figures.holds(claim.get_ref(), &self.file.place(claim)));
            match holds {
                Ok(false) => return Ok(None),
                Err(error) if worked_out.is_ok() => return Err(error),
                _ => {}
            }
        }
        worked_out?;
        self.make_runs(&mut variant, |_| true)?;

        let number = self.bare_key(facts, &variant.figures)?;
        let key = Key::Predict { number: number.clone() };
        let is_fit = marks(&key, &typed(number.value), None)
            && !marks(&key, &typed(first_key), None)
            && number.slips.iter().all(|slip| marks(&key, &typed(slip.value), Some(&slip.explanation)));
        Ok(is_fit.then_some(variant))
    }

    /// A numeric key without its words: each slip's name stands for its explanation.
    pub fn bare_key(&self, facts: &NumberFacts, figures: &Figures) -> Result<NumberKey> {
        let value = figures.formula(facts.key.get_ref(), &self.file.place(&facts.key))?;
        let tolerance = facts.tolerance;
        let mut slips = Vec::new();
        for (name, formula) in &facts.wrong {
            let value = figures.formula(formula, &self.file.place(name))?;
            slips.push(Slip { value, explanation: name.get_ref().clone() });
        }
        Ok(NumberKey { value, unit: String::new(), measure: Measure::default(), tolerance, slips })
    }

    /// A run's settings may use numbers, and a number a run's figures, so a run is made when first needed.
    fn work_out(&self, variant: &mut Variant) -> Result<()> {
        let mut in_file_order: Vec<_> = self.common.numbers.iter().collect();
        in_file_order.sort_by_key(|(name, _)| name.span().start);
        for (name, formula) in in_file_order {
            if variant.varied.contains_key(name.get_ref()) {
                continue;
            }
            if let Formula::Expression(expression) = formula {
                self.make_runs(variant, |run| mentions(expression, run))?;
            }
            let value = variant.figures.formula(formula, &self.file.place(name))?;
            variant.figures.set(name.get_ref(), value);
        }
        Ok(())
    }

    fn make_runs(&self, variant: &mut Variant, is_needed: impl Fn(&str) -> bool) -> Result<()> {
        for (name, run) in self.common.runs.iter().filter(|(name, _)| is_needed(name.get_ref())) {
            let place = self.file.place(name);
            let written = Source { text: run.settings.clone(), start: place.clone() };
            let settings = variant.figures.fill(&written, |value, _| typed(value))?.text;
            let run = LabSetup { lab: run.lab.clone(), settings };
            variant.figures.add_run(name.get_ref(), &run, &place)?;
            variant.runs.insert(name.clone(), run);
        }
        Ok(())
    }
}

fn mentions(expression: &str, run: &str) -> bool {
    expression.split(['\'', '"']).skip(1).step_by(2).any(|quoted| quoted == run)
}

fn listed(values: &Values, place: &Place) -> Result<Vec<f64>> {
    match *values {
        Values::List(ref values) if values.iter().all(|value| value.is_finite()) => Ok(values.clone()),
        Values::Range { from, to, step }
            if step > 0.0 && (0.0..MOST_COMBINATIONS as f64).contains(&((to - from) / step)) =>
        {
            // Rounded, or steps of 0.1 would reach 0.30000000000000004.
            let round = |value: f64| (value * 1e9).round() / 1e9;
            let steps = round((to - from) / step) as u32;
            Ok((0..=steps).map(|index| round(from + step * f64::from(index))).collect())
        }
        _ => Err(place.error(format!(
            "give finite numbers, or a range that rises from `from` to `to` in under {MOST_COMBINATIONS} steps"
        ))),
    }
}

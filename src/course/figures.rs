//! Works out an author's expressions, over named numbers and the figures of lab runs.

use std::collections::BTreeMap;

use minijinja::{Environment, ErrorKind, Value};

use super::format::{Formula, LessonFacts, Table};
use super::source::{Place, Result, Source, unknown};
use crate::lab;

const FUNCTIONS: [&str; 3] = ["figure", "ceil", "floor"];

#[derive(Clone)]
pub struct Figures {
    environment: Environment<'static>,
    numbers: BTreeMap<String, f64>,
}

pub fn run_lab(name: &str, settings: &str, place: &Place) -> Result<Vec<(String, f64)>> {
    lab::figures(name, settings).map_err(|refusal| {
        let refusal = serde_json::json!(refusal);
        let (id, args) = (refusal["id"].as_str().unwrap_or_default(), &refusal["args"]);
        place.error(format!("cannot run the lab `{name}` with the settings \"{settings}\": {id} {args}"))
    })
}

impl Figures {
    /// Makes a page's runs, works out its numbers, and holds it to its checks.
    pub fn checked(facts: &LessonFacts, file: &Source) -> Result<Self> {
        let mut runs = BTreeMap::new();
        for (name, run) in &facts.runs {
            runs.insert(name.get_ref().clone(), run_lab(&run.lab, &run.settings, &file.place(name))?);
        }
        let mut environment = Environment::new();
        environment.add_function("ceil", f64::ceil);
        environment.add_function("floor", f64::floor);
        environment.add_function("figure", move |run: &str, name: &str| {
            let fail = |message| minijinja::Error::new(ErrorKind::InvalidOperation, message);
            let figures = runs.get(run).ok_or_else(|| fail(unknown("run", run, runs.keys())))?;
            let found = figures.iter().find(|figure| figure.0 == name).map(|figure| figure.1);
            found.ok_or_else(|| fail(unknown("figure", name, figures.iter().map(|figure| &figure.0))))
        });

        let figures = Self { environment, numbers: BTreeMap::new() }.with_numbers(&facts.numbers, file)?;
        for check in &facts.checks {
            figures.check(check.get_ref(), &file.place(check))?;
        }
        Ok(figures)
    }

    pub fn with_numbers(&self, numbers: &Table<Formula>, file: &Source) -> Result<Self> {
        let mut in_file_order: Vec<_> = numbers.iter().collect();
        in_file_order.sort_by_key(|(name, _)| name.span().start);
        let mut figures = self.clone();
        for (name, formula) in in_file_order {
            let value = figures.formula(formula, &file.place(name))?;
            figures.numbers.insert(name.get_ref().clone(), value);
        }
        Ok(figures)
    }

    pub fn formula(&self, formula: &Formula, place: &Place) -> Result<f64> {
        match formula {
            Formula::Number(number) if number.is_finite() => Ok(*number),
            Formula::Number(number) => Err(place.error(format!("{number} is not a finite number"))),
            Formula::Expression(expression) => self.number(expression, place),
        }
    }

    /// Replaces each `{{ expression }}` by what `write` makes of its value and its offset.
    pub fn fill(&self, source: &Source, write: impl Fn(f64, usize) -> String) -> Result<Source> {
        let mut filled = String::new();
        let mut rest = source.text.as_str();
        while let Some((before, opened)) = rest.split_once("{{") {
            let offset = source.text.len() - opened.len();
            let place = source.at(offset);
            let (expression, after) = opened
                .split_once("}}")
                .filter(|(expression, _)| !expression.contains('\n'))
                .ok_or_else(|| place.error("`{{` needs its `}}` on the same line"))?;
            filled += before;
            filled += &write(self.number(expression.trim(), &place)?, offset);
            rest = after;
        }
        Ok(source.with_text(filled + rest))
    }

    fn check(&self, claim: &str, place: &Place) -> Result<()> {
        if bool::try_from(self.evaluate(claim, place)?).is_ok_and(|holds| holds) {
            return Ok(());
        }
        let left = claim.split(['=', '<', '>', '!']).next().and_then(|left| self.number(left, place).ok());
        let found = left.map(|value| format!(": its left side is {value}")).unwrap_or_default();
        Err(place.error(format!("the check `{claim}` is not true{found}")))
    }

    fn number(&self, expression: &str, place: &Place) -> Result<f64> {
        let value = self.evaluate(expression, place)?;
        let number =
            f64::try_from(value.clone()).ok().filter(|number| value.is_number() && number.is_finite());
        number.ok_or_else(|| place.error(format!("`{expression}` is {value:?}, not a finite number")))
    }

    fn evaluate(&self, expression: &str, place: &Place) -> Result<Value> {
        let fail = |error: minijinja::Error| {
            place.error(format!("in `{expression}`: {}", error.detail().unwrap_or(&error.kind().to_string())))
        };
        let compiled = self.environment.compile_expression_owned(expression.to_owned()).map_err(fail)?;
        // MiniJinja would let a misspelt name pass in a comparison, as "undefined".
        let is_known = |name: &String| self.numbers.contains_key(name) || FUNCTIONS.contains(&name.as_str());
        if let Some(name) = compiled.undeclared_variables(false).iter().filter(|name| !is_known(name)).min() {
            return Err(place.error(unknown("number", name, self.numbers.keys())));
        }
        compiled.eval(&self.numbers).map_err(fail)
    }
}

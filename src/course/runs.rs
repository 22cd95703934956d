//! Lab runs are deterministic, so each is made once, however many lessons, questions and languages quote it.

use std::cell::RefCell;
use std::collections::BTreeMap;

use crate::lab;
use crate::message::Message;

type Results = Vec<(String, f64)>;

thread_local! {
    static MADE: RefCell<BTreeMap<[String; 2], Results>> = RefCell::default();
}

pub fn figures(name: &str, settings: &str) -> Result<Results, Message> {
    MADE.with_borrow_mut(|made| {
        let run = [name, settings].map(str::to_owned);
        if let Some(results) = made.get(&run) {
            return Ok(results.clone());
        }
        let results = lab::figures(name, settings)?;
        made.insert(run, results.clone());
        Ok(results)
    })
}

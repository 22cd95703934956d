//! The shorter ways through the course: what of a lesson is on each, and how long that takes.

use std::collections::BTreeMap;

use serde::Serialize;

use super::format::{Table, Text};
use super::source::{Result, Source, unknown};

pub const PATHS: [&str; 3] = ["core", "interview", "incident"];

/// Stands for the prose before a lesson's first heading, which is on every path through the lesson.
pub const OPENING: &str = "";

/// The minutes that each anchor adds to a path.
pub type Stops = BTreeMap<String, f64>;

/// One lesson's part of a path.
#[derive(Serialize)]
pub struct Leg {
    anchors: Vec<String>,
    minutes: u32,
}

/// Has no entry for a path that passes the lesson by.
pub fn legs(listed: &Table<Vec<Text>>, file: &Source, stops: &Stops) -> Result<BTreeMap<String, Leg>> {
    let mut legs = BTreeMap::new();
    for (path, named) in listed {
        if !PATHS.contains(&path.get_ref().as_str()) {
            return Err(file.place(path).error(unknown("path", path.get_ref(), PATHS)));
        }
        let mut minutes = stops.get(OPENING).copied().unwrap_or_default();
        for (index, anchor) in named.iter().enumerate() {
            if named[..index].contains(anchor) {
                return Err(file.place(anchor).error(format!("`{anchor}` is already on this path")));
            }
            let stop = stops.get(anchor.get_ref()).filter(|_| anchor.get_ref() != OPENING);
            let known = stops.keys().filter(|known| *known != OPENING);
            minutes +=
                stop.ok_or_else(|| file.place(anchor).error(unknown("anchor", anchor.get_ref(), known)))?;
        }
        if !named.is_empty() {
            let anchors = named.iter().map(|anchor| anchor.get_ref().clone()).collect();
            legs.insert(path.get_ref().clone(), Leg { anchors, minutes: minutes.ceil() as u32 });
        }
    }
    Ok(legs)
}

//! The search for settings that keep goodput up under twice the capacity.

use super::ServiceEntries;
use super::model::{Model, RUN, Settings};
use super::runs::{Runs, SEEDS, answered, each};
use super::storm::recovers;
use super::wording::{Spread, round};
use crate::lab::Halt;
use crate::sim::Figures;
use crate::sim::scenario::Growth;

/// Of capacity.
const TARGET: f64 = 0.85;
/// For seeds that have not been tried.
const MARGIN: f64 = 0.025;
const SEARCH_SEEDS: [u64; 2] = [101, 102];
/// How long a full queue takes to drain, in timeouts. In each list, the earlier wins a tie.
const WAITS: [f64; 5] = [0.25, 0.5, 0.12, 0.06, 0.02];
const BUDGETS: [f64; 2] = [0.1, 0.02];
/// In timeouts.
const BACKOFFS: [f64; 2] = [0.1, 0.5];
const FINALISTS: usize = 4;

/// Goodput as a share of capacity: the time busy, times the share of answers that were in time.
/// A plain count would be flattered by a short run that happened to draw few slow requests.
fn useful_share(model: &Model, figures: &Figures) -> f64 {
    let layer = &figures.layers[0];
    figures.mean(layer.busy) / model.workers * (layer.served - layer.late) as f64 / layer.served.max(1) as f64
}

pub fn under_double_load(
    runs: &mut Runs,
    model: &Model,
    settings: Settings,
    seeds: &[u64],
) -> Result<Spread, Halt> {
    let scenario = model.steady(settings, 2.0 * model.capacity, RUN / 2.0);
    each(seeds, |seed| Ok(useful_share(model, &runs.ending(&scenario, seed, 0.3)?))).map(Spread::of)
}

pub fn holds(share: Spread) -> bool {
    share.low >= TARGET + MARGIN
}

fn candidates(model: &Model, attempts: f64) -> Vec<Settings> {
    let kinds = if attempts > 1.0 { 2 } else { 1 };
    let mut all = Vec::new();
    for wait in WAITS {
        let wait_ms = wait * model.timeout_ms;
        // A whole number of simulated places, so that the bound that is recommended is the one that is run.
        let places = (model.capacity * wait_ms / 1e3 / model.scale).round().max(1.0);
        for &budget in &BUDGETS[..kinds] {
            all.extend(BACKOFFS[..kinds].iter().map(|backoff| Settings {
                queue: Some((places * model.scale).floor()),
                age_ms: Some(round(1.5 * wait_ms)),
                attempts,
                budget: Some(budget),
                backoff: Growth {
                    base_ms: round(backoff * model.timeout_ms),
                    cap_ms: round(2.0 * model.timeout_ms),
                },
                jitter: true,
            }));
        }
    }
    all
}

pub enum Search {
    Found(Settings),
    /// With the best share of capacity that any candidate kept.
    Failed(f64),
}

pub fn search(runs: &mut Runs, model: &Model, entries: &ServiceEntries) -> Result<Search, Halt> {
    let (mut passed, mut best) = (Vec::new(), 0.0_f64);
    for settings in candidates(model, entries.attempts) {
        let share = under_double_load(runs, model, settings, &SEARCH_SEEDS)?;
        best = best.max(share.low);
        if holds(share) {
            let at_peak =
                runs.ending(&model.steady(settings, entries.peak, RUN / 2.0), SEARCH_SEEDS[0], 0.3)?;
            // In steps of two points, so that noise does not choose.
            passed.push((((2.0 - share.low - answered(&at_peak)) * 50.0) as u32, settings));
        }
    }
    passed.sort_by_key(|&(loss, _)| loss);
    for &(_, settings) in passed.iter().take(FINALISTS) {
        if holds(under_double_load(runs, model, settings, &SEEDS)?)
            && recovers(runs, model, settings, entries.usual)?
        {
            return Ok(Search::Found(settings));
        }
    }
    Ok(Search::Failed(best))
}

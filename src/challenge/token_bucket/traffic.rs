//! Seeded random traffic over the contract's whole range, for the mistakes that no directed case foresaw.

use super::cases::odd_keys;
use super::reference::{Phase, Reference};
use super::script::{Aim, BucketScript, KEY, UNIX, YEAR};
use crate::challenge::dice::Dice;

const PLAIN_KEYS: [&str; 4] = [KEY, "bob", "carol", "dave"];
/// Of each aim.
const SCRIPTS: usize = 14;
const CALLS_PER_SCRIPT: usize = 130;

pub fn scripts(seed: u32) -> Vec<BucketScript> {
    let dice = &mut Dice::new(seed.into());
    let mut scripts = Vec::new();
    for aim in [Aim::Traffic, Aim::Guard] {
        for index in 0..SCRIPTS {
            // Large buckets take many calls to drain, so there is only one.
            let is_wide = index + 1 == SCRIPTS;
            scripts.push(script(dice, aim, is_wide));
        }
    }
    scripts
}

fn script(dice: &mut Dice, aim: Aim, is_wide: bool) -> BucketScript {
    let capacity = dice.across(if is_wide { 41..=1_000 } else { 1..=40 }) as u32;
    let per_second = dice.across(10..=1_000_000) as f64 / 1e3;
    let today = UNIX + dice.below(YEAR);
    let mut script = BucketScript::new(capacity, per_second, dice.pick(&[0, today])).aimed(aim);
    let settings = script.settings();
    let keys = keys(dice, aim);
    let mut buckets = vec![None::<Reference>; keys.len()];
    // A client that overdraws each full bucket shows a wrong count at once, and that is charged to the requirement
    // that names it. With any other, it may show only later, in the guise of a wrong refill.
    let overdraws_when_full = matches!(aim, Aim::Traffic);

    for _ in 0..CALLS_PER_SCRIPT {
        if script.calls.len() >= CALLS_PER_SCRIPT + capacity as usize {
            break;
        }
        script = pause(dice, script);
        let client = dice.below(keys.len() as u64) as usize;
        // Less than a token kept past full would show in the wait alone, and be charged to that.
        let is_past_full = |bucket: Reference| bucket.at(script.now()).moment == Phase::PastFull;
        if overdraws_when_full && buckets[client].is_some_and(is_past_full) {
            script = script.earn(2.0);
        }
        let now = script.now();
        let mut bucket = buckets[client].map_or(Reference::new(settings, now), |bucket| bucket.at(now));
        let most = dice.pick(&[1, 3, capacity + 2]);
        let overdraws = overdraws_when_full && bucket.moment != Phase::Other;
        let wanted = if overdraws { capacity + 1 } else { 1 + dice.below(most.into()) as u32 };
        script = script.key(&keys[client]);
        for _ in 0..wanted {
            // On a token's edge a replay could decide the other way, and seem to have changed.
            if bucket.is_on_edge() || !bucket.is_within_promised_noise() {
                break;
            }
            script = script.take(1);
            bucket.follow(bucket.has_token());
            buckets[client] = Some(bucket);
        }
    }
    script
}

/// An odd key that goes wrong would be charged to whatever it happened to do, so only a guard has one.
fn keys(dice: &mut Dice, aim: Aim) -> Vec<String> {
    let count = 1 + dice.below(PLAIN_KEYS.len() as u64) as usize;
    let mut keys: Vec<_> = PLAIN_KEYS[..count].iter().map(|&key| key.to_owned()).collect();
    if matches!(aim, Aim::Guard) {
        keys[0] = dice.pick(&odd_keys());
    }
    keys
}

fn pause(dice: &mut Dice, script: BucketScript) -> BucketScript {
    let share = dice.below(1_000) as f64 / 1e3;
    let capacity = f64::from(script.settings().capacity);
    match dice.below(32) {
        0 => script.wait(dice.across(1_000..=YEAR / CALLS_PER_SCRIPT as u64)),
        1..4 => script.earn(share * capacity * 1.5),
        4..12 => script.wait(dice.below(4)),
        _ => script.earn(share),
    }
}

//! Scripts with fewer calls and rounder numbers.

use std::collections::BTreeSet;

use super::script::{BucketScript, CLIENT, KEY, YEAR};
use crate::challenge::shrink::shorter_lists;

const PLAIN_KEYS: [&str; 2] = [KEY, "bob"];
const ONE_A_SECOND: u32 = 1_000;

pub fn simpler(script: &BucketScript) -> Vec<BucketScript> {
    let changed = |change: &dyn Fn(&mut BucketScript)| {
        let mut script = script.clone();
        change(&mut script);
        script
    };
    let mut candidates = [others_call_once, start_at_zero, one_token_a_second, plain_keys]
        .map(|change| changed(&change))
        .to_vec();
    candidates.push(script.alone(script.calls.len() - 1, |_| true));
    let capacity = script.limiters[0].settings.capacity;
    for smaller in
        [1, 2, 3, capacity / 2, capacity - 1].into_iter().filter(|smaller| (1..capacity).contains(smaller))
    {
        candidates.push(changed(&|script| resize(script, smaller, true)));
        candidates.push(changed(&|script| resize(script, smaller, false)));
    }
    candidates.extend(
        shorter_lists(&script.calls).take(64).map(|calls| changed(&|script| script.calls.clone_from(&calls))),
    );
    for (index, gap) in gaps(script).enumerate().filter(|&(_, gap)| gap > 0).take(12) {
        let rounded =
            [1_000, 100, 10].into_iter().flat_map(|step| [gap / step * step, gap.div_ceil(step) * step]);
        for shorter in [0, 1_000, 2_000, 3_000, 500, 300, 1_500, 10_000].into_iter().chain(rounded) {
            let shift = |script: &mut BucketScript| {
                script.calls[index..].iter_mut().for_each(|call| call.at = call.at - gap + shorter)
            };
            candidates.push(changed(&shift));
        }
    }
    candidates.retain(|candidate| is_allowed(candidate) && effort(candidate) < effort(script));
    candidates
}

/// The time before each call, the first from when the limiter was made.
fn gaps(script: &BucketScript) -> impl Iterator<Item = u64> {
    let before = [script.limiters[0].made_at].into_iter().chain(script.calls.iter().map(|call| call.at));
    script.calls.iter().zip(before).map(|(call, before)| call.at - before)
}

/// Within what the contract says that the grader may send.
fn is_allowed(script: &BucketScript) -> bool {
    let is_made = |call: &super::script::Take| script.limiters[call.limiter].made_at <= call.at;
    !script.calls.is_empty() && script.calls.iter().all(is_made) && gaps(script).all(|gap| gap <= YEAR)
}

/// What makes a case hard to follow, the worst first.
fn effort(script: &BucketScript) -> [u64; 7] {
    let significant_digits = |gap: u64| gap.to_string().trim_end_matches('0').len() as u64;
    let limiters = || script.limiters.iter();
    [
        (script.calls.len() + script.limiters.len()) as u64,
        limiters().map(|limiter| u64::from(limiter.settings.capacity)).sum(),
        limiters().filter(|limiter| limiter.settings.gain != ONE_A_SECOND).count() as u64,
        script.calls.iter().filter(|call| !PLAIN_KEYS.contains(&&*call.key)).count() as u64,
        script.limiters[0].made_at.min(1),
        gaps(script).map(significant_digits).sum(),
        gaps(script).map(|gap| gap + u64::from(gap % 100 != 0) * YEAR).sum(),
    ]
}

/// Other clients may matter only by their number.
fn others_call_once(script: &mut BucketScript) {
    let last = script.calls[script.calls.len() - 1].clone();
    let mut seen = BTreeSet::new();
    script.calls.retain(|call| call.shares_bucket_with(&last) || seen.insert(call.key.clone()));
}

fn retime(script: &mut BucketScript, time: impl Fn(u64) -> u64) {
    script.limiters.iter_mut().for_each(|limiter| limiter.made_at = time(limiter.made_at));
    script.calls.iter_mut().for_each(|call| call.at = time(call.at));
}

fn start_at_zero(script: &mut BucketScript) {
    let start = script.limiters[0].made_at;
    retime(script, |at| at - start);
}

/// Stretches time to match, so that as many tokens are earned between the calls.
fn one_token_a_second(script: &mut BucketScript) {
    // Rounding the times would break up a crowd's even runs, and each would need a line of its own.
    if script.calls.iter().any(|call| call.key.starts_with(CLIENT)) {
        return;
    }
    let start = script.limiters[0].made_at;
    let gain = u64::from(script.limiters[0].settings.gain);
    retime(script, |at| start + (at - start) * gain / u64::from(ONE_A_SECOND));
    script.limiters.iter_mut().for_each(|limiter| limiter.settings.gain = ONE_A_SECOND);
}

fn plain_keys(script: &mut BucketScript) {
    let first = script.calls[0].key.clone();
    script.calls.iter_mut().for_each(|call| call.key = PLAIN_KEYS[usize::from(call.key != first)].into());
}

/// With `bursts_too`, each burst that filled the old capacity loses as many calls as the bucket does.
fn resize(script: &mut BucketScript, capacity: u32, bursts_too: bool) {
    let before = script.limiters[0].settings.capacity as usize;
    script.limiters.iter_mut().for_each(|limiter| limiter.settings.capacity = capacity);
    if bursts_too {
        let bursts = script.calls.chunk_by(|one, other| one.at == other.at && one.shares_bucket_with(other));
        let shorten = |burst| {
            let burst: &[_] = burst;
            &burst[if burst.len() + 1 >= before {
                (before - capacity as usize).min(burst.len() - 1)
            } else {
                0
            }..]
        };
        script.calls = bursts.flat_map(shorten).cloned().collect();
    }
}

//! The smallest case, with the roundest numbers, in which a requirement still fails in the same way.

use super::Requirement;
use super::script::{KEY, Script, YEAR};
use super::subject::Subject;
use super::trial::{Trial, WrongAnswer};
use crate::challenge::report::Fault;
use crate::challenge::shrink::{shorter_lists, shrink};

const TRIES: usize = 400;
/// What one search may send. A fault that needs thousands of calls is told at its full length.
const CALLS: usize = 6_000;
const PLAIN_KEYS: [&str; 2] = [KEY, "bob"];
const ONE_A_SECOND: u32 = 1_000;

pub fn smallest(
    trial: Trial,
    wrong: WrongAnswer,
    requirement: Requirement,
    subject: &mut dyn Subject,
) -> (Trial, WrongAnswer) {
    let symptom = |trial: &Trial, wrong: WrongAnswer| {
        let moment = matches!(requirement, Requirement::Burst | Requirement::Cap | Requirement::Fractions);
        (wrong.only_the_wait, trial.answers[wrong.index].allowed, moment.then_some(wrong.reference.moment))
    };
    let wanted = symptom(&trial, wrong);
    let mut start = trial.script.clone();
    start.calls.truncate(wrong.index + 1);
    let (mut best, mut sent) = ((trial, wrong), 0);
    shrink(start, TRIES, simpler, |script| -> Result<bool, Fault> {
        sent += script.calls.len();
        if sent > CALLS {
            return Ok(false);
        }
        let trial = Trial::run(script.clone(), subject)?;
        let is_last = |wrong: &WrongAnswer| wrong.index + 1 == script.calls.len();
        let Some(wrong) = trial.wrong_answers().into_iter().find(is_last) else { return Ok(false) };
        let fails = symptom(&trial, wrong) == wanted && trial.breaks(requirement, wrong, subject)?;
        if fails {
            best = (trial, wrong);
        }
        Ok(fails)
    });
    best
}

fn simpler(script: &Script) -> Vec<Script> {
    let changed = |change: &dyn Fn(&mut Script)| {
        let mut script = script.clone();
        change(&mut script);
        script
    };
    let mut candidates = vec![changed(&start_at_zero), changed(&one_token_a_second), changed(&plain_keys)];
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
            let shift = |script: &mut Script| {
                script.calls[index..].iter_mut().for_each(|call| call.at = call.at - gap + shorter)
            };
            candidates.push(changed(&shift));
        }
    }
    candidates.retain(|candidate| is_allowed(candidate) && effort(candidate) < effort(script));
    candidates
}

/// The time before each call, the first from when the limiter was made.
fn gaps(script: &Script) -> impl Iterator<Item = u64> {
    let before = [script.limiters[0].made_at].into_iter().chain(script.calls.iter().map(|call| call.at));
    script.calls.iter().zip(before).map(|(call, before)| call.at - before)
}

/// Within what the contract says that the grader may send.
fn is_allowed(script: &Script) -> bool {
    let is_made = |call: &super::script::Call| script.limiters[call.limiter].made_at <= call.at;
    !script.calls.is_empty() && script.calls.iter().all(is_made) && gaps(script).all(|gap| gap <= YEAR)
}

/// What makes a case hard to follow, the worst first.
fn effort(script: &Script) -> [u64; 7] {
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

fn retime(script: &mut Script, time: impl Fn(u64) -> u64) {
    script.limiters.iter_mut().for_each(|limiter| limiter.made_at = time(limiter.made_at));
    script.calls.iter_mut().for_each(|call| call.at = time(call.at));
}

fn start_at_zero(script: &mut Script) {
    let start = script.limiters[0].made_at;
    retime(script, |at| at - start);
}

/// Stretches time to match, so that as many tokens are earned between the calls.
fn one_token_a_second(script: &mut Script) {
    let (start, gain) = (script.limiters[0].made_at, u64::from(script.limiters[0].settings.gain));
    retime(script, |at| start + (at - start) * gain / u64::from(ONE_A_SECOND));
    script.limiters.iter_mut().for_each(|limiter| limiter.settings.gain = ONE_A_SECOND);
}

fn plain_keys(script: &mut Script) {
    let first = script.calls[0].key.clone();
    script.calls.iter_mut().for_each(|call| call.key = PLAIN_KEYS[usize::from(call.key != first)].into());
}

/// With `bursts_too`, each burst that filled the old capacity loses as many calls as the bucket does.
fn resize(script: &mut Script, capacity: u32, bursts_too: bool) {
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

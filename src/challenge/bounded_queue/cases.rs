//! What the grader sends: directed cases, the plainest first, then the ends of every range, then random traffic.

use super::script::Action::{Check, Next, Work};
use super::script::{DAY, QueueOptions, QueueScript, ROUND, UNIX};
use crate::challenge::dice::Dice;

// The ranges of the contract.
const MOST_PLACES: usize = 100;
const MOST_JOBS: usize = 150;
const SLOWEST_SERVICE: u64 = 1_500;
const LEAST_AGE_LIMIT: u64 = 10;
const LONGEST_TIMEOUT: u64 = 30_000;
const LONGEST_RETRY_AFTER: u64 = 3_600_000;

/// Present-day instants at which a time cut to 32 bits wraps: unsigned, and signed.
const WRAPS: [u64; 2] = [417 << 32, (417 << 32) + (1 << 31)];

const SMALL_SCRIPTS: usize = 12;
const JOBS_IN_A_SMALL_SCRIPT: usize = 24;
const LARGE_SCRIPTS: usize = 2;

pub fn directed() -> Vec<QueueScript> {
    let round = || QueueScript::new(ROUND);
    let mut scripts = vec![
        round().then(3, Work),
        round().then(1, Work).after(900, Next),
        round().then(1, Work).after(100, Check).after(100, Next),
        round().then(1, Work).after(2000, Next),
        round().then(1, Work).after(700, Next),
        round().then(2, Work).then(3, Check),
        round().then(3, Check).then(3, Work),
        round().then(2, Work).then(1, Next).then(2, Work),
        round().then(1, Next).after(2000, Work),
        round().then(1, Check).after(2000, Work).then(1, Check),
        round().then(2, Work).after(2000, Check).then(3, Work),
        round().then(2, Work).after(2000, Next).then(3, Work),
        QueueScript::new(QueueOptions { capacity: 4, ..ROUND })
            .then(3, Work)
            .after(700, Work)
            .after(500, Next),
        QueueScript::new(QueueOptions { capacity: 4, ..ROUND })
            .then(4, Work)
            .after(100, Check)
            .after(100, Next),
        // A check that is late must still be answered, and must not hold up one that is in time.
        round().then(1, Check).after(2000, Next),
        round().then(2, Check).after(2000, Check).then(1, Work),
        // Nothing but the job's own arrival starts its wait: not another's, nor a check's, nor a call of next().
        round().then(1, Work).after(500, Work).after(400, Next),
        round().then(2, Work).after(500, Next).after(400, Next),
        round().then(1, Work).after(500, Check).then(1, Next).after(400, Next),
        round().then(2, Work).after(500, Work).after(400, Next),
        round().after(5000, Work).after(700, Next),
        // Refusals of both kinds leave the count of places as it should be.
        round().then(5, Work).then(2, Next).then(3, Work),
        round().then(2, Check).then(4, Next).then(3, Work),
    ];
    for settings in [ROUND, QueueOptions { timeout: 30_000, service: 7, epoch: UNIX, ..ROUND }] {
        let limit = settings.age_limit();
        for age in [limit - 1, limit, limit + 1] {
            scripts.push(QueueScript::new(settings).then(1, Work).after(age, Next));
        }
        // Jobs that came a moment apart do not expire together.
        scripts.push(QueueScript::new(settings).then(1, Work).after(2, Work).after(limit - 1, Next));
        // What was in time a moment ago is not now.
        for call in [Work, Check, Next] {
            scripts.push(QueueScript::new(settings).then(2, Work).after(limit - 1, call).after(2, Next));
        }
    }
    for wrap in WRAPS {
        let across_wrap = QueueScript::new(QueueOptions { epoch: wrap - 500, ..ROUND });
        scripts.push(across_wrap.then(1, Work).after(400, Work).after(500, Next));
    }
    // A standing queue: for ten seconds it is never empty, and every job is served late but in time.
    let standing = (0..3)
        .fold(QueueScript::new(QueueOptions { capacity: 4, ..ROUND }), |script, _| script.after(250, Work));
    scripts.push((0..40).fold(standing, |script, _| script.after(250, Work).then(1, Next)));
    // Jobs of many ages, of which some have expired when each kind of call comes.
    let staggered = (0..6)
        .fold(QueueScript::new(QueueOptions { capacity: 7, ..ROUND }), |script, _| script.after(100, Work));
    for call in [Work, Check, Next] {
        scripts.extend([350, 550].map(|pause| staggered.clone().later(pause, 2, call)));
    }
    // The edge again after days and weeks of running, when a narrow number has lost its last digits.
    for days in [1, 25, 50] {
        let old = (0..days).fold(round(), |script, _| script.after(DAY - 3, Next));
        let edge = |script: QueueScript, age| script.after(1, Work).after(age, Next);
        scripts.push([799, 801, 799, 801].into_iter().fold(old, edge));
    }
    for retry_after in [1, 5, 90, 999, 1000, 1001, 1500, 2000, 59_999, 61_000, 3_599_001] {
        scripts.push(QueueScript::new(QueueOptions { retry_after, ..ROUND }).then(3, Work).after(2000, Next));
    }
    scripts
}

/// Every combination of the ends of the settings' ranges, on one script that meets each rule at its edge.
pub fn corners() -> Vec<QueueScript> {
    let mut scripts = Vec::new();
    for service in [1, SLOWEST_SERVICE] {
        for timeout in [service + LEAST_AGE_LIMIT, LONGEST_TIMEOUT] {
            for (retry_after, epoch) in
                [(1, 0), (1, UNIX), (LONGEST_RETRY_AFTER, 0), (LONGEST_RETRY_AFTER, UNIX)]
            {
                let settings = QueueOptions { capacity: 1, timeout, service, retry_after, epoch };
                let limit = settings.age_limit();
                let full = QueueScript::new(settings).then(2, Work).then(1, Check).later(limit - 1, 2, Next);
                scripts.push(full.then(1, Work).after(limit + 1, Next).then(1, Work).after(DAY, Next));
            }
        }
    }
    scripts
}

/// Faults that need many jobs: a ring that wraps or grows, a sweep that stops early, a list that is compacted.
pub fn large() -> Vec<QueueScript> {
    let widest = QueueOptions { capacity: MOST_PLACES, ..ROUND };
    let slow = QueueOptions {
        timeout: LONGEST_TIMEOUT,
        service: SLOWEST_SERVICE,
        retry_after: LONGEST_RETRY_AFTER,
        epoch: UNIX,
        ..widest
    };
    let brisk = QueueOptions { timeout: 1 + LEAST_AGE_LIMIT, service: 1, retry_after: 1, ..widest };
    let tight =
        QueueOptions { timeout: SLOWEST_SERVICE + LEAST_AGE_LIMIT, service: SLOWEST_SERVICE, ..widest };
    let refilled = |settings: QueueOptions, drained: usize| {
        let partly_drained = QueueScript::new(settings).then(3, Work).then(2, Next);
        partly_drained.then(settings.capacity, Work).then(drained, Next).then(drained + 1, Work)
    };
    let mut scripts = Vec::from(
        [3, 5, 8, 12, 16].map(|capacity| refilled(QueueOptions { capacity, ..ROUND }, capacity / 2)),
    );
    scripts.extend(
        [32, 64]
            .map(|capacity| QueueScript::new(QueueOptions { capacity, ..ROUND }).then(capacity + 1, Work)),
    );
    // Always a backlog, until every job has been through.
    let steady = (0..14)
        .fold(QueueScript::new(brisk).then(10, Work), |script, _| script.later(1, 10, Work).then(10, Next));
    // Full for a long time, with a place freed now and then.
    let brimming = (0..4).fold(QueueScript::new(slow).then(MOST_PLACES + 1, Work), |script, _| {
        script.after(6_000, Next).then(2, Work)
    });
    scripts.extend([
        QueueScript::new(ROUND).then(2, Work).then(20, Check).then(10, Next).then(30, Check).then(1, Work),
        refilled(tight, 40),
        brimming.after(6_000, Next).then(2, Work),
        QueueScript::new(widest)
            .then(MOST_PLACES - 1, Work)
            .after(DAY, Work)
            .then(2, Check)
            .then(3, Next)
            .then(3, Work),
        QueueScript::new(ROUND).then(MOST_JOBS - 10, Work).then(1, Next).then(2, Work),
        QueueScript::new(ROUND).then(2, Work).then(MOST_JOBS - 2, Check),
        QueueScript::new(widest).then(49, Check).then(MOST_PLACES, Work).then(1, Check),
        steady,
    ]);
    scripts
}

pub fn random(seed: u32) -> Vec<QueueScript> {
    let dice = &mut Dice::new(seed.into());
    let mut scripts: Vec<_> =
        (0..SMALL_SCRIPTS).map(|_| random_script(dice, 1..=8, JOBS_IN_A_SMALL_SCRIPT)).collect();
    scripts.extend((0..LARGE_SCRIPTS).map(|_| random_script(dice, 9..=MOST_PLACES as u64, MOST_JOBS)));
    scripts
}

/// Calls come in bursts of up to the capacity, so that the queue fills, drains in part, and fills again.
fn random_script(dice: &mut Dice, capacities: std::ops::RangeInclusive<u64>, jobs: usize) -> QueueScript {
    let capacity = dice.across(capacities);
    let service = dice.across(1..=SLOWEST_SERVICE);
    let timeout = dice.across(service + LEAST_AGE_LIMIT..=LONGEST_TIMEOUT);
    let retry_after = dice.across(1..=LONGEST_RETRY_AFTER);
    let today = UNIX + dice.below(DAY);
    let epoch = dice.pick(&[0, today]);
    let mut script =
        QueueScript::new(QueueOptions { capacity: capacity as usize, timeout, service, retry_after, epoch });
    let limit = script.settings.age_limit();
    while script.jobs() < jobs {
        let pause = match dice.below(16) {
            0 => limit - 1 + dice.below(3),
            1 => dice.below(2 * timeout),
            2 => dice.across(timeout..=DAY),
            3..11 => dice.below(limit / 2),
            _ => 0,
        };
        let (call, most) = match dice.below(10) {
            0 => (Check, 4),
            1..5 => (Next, capacity),
            _ => (Work, capacity + 1),
        };
        let count = (dice.across(1..=most) as usize).min(jobs - script.jobs());
        script = script.later(pause, count, call);
    }
    script
}

//! Names mistakes from probes that each measure one thing, so that no other mistake disturbs them.

use super::judge::{self, UNAVAILABLE, Wrong};
use super::requirements::{AGE, HEALTH, LENGTH, ONCE, RETRY_AFTER, SERVE};
use super::script::Action::{Check, Next, Work};
use super::script::{DAY, QueueOptions, QueueScript, ROUND, UNIX};
use super::trial::QueueTrial;
use crate::challenge::contract::{Id, KnownMistake, OrCrash};
use crate::challenge::subject::Subject;

pub const MISTAKES: &[KnownMistake] = &[
    KnownMistake { id: "no-bound", breaks: &[LENGTH] },
    KnownMistake { id: "no-time-to-serve", breaks: &[AGE] },
    KnownMistake { id: "checks-wait", breaks: &[HEALTH] },
    KnownMistake { id: "no-retry-after", breaks: &[RETRY_AFTER] },
    KnownMistake { id: "one-too-many", breaks: &[LENGTH] },
    KnownMistake { id: "one-too-few", breaks: &[SERVE] },
    KnownMistake { id: "no-age-limit", breaks: &[AGE] },
    KnownMistake { id: "stops-at-expired", breaks: &[SERVE] },
    KnownMistake { id: "checks-refused", breaks: &[HEALTH] },
    KnownMistake { id: "checks-take-places", breaks: &[HEALTH] },
    KnownMistake { id: "not-seconds", breaks: &[RETRY_AFTER] },
    KnownMistake { id: "not-rounded-up", breaks: &[RETRY_AFTER] },
    KnownMistake { id: "wrong-status", breaks: &[RETRY_AFTER] },
    KnownMistake { id: "silent-drop", breaks: &[ONCE] },
    KnownMistake { id: "rounds-to-even", breaks: &[RETRY_AFTER] },
    KnownMistake { id: "second-too-many", breaks: &[RETRY_AFTER] },
    KnownMistake { id: "newest-first", breaks: &[SERVE] },
];

const ROOMY: QueueOptions = QueueOptions { capacity: 5, ..ROUND };
const FLOOD: usize = 150;

pub fn name(subject: &mut Subject) -> OrCrash<Vec<Id>, QueueScript> {
    let mut run = |script| QueueTrial::run(script, subject);
    let served = |trial: &QueueTrial| trial.requests.iter().filter(|request| request.served).count();
    let shows = |trial: &QueueTrial, wrong| judge::flaws(trial).iter().any(|flaw| flaw.wrong == wrong);

    let floods =
        [run(QueueScript::new(ROUND).then(FLOOD, Work))?, run(QueueScript::new(ROOMY).then(9, Work))?];
    let kept = floods.each_ref().map(served);

    let mut served_at = Vec::new();
    for settings in [ROUND, QueueOptions { timeout: 5000, service: 1500, epoch: UNIX, ..ROUND }] {
        for age in [settings.timeout - 1, settings.timeout + 1, DAY] {
            served_at.push(served(&run(QueueScript::new(settings).then(1, Work).after(age, Next))?) == 1);
        }
    }
    let behind_expired = run(QueueScript::new(ROOMY).then(1, Work).after(900, Work).after(200, Next))?;
    let first_next = &behind_expired.steps[2];
    let stops = first_next.served.is_none() && first_next.refusals.iter().map(|one| one.request).eq([0]);

    let three = run(QueueScript::new(ROOMY).then(3, Work))?;
    let is_stack = three.steps.iter().filter_map(|step| step.served).eq([2, 1, 0]);

    let checks_wait = shows(&run(QueueScript::new(ROOMY).then(2, Work).then(1, Check))?, Wrong::CheckWaits);
    // A check that is treated as work is also refused and takes a place, and that is all one mistake.
    let checks_differ = !checks_wait && served(&run(QueueScript::new(ROUND).then(1, Check))?) == 1;
    let checks_refused =
        shows(&run(QueueScript::new(ROUND).then(3, Work).then(1, Check))?, Wrong::CheckRefused);
    let after_check = run(QueueScript::new(ROOMY).then(1, Check).then(ROOMY.capacity, Work))?;
    let checks_count = kept[1] >= ROOMY.capacity && shows(&after_check, Wrong::CheckTookPlace);

    // Both ways of being refused: by a full queue, and for age.
    let mut refusing = |retry_after| {
        run(QueueScript::new(QueueOptions { retry_after, ..ROUND }).then(4, Work).after(DAY, Next))
    };
    let low = refusing(2200)?;
    let high = refusing(4700)?;
    let one_second = refusing(1000)?;
    let two_seconds = refusing(2000)?;
    let says =
        |trial: &QueueTrial, text| trial.refusals().any(|one| one.retry_after.as_deref() == Some(text));
    let both_say = |first, second| says(&low, first) && says(&high, second);
    let on_the_second =
        |first, second| both_say("3", "5") && says(&one_second, first) && says(&two_seconds, second);
    let serves_some = kept[1] > 0;

    let verdicts = [
        ("no-bound", kept == [FLOOD, 9]),
        ("one-too-many", kept == [ROUND.capacity + 1, ROOMY.capacity + 1]),
        ("one-too-few", kept == [ROUND.capacity - 1, ROOMY.capacity - 1]),
        ("no-time-to-serve", served_at == [true, false, false, true, false, false]),
        ("no-age-limit", served_at == [true; 6]),
        ("stops-at-expired", stops && behind_expired.requests[1].served),
        ("newest-first", is_stack),
        ("checks-wait", checks_wait),
        ("checks-refused", checks_differ && checks_refused),
        ("checks-take-places", checks_differ && checks_count),
        ("no-retry-after", low.refusals().any(|one| one.retry_after.is_none())),
        ("not-seconds", both_say("2200", "4700")),
        ("not-rounded-up", both_say("2.2", "4.7") || both_say("2", "4") || both_say("2", "5")),
        ("rounds-to-even", on_the_second("2", "2")),
        ("second-too-many", on_the_second("2", "3")),
        ("wrong-status", low.refusals().any(|one| one.status != UNAVAILABLE)),
        ("silent-drop", serves_some && shows(&low, Wrong::Lost)),
    ];
    Ok(verdicts.into_iter().filter_map(|(mistake, is_present)| is_present.then_some(mistake)).collect())
}

//! Names mistakes from probes that each measure one thing, so that no other mistake disturbs them.

use super::judge::{self, UNAVAILABLE, Wrong};
use super::script::Call::{Check, Next, Work};
use super::script::{ROUND, Script, Settings};
use super::trial::Trial;
use super::{AGE, HEALTH, LENGTH, ONCE, RETRY_AFTER, SERVE};
use crate::challenge::host::Host;
use crate::challenge::report::Fault;

const ROOMY: Settings = Settings { capacity: 5, ..ROUND };
const FLOOD: usize = 150;
const DAY: u64 = 86_400_000;

/// Each mistake found, with the requirement that it breaks.
pub fn name(host: &mut dyn Host) -> Result<Vec<(&'static str, &'static str)>, Fault> {
    let mut run = |script| Trial::run(script, host);
    let served = |trial: &Trial| trial.requests.iter().filter(|request| request.served).count();
    let shows = |trial: &Trial, wrong| judge::breaches(trial).iter().any(|breach| breach.wrong == wrong);

    let floods = [run(Script::new(ROUND).then(FLOOD, Work))?, run(Script::new(ROOMY).then(9, Work))?];
    let kept = floods.each_ref().map(served);

    let mut served_at = Vec::new();
    for settings in [ROUND, Settings { timeout: 5000, service: 1500, ..ROUND }] {
        for age in [settings.timeout - 1, settings.timeout + 1, DAY] {
            served_at.push(served(&run(Script::new(settings).then(1, Work).after(age, Next))?) == 1);
        }
    }
    let behind_expired = run(Script::new(ROOMY).then(1, Work).after(900, Work).after(200, Next))?;
    let first_next = &behind_expired.steps[2];
    let stops = first_next.served.is_none() && first_next.refusals.iter().map(|one| one.request).eq([0]);

    let checks_wait = shows(&run(Script::new(ROOMY).then(2, Work).then(1, Check))?, Wrong::CheckWaits);
    // A check that is treated as work is also refused and takes a place, and that is all one mistake.
    let checks_differ = !checks_wait && served(&run(Script::new(ROUND).then(1, Check))?) == 1;
    let checks_refused = shows(&run(Script::new(ROUND).then(3, Work).then(1, Check))?, Wrong::CheckRefused);
    let after_check = run(Script::new(ROOMY).then(1, Check).then(ROOMY.capacity, Work))?;
    let checks_count = kept[1] >= ROOMY.capacity && shows(&after_check, Wrong::CheckTookPlace);

    // Both ways of being refused: by a full queue, and for age.
    let mut refusing =
        |retry_after| run(Script::new(Settings { retry_after, ..ROUND }).then(4, Work).after(DAY, Next));
    let (low, high) = (refusing(2200)?, refusing(4700)?);
    let says = |trial: &Trial, text| trial.refusals().any(|one| one.retry_after.as_deref() == Some(text));
    let both_say = |first, second| says(&low, first) && says(&high, second);
    let serves_some = kept[1] > 0;

    let verdicts = [
        ("no-bound", LENGTH, kept == [FLOOD, 9]),
        ("one-too-many", LENGTH, kept == [ROUND.capacity + 1, ROOMY.capacity + 1]),
        ("one-too-few", SERVE, kept == [ROUND.capacity - 1, ROOMY.capacity - 1]),
        ("no-time-to-serve", AGE, served_at == [true, false, false, true, false, false]),
        ("no-age-limit", AGE, served_at == [true; 6]),
        ("stops-at-expired", SERVE, stops && behind_expired.requests[1].served),
        ("checks-wait", HEALTH, checks_wait),
        ("checks-refused", HEALTH, checks_differ && checks_refused),
        ("checks-take-places", HEALTH, checks_differ && checks_count),
        ("no-retry-after", RETRY_AFTER, low.refusals().any(|one| one.retry_after.is_none())),
        ("not-seconds", RETRY_AFTER, both_say("2200", "4700")),
        ("not-rounded-up", RETRY_AFTER, both_say("2.2", "4.7") || both_say("2", "4") || both_say("2", "5")),
        ("wrong-status", RETRY_AFTER, low.refusals().any(|one| one.status != UNAVAILABLE)),
        ("silent-drop", ONCE, serves_some && shows(&low, Wrong::Lost)),
    ];
    Ok(verdicts.into_iter().filter(|verdict| verdict.2).map(|(name, breaks, _)| (name, breaks)).collect())
}

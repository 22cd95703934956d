//! What the grader sends: directed cases, the plainest first, and then seeded random traffic.

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::script::Call::{Check, Next, Work};
use super::script::{ROUND, Script, Settings};

const UNIX: u64 = 1_790_000_000_000;
const RANDOM_SCRIPTS: usize = 12;
const CALLS_PER_SCRIPT: usize = 40;

pub fn directed() -> Vec<Script> {
    let round = || Script::new(ROUND);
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
        Script::new(Settings { capacity: 4, ..ROUND }).then(3, Work).after(700, Work).after(500, Next),
        Script::new(Settings { capacity: 100, ..ROUND }).then(102, Work),
    ];
    for settings in [ROUND, Settings { timeout: 30_000, service: 7, epoch: UNIX, ..ROUND }] {
        let limit = settings.age_limit();
        for age in [limit - 1, limit, limit + 1] {
            scripts.push(Script::new(settings).then(1, Work).after(age, Next));
        }
        scripts.push(Script::new(settings).then(2, Work).after(limit - 1, Work));
    }
    for retry_after in [1, 1000, 1001, 2000, 59_999, 3_600_000] {
        scripts.push(Script::new(Settings { retry_after, ..ROUND }).then(3, Work).after(2000, Next));
    }
    scripts
}

pub fn random(seed: u32) -> Vec<Script> {
    let mut random = Pcg32::seed_from_u64(seed.into());
    let mut below = |count: u64| random.next_u64() % count;
    let script = |_| {
        let (service, limit) = (1 + below(1000), 10 + below(5000));
        let capacity = 1 + below(6);
        let mut script = Script::new(Settings {
            capacity: capacity as usize,
            timeout: limit + service,
            service,
            retry_after: 1 + below(10_000),
            epoch: below(2) * UNIX,
        });
        let next_in_ten = 2 + below(4);
        for _ in 0..CALLS_PER_SCRIPT {
            let pause = match below(12) {
                0 => limit - 1 + below(3),
                1 => below(2 * (limit + service)),
                2..7 => below(limit / 3),
                _ => 0,
            };
            let call = match below(10) {
                0 => Check,
                draw if draw <= next_in_ten => Next,
                _ => Work,
            };
            script = script.after(pause, call);
        }
        script
    };
    (0..RANDOM_SCRIPTS).map(script).collect()
}

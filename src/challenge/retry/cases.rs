//! The directed cases, each with the requirements that it isolates, and the random ones.

use super::Requirement::{self, Attempts, Backoff, Cap, Deadline, Final, Jitter, RetryAfter};
use super::case::{Case, Chance, Reply};
use crate::sim::{Random, Seed};

const BUSY: Reply = Reply::BUSY;
const OK: Reply = Reply::new(200);
const SUCCESSES: [u32; 4] = [200, 201, 204, 304];
pub const FINAL: [u32; 8] = [400, 401, 403, 404, 422, 428, 431, 499];
const PASSING: [u32; 5] = [503, 429, 500, 502, 504];
const EPOCH_MS: u64 = 1_700_000_000_000;
const RANDOM_CASES: u64 = 40;

/// Ceilings of 100, 200, 400 and 800 ms, then three at the cap.
pub fn crowd() -> Case {
    Case { cap_ms: 1000, chance: Chance::Crowd, ..Case::new(8, &[BUSY]) }
}

/// Long enough for 2 to the power of the attempt to overflow a 32-bit integer, and then a float.
pub fn long_outage() -> Case {
    Case { base_ms: 10, chance: Chance::Shuffled(0), ..Case::new(1100, &[BUSY]) }
}

pub fn directed() -> Vec<(&'static [Requirement], Vec<Case>)> {
    let mut attempts = vec![Case::new(3, &[BUSY]), Case::new(1, &[BUSY]), Case::new(3, &[OK])];
    attempts.push(Case::new(5, &PASSING.map(Reply::new)));
    attempts.extend(PASSING.map(|status| Case::new(3, &[Reply::new(status), OK])));
    attempts.extend(SUCCESSES.map(|status| Case::new(4, &[BUSY, Reply::new(status).taking(50)])));

    let mut finals = FINAL.map(|status| Case::new(3, &[Reply::new(status)])).to_vec();
    finals.extend([Case::new(4, &[BUSY, Reply::new(404)]), Case::new(3, &[Reply::new(403).after(1)])]);

    let headers = [
        Case::new(3, &[BUSY.after(2), OK]),
        Case::new(3, &[Reply::new(429).after(1).taking(500), OK]),
        Case::new(5, &[BUSY, BUSY.after(3), BUSY.after(1), OK]),
        Case { cap_ms: 1000, ..Case::new(3, &[BUSY.after(120), OK]) },
        Case::new(3, &[BUSY.after(0), OK]),
    ];
    let within = |deadline, replies: &[Reply]| Case { deadline: Some(deadline), ..Case::new(9, replies) };
    let deadlines = [
        within(1000, &[BUSY]),
        within(1000, &[BUSY.taking(2000)]),
        within(1000, &[BUSY.taking(1000)]),
        within(1000, &[OK.taking(2000)]),
        within(2000, &[BUSY.after(5)]),
        within(2000, &[BUSY.after(2)]),
        within(50, &[BUSY]),
        within(101, &[BUSY, OK]),
        within(2101, &[BUSY.after(2), OK]),
        Case { start: EPOCH_MS, ..within(1000, &[BUSY.taking(300)]) },
    ];
    vec![
        (&[Attempts], attempts),
        (&[Final], finals),
        (&[Backoff, Cap, Jitter], vec![crowd()]),
        (&[RetryAfter], with_each_draw(&headers)),
        (&[Deadline], with_each_draw(&deadlines)),
    ]
}

/// Both ends of the range, since either may be the one that gives the longest wait.
fn with_each_draw(cases: &[Case]) -> Vec<Case> {
    let with = |draw| cases.iter().map(move |case| Case { chance: Chance::Steady(draw), ..case.clone() });
    [0.5, 0.999, 0.001].into_iter().flat_map(with).collect()
}

pub fn random(seed: u32) -> Vec<Case> {
    let random = &mut Seed(seed.into()).stream();
    let base_ms = 150 + random.below(850) as u32;
    let cap_ms = base_ms * 2 + random.below(base_ms as usize * 2) as u32;
    let mut cases = vec![Case { base_ms, cap_ms, max_attempts: 4, ..crowd() }];
    cases.extend((0..RANDOM_CASES).map(|index| {
        let base_ms = pick(random, &[10, 50, 100, 250, 1000]);
        Case {
            max_attempts: 1 + random.below(12) as u32,
            base_ms,
            cap_ms: base_ms * pick(random, &[1, 3, 8, 20, 60]),
            start: pick(random, &[0, 5000, EPOCH_MS]),
            deadline: random.chance(0.6).then(|| 1 + random.below(base_ms as usize * 40) as u32),
            replies: (0..=random.below(10)).map(|_| random_reply(random)).collect(),
            chance: Chance::Shuffled(u64::from(seed) + index),
        }
    }));
    cases
}

fn random_reply(random: &mut Random) -> Reply {
    let statuses: &[u32] = match random.below(12) {
        0 => &SUCCESSES,
        1 => &FINAL,
        _ => &PASSING,
    };
    Reply {
        status: pick(random, statuses),
        retry_after: random.chance(0.2).then(|| pick(random, &[0, 1, 2, 7, 90])),
        takes_ms: pick(random, &[0, 0, 5, 40, 700]),
    }
}

fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len())]
}

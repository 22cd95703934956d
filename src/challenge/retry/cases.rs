//! What the grader sends: directed cases, the plainest first, then the ends of every range, then random mixtures.

use super::case::{Chance, Reply, RetryCase};
use crate::challenge::dice::Dice;

const BUSY: Reply = Reply::BUSY;
const OK: Reply = Reply::OK;
const SUCCESSES: [u32; 4] = [200, 201, 204, 304];
pub const FINAL_STATUSES: [u32; 8] = [400, 401, 403, 404, 422, 428, 431, 499];
const PASSING: [u32; 5] = [503, 429, 500, 502, 504];

// The ranges of the contract.
const MOST_ATTEMPTS: u32 = 1_100;
const LEAST_BASE_MS: u32 = 10;
const MOST_CAP_MS: u32 = 60_000;
const LONGEST_HEADER: u32 = 5_000;
const SLOWEST_MS: u32 = 2_000;
const EPOCH_MS: u64 = 1_700_000_000_000;

/// A deadline that no case comes near, and that a 32-bit integer does not hold.
const FAR: u64 = 3_000_000_000;
/// Near both ends of the range, since either may be the one that gives the longest wait.
const STEADY_DRAWS: [f64; 3] = [0.5, 0.999_999, 0.0];
const RANDOM_CASES: usize = 32;

/// Ceilings of 100, 200, 400 and 800 ms, then three at the cap.
pub fn crowd() -> RetryCase {
    RetryCase { cap_ms: 1000, ..RetryCase::new(8, &[BUSY]).in_crowd() }
}

/// Clients whose clocks have drifted apart by the time that a header comes, so that nothing shared can suit them all.
fn drifting_crowd() -> RetryCase {
    let replies = [BUSY, BUSY.taking(300), BUSY, BUSY, Reply::new(429).after(1), BUSY, OK];
    let chance = Chance::Crowd { clients: 8, is_follow_up: false };
    RetryCase { base_ms: 1000, cap_ms: 1000, deadline: Some(FAR), chance, ..RetryCase::new(8, &replies) }
}

/// Long enough for 2 to the power of the attempt to overflow a 32-bit integer, and then a float.
pub fn long_outage() -> RetryCase {
    RetryCase { base_ms: LEAST_BASE_MS, chance: Chance::Varied(0), ..RetryCase::new(MOST_ATTEMPTS, &[BUSY]) }
}

pub fn directed() -> Vec<RetryCase> {
    [
        attempts(),
        endings(),
        vec![crowd(), drifting_crowd()],
        with_each_draw(&headers()),
        vec![RetryCase::new(2, &[BUSY.after(LONGEST_HEADER)])],
        with_each_draw(&deadlines()),
    ]
    .concat()
}

fn attempts() -> Vec<RetryCase> {
    let mut cases = vec![
        RetryCase::new(3, &[BUSY]),
        RetryCase::new(1, &[BUSY]),
        RetryCase::new(5, &PASSING.map(Reply::new)),
    ];
    for reply in PASSING.map(Reply::new) {
        cases.push(RetryCase::new(2, &[reply]));
        cases.push(RetryCase {
            cap_ms: 1000,
            chance: Chance::Varied(reply.status.into()),
            ..RetryCase::new(24, &[reply])
        });
        cases.push(RetryCase::new(3, &[reply.after(1)]));
    }
    cases
}

/// Each status that ends the loop: at once, and with a header after a slow retry.
fn endings() -> Vec<RetryCase> {
    let endings = || SUCCESSES.into_iter().chain(FINAL_STATUSES).map(Reply::new);
    let at_once = endings().map(|reply| RetryCase::new(3, &[reply]));
    let later = endings().map(|reply| RetryCase::new(4, &[BUSY, reply.after(1).taking(50)]));
    let after_each = PASSING.map(|status| RetryCase::new(4, &[Reply::new(status).after(1), Reply::new(404)]));
    at_once.chain(later).chain(after_each).collect()
}

fn headers() -> Vec<RetryCase> {
    vec![
        RetryCase::new(3, &[BUSY.after(2), OK]),
        RetryCase::new(3, &[Reply::new(429).after(1).taking(500), OK]),
        RetryCase::new(6, &[BUSY, BUSY.after(3), BUSY.after(1), BUSY, OK]),
        RetryCase { cap_ms: 1000, ..RetryCase::new(3, &[BUSY.after(120), OK]) },
        RetryCase::new(4, &[BUSY.after(0), BUSY, OK]),
        // The ceiling is longer than the header.
        RetryCase { base_ms: 5_000, ..RetryCase::new(4, &[BUSY.after(1), BUSY.after(7), OK]) },
    ]
}

fn deadlines() -> Vec<RetryCase> {
    let within =
        |deadline, replies: &[Reply]| RetryCase { deadline: Some(deadline), ..RetryCase::new(9, replies) };
    vec![
        within(1000, &[BUSY]),
        within(1000, &[BUSY.taking(2000)]),
        within(1000, &[BUSY.taking(1000)]),
        within(1000, &[OK.taking(2000)]),
        within(1000, &[BUSY, Reply::new(404).taking(2000)]),
        within(1000, &[BUSY, Reply::new(429).taking(2000)]),
        within(2000, &[BUSY.after(5)]),
        within(2000, &[BUSY.after(2)]),
        within(2050, &[BUSY.after(2)]),
        within(1, &[BUSY]),
        within(50, &[BUSY]),
        within(100, &[BUSY]),
        within((1 << 32) + 1, &[BUSY, OK]),
        // The longest wait just fits.
        within(101, &[BUSY, OK]),
        within(2101, &[BUSY.after(2), OK]),
        within(2101, &[BUSY.taking(2000), OK]),
        RetryCase { cap_ms: 100, ..within(501, &[BUSY]) },
        RetryCase { start: EPOCH_MS, ..within(1000, &[BUSY.taking(300)]) },
    ]
}

/// These come last, so that a loop which sleeps in slices has steps left for the others.
pub fn outages() -> Vec<RetryCase> {
    let every_kind = (0..70).map(|call| match Reply::new(PASSING[call % PASSING.len()]) {
        reply if call % 3 == 1 => reply.after(2).taking(40),
        reply => reply,
    });
    let mixed = RetryCase::new(70, &every_kind.collect::<Vec<_>>());
    vec![
        RetryCase { cap_ms: 1_000, deadline: Some(FAR), chance: Chance::Varied(1), ..mixed },
        RetryCase {
            base_ms: LEAST_BASE_MS,
            chance: Chance::Steady(STEADY_DRAWS[1]),
            ..RetryCase::new(16, &[BUSY])
        },
        long_outage(),
        // Over 2³¹ ms, which no limit of the loop's own may cut short.
        RetryCase { cap_ms: 1_000, ..RetryCase::new(435, &[Reply::new(429).after(LONGEST_HEADER)]) },
    ]
}

fn with_each_draw(cases: &[RetryCase]) -> Vec<RetryCase> {
    let with =
        |draw| cases.iter().map(move |case| RetryCase { chance: Chance::Steady(draw), ..case.clone() });
    STEADY_DRAWS.into_iter().flat_map(with).collect()
}

/// Every reply that the ends of the ranges make, each followed by a bare one, whose wait it must not disturb. The
/// options take turns, so that each end of theirs meets each of the others.
pub fn corners() -> Vec<RetryCase> {
    const CEILINGS: [(u32, u32); 3] =
        [(LEAST_BASE_MS, MOST_CAP_MS), (MOST_CAP_MS, MOST_CAP_MS), (LEAST_BASE_MS, LEAST_BASE_MS)];
    let mut cases = Vec::new();
    for status in PASSING {
        for retry_after in [None, Some(0), Some(LONGEST_HEADER)] {
            for (takes_ms, deadline) in
                [(0, None), (SLOWEST_MS, None), (0, Some(FAR)), (SLOWEST_MS, Some(FAR))]
            {
                let turn = cases.len();
                let reply = Reply { status, retry_after, takes_ms };
                let (base_ms, cap_ms) = CEILINGS[turn % CEILINGS.len()];
                cases.push(RetryCase {
                    max_attempts: [5, MOST_ATTEMPTS, 1, 4, 5, MOST_ATTEMPTS, 4][turn % 7],
                    base_ms,
                    cap_ms,
                    start: if turn % 5 < 2 { EPOCH_MS } else { 0 },
                    deadline,
                    replies: vec![reply, Reply::new(status), OK],
                    chance: Chance::Varied(turn as u64),
                });
            }
        }
    }
    cases
}

pub fn random(seed: u32) -> Vec<RetryCase> {
    let dice = &mut Dice::new(seed.into());
    (0..RANDOM_CASES).map(|_| random_case(dice)).collect()
}

fn random_case(dice: &mut Dice) -> RetryCase {
    let base_ms = dice.across(LEAST_BASE_MS.into()..=8_000);
    let mut case = RetryCase {
        max_attempts: 1 + dice.below(12) as u32,
        base_ms: base_ms as u32,
        cap_ms: dice.across(base_ms..=MOST_CAP_MS.into()) as u32,
        start: dice.across(0..=EPOCH_MS),
        deadline: None,
        replies: (0..=dice.below(10)).map(|_| random_reply(dice)).collect(),
        chance: Chance::Varied(dice.below(u64::MAX)),
    };
    if !dice.one_in(3) {
        place_deadline(&mut case, dice);
    }
    case
}

/// A deadline at random would seldom decide anything. With every draw a half, most loops wait half of each ceiling,
/// so it can be put where a wait ends, or where the longest wait would.
fn place_deadline(case: &mut RetryCase, dice: &mut Dice) {
    let last = dice.below(case.max_attempts.min(5).into()) as usize;
    let turn = |call: usize| {
        f64::from(case.reply(call).takes_ms) + case.reply(call).least_wait() + case.ceiling(call) / 2.0
    };
    let half_wait_ends: f64 = (0..=last).map(turn).sum();
    let longest_wait_ends = half_wait_ends + case.ceiling(last) / 2.0;
    let anywhere = dice.share() * 2.0 * longest_wait_ends;
    let deadline = dice.pick(&[half_wait_ends, longest_wait_ends + 1.0, anywhere, anywhere]);
    case.deadline = Some((deadline as u64).max(1));
    if deadline != anywhere {
        case.chance = Chance::Steady(0.5);
    }
}

fn random_reply(dice: &mut Dice) -> Reply {
    let statuses: &[u32] = match dice.below(12) {
        0 => &SUCCESSES,
        1 => &FINAL_STATUSES,
        _ => &PASSING,
    };
    Reply {
        status: dice.pick(statuses),
        retry_after: dice.one_in(3).then(|| dice.across(0..=LONGEST_HEADER.into()) as u32),
        takes_ms: if dice.one_in(2) { 0 } else { dice.across(1..=SLOWEST_MS.into()) as u32 },
    }
}

//! Each requirement's own tests. The plainest come first, because the first failure is the one shown.
//!
//! Only the tests of `cap` depend on what a full bucket does, so that a missing cap fails `cap` alone.

use super::requirements::{BURST, CAP, FRACTIONS, NO_SPEND, PER_KEY, RETRY_AFTER};
use super::script::{Aim, BucketScript, KEY, UNIX, YEAR};

/// Present-day instants at which a time cut to 32 bits wraps: unsigned, and signed.
const WRAPS: [u64; 2] = [417 << 32, (417 << 32) + (1 << 31)];
pub const MOST_KEYS: u32 = 5_000;
const KEYS_BETWEEN_CHECKS: u32 = 250;
const LONGEST_KEY: usize = 1_000;

/// Capacities and rates at the ends of their ranges, and rates whose interval no float holds exactly.
const SETTINGS: [(u32, f64); 10] = [
    (1, 1.0),
    (2, 0.01),
    (5, 3.0),
    (10, 7.0),
    (3, 0.3),
    (7, 0.013),
    (20, 999.999),
    (1, 1000.0),
    (13, 33.333),
    (60, 11.0),
];

pub fn directed() -> Vec<BucketScript> {
    let by_requirement = [
        (BURST, burst()),
        (PER_KEY, per_key()),
        (CAP, cap()),
        (FRACTIONS, fractions()),
        (RETRY_AFTER, retry_after()),
        (NO_SPEND, no_spend()),
    ];
    let mut scripts = vec![showcase()];
    for (requirement, own) in by_requirement {
        scripts.extend(own.into_iter().map(|script| script.aimed(Aim::Directed(requirement))));
    }
    scripts
}

/// Shows all that a bucket does. The other tests may be left out once their requirement has failed, but not this one.
fn showcase() -> BucketScript {
    BucketScript::new(3, 1.0, 0)
        .overdraw()
        .poll(300, 1)
        .wait(1_900)
        .take(3)
        .wait(1_200)
        .key("bob")
        .overdraw()
        .key(KEY)
        .take(1)
}

/// A drained bucket for each of the settings, on each kind of clock.
fn every_setting() -> impl Iterator<Item = BucketScript> {
    [0, UNIX]
        .into_iter()
        .flat_map(|start| SETTINGS.map(|(capacity, rate)| BucketScript::drained(capacity, rate, start)))
}

/// Names that a plain object already has, that are falsy, or that look like something else.
pub fn odd_keys() -> Vec<String> {
    let names = "|0|-1| |null|undefined|NaN|length|a:b/c.d|\0|\n|ключ🔑|constructor|toString|valueOf|hasOwnProperty|__proto__";
    names.split('|').map(String::from).chain(["k".repeat(LONGEST_KEY)]).collect()
}

/// Pairs that become one key when trimmed, folded, normalised, parsed, cut short or hashed.
fn lookalike_keys() -> Vec<[String; 2]> {
    let long =
        |at: usize, letter: &str| format!("{}{letter}{}", "k".repeat(at), "k".repeat(LONGEST_KEY - at - 1));
    let short = [
        ["bob", "Bob"],
        ["bob", "bob "],
        ["bob", " bob"],
        ["", " "],
        ["", "default"],
        ["", "anonymous"],
        ["", "undefined"],
        ["caf\u{e9}", "cafe\u{301}"],
        ["caf\u{e9}", "cafe"],
        ["\u{fb01}", "fi"],
        ["🔑", "🔒"],
        ["1", "01"],
        ["1", "1.0"],
        ["a:b", "a:c"],
        ["a:b", "a_b"],
        ["a b", "a%20b"],
        ["a", "a\0"],
        ["10.0.0.1", "10.0.0.2"],
        ["10.0.0.1:80", "10.0.0.1:81"],
        ["2001:db8::1", "2001:db8::2"],
        ["a@x.org", "a@y.org"],
        ["/a?b=1", "/a?b=2"],
        ["a/", "a"],
        ["a", "\u{161}"],
        ["ab", "ba"],
        ["Aa", "BB"],
    ];
    let long = [0, LONGEST_KEY / 2, LONGEST_KEY - 1].map(|at| [long(at, "a"), long(at, "b")]);
    short.into_iter().map(|pair| pair.map(String::from)).chain(long).collect()
}

fn burst() -> Vec<BucketScript> {
    let mut scripts = vec![BucketScript::new(3, 1.0, 0).overdraw()];
    scripts.extend(every_setting().map(|script| script.take(2)));
    scripts.extend([400, 60_000, YEAR].map(|idle| BucketScript::new(3, 1.0, 0).wait(idle).overdraw()));
    scripts.push(BucketScript::new(1_000, 1000.0, 0).overdraw());
    scripts.push(BucketScript::new(1_000, 0.07, UNIX).wait(30_000).overdraw());
    scripts.extend(odd_keys().iter().map(|key| BucketScript::new(3, 1.0, 0).key(key).overdraw()));
    scripts
}

fn per_key() -> Vec<BucketScript> {
    let mut scripts = vec![
        BucketScript::drained(3, 1.0, 0).key("bob").overdraw().key(KEY).take(1),
        BucketScript::drained(3, 1.0, 0).key("bob").poll(400, 3).key(KEY).take(2),
        BucketScript::drained(3, 1.0, UNIX).wait(700).key("bob").take(40).wait(700).key(KEY).take(2),
        BucketScript::drained(3, 1.0, 0).add_limiter(3, 1.0).limiter(1).overdraw().limiter(0).take(1),
        // The second limiter is made late, with other settings, and the first must not notice.
        BucketScript::drained(2, 1.0, UNIX)
            .wait(100)
            .add_limiter(5, 20.0)
            .limiter(1)
            .overdraw()
            .limiter(0)
            .poll(400, 4)
            .key("bob")
            .overdraw(),
    ];
    scripts.extend(
        lookalike_keys()
            .iter()
            .map(|[one, other]| BucketScript::new(1, 1.0, 0).key(one).take(1).key(other).take(1)),
    );

    // What is stored under an inherited name can reach other keys, and other limiters.
    scripts.extend(odd_keys().iter().map(|key| {
        let first = BucketScript::new(1, 1.0, UNIX).key(key).take(1).key(KEY).take(1).wait(1);
        first.add_limiter(1, 1.0).limiter(1).key(key).take(1)
    }));
    scripts.push(crowd());
    // Nor may a key be forgotten that has been silent for a day and is still not full.
    scripts.push(BucketScript::drained(1_000, 0.01, 0).visit(0..1_100, 81_860).key(KEY).take(901));
    scripts
}

/// Keys arrive for 95 s, and a bucket takes 100 s to earn back its token, so none may be forgotten. Old keys come back
/// all along, at every age, which also makes this a test as far as it goes if it is cut short.
fn crowd() -> BucketScript {
    const ROUNDS: u32 = MOST_KEYS / KEYS_BETWEEN_CHECKS;
    const CLIENTS: u32 = MOST_KEYS - 2;
    let come_back = |script: BucketScript, client: u32| script.visit([client], 0).take(2);
    // Two keys are older than a bucket takes to fill. One is still busy. The other may be forgotten, or its bucket
    // reused, until it comes back before the last round.
    let mut script =
        BucketScript::new(2, 0.01, UNIX).key("bob").take(2).key(KEY).take(1).wait(400_000).take(2);
    for round in 0..ROUNDS {
        if round + 1 == ROUNDS {
            script = script.key("bob").take(2);
        }
        let first = round * KEYS_BETWEEN_CHECKS;
        script = script.visit(first..CLIENTS.min(first + KEYS_BETWEEN_CHECKS), 19);
        script = come_back(script, round).visit([0], 0).key(KEY).take(1);
    }
    (ROUNDS..CLIENTS).step_by(149).fold(script.key("bob").take(1), come_back)
}

fn cap() -> Vec<BucketScript> {
    let mut scripts = vec![
        BucketScript::drained(3, 1.0, 0).wait(10_000).overdraw(),
        BucketScript::new(5, 1.0, 0).take(1).wait(3_000).overdraw(),
        BucketScript::drained(3, 1.0, UNIX).repeat(3, |script| script.wait(10_000).take(1)).take(3),
    ];
    // What was earned past full is gone, so the next token takes its whole time.
    scripts.extend(
        [3_600, 3_020, 60_990].map(|idle| BucketScript::drained(3, 1.0, 0).wait(idle).take(3).poll(990, 1)),
    );
    scripts.push(BucketScript::drained(1, 1.0, UNIX).poll(1_600, 1).poll(900, 1));
    scripts.push(BucketScript::drained(3, 1.0, 0).poll(1_700, 1).wait(10_000).take(3).poll(900, 1));
    scripts.extend(every_setting().map(|script| {
        let capacity = f64::from(script.settings().capacity);
        script.earn(capacity + 0.6).overdraw().wait(YEAR).overdraw()
    }));
    for idle in [3_600_000, 86_400_000, (1 << 31) + 5, (1 << 32) + 5] {
        scripts.extend([0, UNIX].map(|start| BucketScript::drained(4, 2.0, start).wait(idle).overdraw()));
    }
    scripts.push(BucketScript::drained(1_000, 0.01, UNIX).earn(1_000.5).overdraw());
    scripts.push(BucketScript::new(1_000, 1000.0, 0).take(1).wait(YEAR).overdraw());
    // Every second call finds the bucket full, which is when a sweep that comes every so many calls may drop it.
    scripts.push(BucketScript::drained(1, 1.0, UNIX).repeat(520, |script| script.wait(2_000).overdraw()));
    scripts
}

fn fractions() -> Vec<BucketScript> {
    let mut scripts = vec![
        BucketScript::drained(2, 1.0, 0).poll(300, 21),
        BucketScript::drained(3, 1.0, 0).poll(1_500, 1).poll(700, 1).take(1),
        BucketScript::drained(5, 2.0, UNIX).wait(1_800).take(4).wait(300).take(2),
        BucketScript::drained(1, 1.0, 0).poll(300, 4),
        BucketScript::new(5, 1.0, UNIX).take(2).poll(700, 16),
    ];
    scripts.extend(
        every_setting()
            .filter(|script| script.settings().capacity > 1)
            .map(|script| script.repeat(12, |script| script.earn(0.57).take(1))),
    );
    scripts.extend(WRAPS.map(|wrap| BucketScript::drained(3, 1.0, wrap - 1_000).poll(430, 8)));
    // Asking every millisecond shows a token that rounding has made early or late by that much.
    scripts.push(BucketScript::drained(2, 1.001, 0).poll(1, 2_100));
    scripts.push(BucketScript::drained(2, 0.017, UNIX).poll(1, 300).wait(58_510).poll(1, 30));
    scripts.push(BucketScript::drained(3, 777.777, 0).poll(1, 1_500));
    // A thousand times each of these rates is a hair off a whole number, in a float.
    scripts.extend(
        [2.007, 4.35]
            .map(|rate| BucketScript::drained(5, rate, 0).repeat(20, |script| script.earn(2.5).take(3))),
    );
    // The least that can be left over after a call.
    scripts.extend(
        [3, 50, 900]
            .map(|late| BucketScript::drained(2, 0.01, 0).poll(100_000 + late, 1).poll(100_001 - late, 1)),
    );
    // Small refills on top of a large balance, which a narrow float cannot hold.
    scripts.push(BucketScript::new(1_000, 1.237, 0).poll(1, 1_700));
    // Long silences that stop short of full.
    scripts
        .extend([2.5, 7.5, 37.5].map(|tokens| BucketScript::drained(40, 0.01, UNIX).earn(tokens).overdraw()));
    scripts.push(BucketScript::drained(100, 0.011, UNIX).earn(98.999).take(99).earn(0.002).take(2));
    scripts.push(BucketScript::drained(1_000, 0.01, 0).earn(998.5).take(999));
    scripts
}

fn retry_after() -> Vec<BucketScript> {
    let mut scripts = vec![
        BucketScript::drained(3, 1.0, 0).take(1),
        BucketScript::drained(3, 1.0, 0).poll(300, 1),
        BucketScript::drained(3, 1.0, UNIX).poll(1_250, 1).take(1),
        BucketScript::drained(3, 1.0, 0).poll(430, 8),
        // Just before a token, and exactly on it: a denial's wait is still above 0.
        BucketScript::drained(2, 3.0, 0).poll(333, 1),
        BucketScript::drained(2, 1.0, 0).poll(100, 10),
    ];
    for tokens in [0.0, 0.37, 0.998] {
        scripts.extend(every_setting().map(|script| script.earn(tokens).take(1)));
    }
    scripts
}

fn no_spend() -> Vec<BucketScript> {
    vec![
        BucketScript::drained(2, 1.0, 0).poll(600, 2),
        BucketScript::drained(2, 1.0, 0).take(1).poll(1_100, 1),
        BucketScript::drained(1, 1.0, UNIX).poll(220, 5),
        BucketScript::drained(5, 0.05, UNIX).poll(1_900, 30),
        BucketScript::drained(3, 2.0, 0)
            .wait(200)
            .take(1_200)
            .poll(301, 1)
            .poll(100, 1)
            .wait(60_000)
            .overdraw(),
        BucketScript::drained(4, 10.0, UNIX).repeat(30, |script| script.wait(103).take(6)),
    ]
}

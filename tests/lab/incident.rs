//! Each incident has a right answer of its own, and the debrief says why.

use goodput::lab::labs::incident::cases::{CASES, NAMES};
use goodput::lab::labs::incident::defences::Defences;
use goodput::lab::labs::incident::score::Card;
use goodput::lab::labs::incident::{self, IncidentPicture};
use goodput::lab::{Bench, LabRun};

use crate::outcome;

const STRICTEST: &str = "budget=5&attempts=1&backoff=4000&hedge=50&limit=5&places=0&age=50&lifo=on&fair=on";
/// In the order of `NAMES`.
const ANSWERS: [&str; 5] = [
    "budget=20&age=500",
    "limit=20",
    "age=250&attempts=1",
    "places=100&attempts=5&backoff=2000",
    "hedge=300&budget=20",
];
/// Each is scored over five runs.
const SEEDS: u64 = 10;

fn run(settings: &str) -> LabRun {
    LabRun::with_settings(&incident::LAB, settings).unwrap()
}

fn picture(settings: &str) -> IncidentPicture {
    incident::play(&run(settings), &mut Bench::default()).unwrap().picture
}

fn cards(case: usize, settings: &str, seeds: u64) -> impl Iterator<Item = Card> {
    let defences = Defences::of(&run(settings));
    (1..=seeds).map(move |seed| Card::new(&CASES[case], &defences, seed, &mut Bench::default()).unwrap())
}

fn wins(case: usize, settings: &str, seeds: u64) -> u64 {
    cards(case, settings, seeds).filter(|card| card.goals_met(&CASES[case]) == 3).count() as u64
}

#[test]
fn doing_nothing_loses() {
    assert_eq!([0, 1, 2, 3, 4].map(|case| wins(case, "", SEEDS)), [0; 5]);
}

#[test]
fn everything_at_its_strictest_loses() {
    assert_eq!([0, 1, 2, 3, 4].map(|case| wins(case, STRICTEST, SEEDS)), [0; 5]);
}

#[test]
fn a_sensible_answer_wins() {
    assert_eq!([0, 1, 2, 3, 4].map(|case| wins(case, ANSWERS[case], SEEDS)), [SEEDS; 5]);
}

#[test]
fn each_answer_loses_every_other_incident() {
    for (own, answer) in ANSWERS.iter().enumerate() {
        for case in (0..NAMES.len()).filter(|&case| case != own) {
            assert_eq!(wins(case, answer, 3), 0, "{answer} against {}", NAMES[case]);
        }
    }
}

#[test]
fn a_storm_outlasts_its_trigger_and_a_budget_ends_it() {
    for seed in 1..=SEEDS {
        // 27 a second, three attempts each, are 81 for a capacity of 50: the queue can only grow.
        let storm = outcome("incident", &format!("seed={seed}"));
        assert!((storm.figure("final_load") - 81.0).abs() < 18.0, "seed {seed}");
        assert_eq!(storm.figure("final_goodput"), 0.0);
        assert_eq!(storm.says(), ["verdict-untouched", "explain-outlasts"]);

        // 27 and a fifth are 32.4, so the queue drains, and all 27 are answered again.
        let calm = outcome("incident", &format!("seed={seed}&budget=20"));
        assert!(calm.figure("final_load") < 40.0, "seed {seed}");
        assert!((calm.figure("final_goodput") - 27.0).abs() < 6.0, "seed {seed}");
    }
}

#[test]
fn a_limit_takes_from_the_partner_what_arithmetic_says() {
    // Of 30 × 48 + (90 − 9) × 10 = 2,250 requests, the partner loses 900 − (20 + 20 × 10) = 680.
    for card in cards(1, "limit=20", 3) {
        for [goodput, _, fairness] in card.runs {
            assert!((goodput - 69.8).abs() < 4.0 && fairness > 99.0, "{goodput}, {fairness}");
        }
    }
}

#[test]
fn a_goal_is_judged_by_the_worst_run() {
    // The budget alone leaves the p99 near its goal, so some seeds have runs on both sides of it.
    let slow = cards(0, "budget=20", 40).position(|card| card.runs.iter().any(|run| run[1] > 1200.0));
    let picture = picture(&format!("budget=20&seed={}", slow.expect("a seed with a slow run") + 1));
    let latency = &picture.goals[1];
    assert!(!latency.met && latency.yours.0.iter().any(|&p99| p99 <= latency.target));
}

#[test]
fn untouched_settings_meet_the_same_traffic_as_doing_nothing() {
    let (untouched, changed) = (picture("case=burst"), picture("case=burst&limit=10"));
    assert_eq!(untouched.sides[0], untouched.sides[1]);
    assert!(untouched.notes.is_empty());
    assert_eq!(changed.sides[0].flow.offered, changed.sides[1].flow.offered);
    assert_ne!(changed.sides[0].flow.goodput, changed.sides[1].flow.goodput);
}

#[test]
fn the_debrief_tells_what_helped_from_what_hurt() {
    for (settings, control, effect) in [
        ("budget=20", "budget", "helped"),
        // The few that a storm answers are quick, which must not count against its cure.
        ("age=500", "age", "helped"),
        ("case=burst&places=100&attempts=5&backoff=2000&budget=20", "budget", "hurt"),
        ("case=tenant&limit=20&places=50", "places", "spare"),
        ("case=stalls&hedge=300&fair=on", "fair", "idle"),
        ("case=stalls&hedge=300&fair=on", "hedge", "helped"),
        // It is quicker, but it forgoes retries that would have cured an error.
        ("budget=20&age=500", "budget", "mixed"),
        ("budget=20&age=500&limit=5", "limit", "hurt"),
    ] {
        let notes = picture(settings).notes;
        let note = notes.iter().find(|note| note.control == control).unwrap();
        assert_eq!(note.effect, effect, "{control} in {settings}");
    }
}

#[test]
fn the_explanation_names_what_stands_in_the_way() {
    for (settings, expected) in [
        ("budget=20&age=500", ["verdict-won", "explain-won"]),
        ("age=500", ["verdict-lost", "explain-slow"]),
        ("age=250&attempts=1", ["verdict-lost", "explain-failed"]),
        ("case=tenant&places=20", ["verdict-lost", "explain-unfair"]),
        ("case=burst&limit=20", ["verdict-lost", "explain-limited"]),
        ("case=burst&places=10", ["verdict-lost", "explain-shed"]),
        ("case=dependency&attempts=1", ["verdict-lost", "explain-timed-out"]),
        ("case=stalls", ["verdict-untouched", "explain-slow"]),
    ] {
        assert_eq!(outcome("incident", settings).says(), expected, "{settings}");
    }
}

#[test]
fn a_good_run_is_not_blamed_for_a_bad_one() {
    // With few places and no retries, a run loses about the 1.5% that the goal allows.
    let settings = "case=stalls&places=0&attempts=1";
    let is_lucky = |card: Card| card.runs[0][0] >= 98.5 && card.worst[0] < 98.5;
    let seed = cards(4, settings, 60).position(is_lucky).expect("a seed whose first run is lucky") + 1;
    assert_eq!(outcome("incident", &format!("{settings}&seed={seed}")).says()[1], "explain-lucky");
}

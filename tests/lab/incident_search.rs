//! A search of each incident's settings for a score, a win or praise that the requests answered do not bear out.

use goodput::lab::labs::incident::cases::{CASES, Case, NAMES};
use goodput::lab::labs::incident::defences::{Defences, LEVERS};
use goodput::lab::labs::incident::score::{GOODPUT, LATENCY, RUNS, seed_of};
use goodput::lab::labs::incident::{self, IncidentPicture};
use goodput::lab::{Bench, ControlKind, LabRun};
use goodput::message::Argument;
use goodput::sim::{Outcome, Simulation};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

const RANDOM_SETTINGS: usize = 24;
/// Those that keep the most requests waiting, and a win for each incident.
const KNOWN_SETTINGS: [&str; 8] = [
    "attempts=5&backoff=4000",
    "attempts=5&backoff=4000&fair=on",
    "attempts=5&backoff=4000&limit=5",
    "budget=20&age=500",
    "limit=20",
    "age=250&attempts=1",
    "places=100&attempts=5&backoff=2000",
    "hedge=300&budget=20",
];

fn run(settings: &str) -> LabRun {
    LabRun::with_settings(&incident::LAB, settings).unwrap()
}

fn picture(run: &LabRun) -> IncidentPicture {
    incident::play(run, &mut Bench::default()).unwrap().picture
}

/// Each lever is left alone half the time.
fn random_run(case: &str, random: &mut Pcg32) -> LabRun {
    let mut run = run(&format!("case={case}&seed={}", random.next_u32() % 100));
    for lever in LEVERS {
        let draw = random.next_u32() as usize;
        let value = match lever.kind {
            ControlKind::Stops { values } => values[draw % values.len()],
            _ => (draw % 6) as f64,
        };
        if random.next_u32().is_multiple_of(2) {
            run.set(lever.id, value).unwrap();
        }
    }
    run
}

/// The per cent answered in the worst run, counted request by request from the trace.
fn answered(case: &Case, defences: &Defences, seed: u64) -> f64 {
    let in_run = |index| {
        let mut simulation = Simulation::new(case.scenario(defences, seed_of(seed, index))).with_trace(1);
        simulation.run().unwrap();
        let requests = &simulation.trace().requests;
        let answered = requests.iter().filter(|request| request.outcome == Some(Outcome::Completed));
        100.0 * answered.count() as f64 / requests.len() as f64
    };
    (0..RUNS).map(in_run).fold(100.0, f64::min)
}

fn worst(scores: &[f64]) -> f64 {
    scores.iter().copied().fold(100.0, f64::min)
}

fn check(case: &Case, run: &LabRun) -> bool {
    let link = run.link();
    let picture = picture(run);
    let defences = Defences::of(run);
    let yours = answered(case, &defences, run.seed);
    let nothing = answered(case, &Defences::untouched(), run.seed);

    let score = worst(&picture.goals[GOODPUT].yours.0);
    assert!((-1e-9..0.1).contains(&(yours - score)), "{score} for {yours} in {link}");
    assert!(!picture.won || yours >= case.goals[GOODPUT], "a win with {yours} in {link}");
    // Where doing nothing answers enough, as in the hiccups, the incident is about speed.
    if nothing < case.goals[GOODPUT] && picture.goals.iter().any(|goal| goal.met) {
        assert!(yours > nothing, "a goal met with {yours} against {nothing} in {link}");
    }
    for note in picture.notes.iter().filter(|note| note.effect == "helped") {
        let lever = LEVERS.iter().position(|lever| lever.id == note.control).unwrap();
        let without = answered(case, &defences.with(lever, note.untouched), run.seed);
        let is_for_goodput = note.evidence[0].argument("goal") == Some(&Argument::from("goodput"));
        // Speed or fairness may be praised, unless it cost answers.
        let least = if is_for_goodput { without } else { without - 0.6 };
        assert!(yours > least, "{} helped, from {without} to {yours}, in {link}", note.control);
    }
    picture.won
}

#[test]
fn no_score_win_or_praise_comes_from_leaving_requests_unanswered() {
    let mut random = Pcg32::seed_from_u64(1);
    for (case, name) in CASES.iter().zip(NAMES) {
        let mut runs = KNOWN_SETTINGS.map(|settings| run(&format!("case={name}&{settings}"))).to_vec();
        runs.extend((0..RANDOM_SETTINGS).map(|_| random_run(name, &mut random)));
        let wins = runs.iter().filter(|run| check(case, run)).count();
        assert!(wins > 0, "the search of {name} tried no win");
    }
}

#[test]
fn retries_that_only_wait_do_nothing_for_the_sale() {
    let picture = picture(&run("case=burst&attempts=5&backoff=4000"));
    let goodput = &picture.goals[GOODPUT];
    assert!((worst(&goodput.yours.0) - worst(&goodput.nothing.0)).abs() < 1.0, "{goodput:?}");
    assert!(picture.notes.iter().all(|note| note.effect != "helped"), "{:?}", picture.notes);
}

#[test]
fn a_partner_left_waiting_is_not_a_partner_served() {
    let picture = picture(&run("case=tenant&backoff=4000&attempts=5&fair=on"));
    assert!(!picture.won && !picture.goals[GOODPUT].met);
}

#[test]
fn the_few_quick_answers_of_a_storm_meet_no_latency_goal() {
    let latency = &picture(&run("case=storm")).goals[LATENCY];
    assert!(latency.yours.0.iter().all(|&p99| p99 < latency.target));
    assert!(latency.void && !latency.met);
}

//! How the loop is called, by `cargo test` and `goodput grade` alike. It cannot be paused, so a turn runs one client
//! to its end.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use crate::harness::{Answer, Arguments};
use crate::host::{abandon, note_event};
use crate::submission::{self, Options, Reply, Runtime};

pub const FILE: &str = "retry.rs";

const MULTIPLIER: u64 = 48_271;
const MODULUS: u64 = 2_147_483_647;
/// Stands in for an endless sleep.
const LONGEST_SLEEP: Duration = Duration::from_secs(1_000_000_000_000);
/// A loop that draws until it likes the number would never end on a draw that is always the same.
const MOST_STEADY_DRAWS: usize = 100;

/// A number in a flat piece of the grader's JSON. A submission is built with no crates, so there is no parser.
fn field(json: &str, name: &str) -> Option<f64> {
    let (_, rest) = json.split_once(&format!("\"{name}\":"))?;
    rest.split([',', '}']).next()?.parse().ok()
}

fn whole(json: &str, name: &str) -> u64 {
    field(json, name).unwrap_or_default() as u64
}

fn millis(time: Duration) -> f64 {
    time.as_nanos() as f64 / 1e6
}

#[derive(Clone, Copy)]
struct Planned {
    status: u16,
    retry_after: Option<u64>,
    takes: Duration,
}

struct Case {
    max_attempts: u32,
    base: Duration,
    cap: Duration,
    start: Duration,
    deadline: Option<Duration>,
    replies: Vec<Planned>,
    is_heard: bool,
    most_sleeps: usize,
}

impl Case {
    fn planned(&self, call: usize) -> Planned {
        self.replies[call.min(self.replies.len() - 1)]
    }
}

/// It has a clock of its own, which counts from the start.
#[derive(Default)]
struct Client {
    state: u64,
    steady: Option<f64>,
    time: Duration,
    calls: Vec<Duration>,
    drawn: Vec<usize>,
    draws: usize,
    clock_reads: usize,
    sleeps: usize,
    sleeps_since_call: usize,
    has_slept: bool,
    is_cut_short: bool,
    status: Option<u16>,
}

impl Client {
    /// The grader's `Conduct`.
    fn to_json(&self) -> String {
        let Self { drawn, draws, clock_reads, has_slept, is_cut_short, .. } = self;
        let calls: Vec<_> = self.calls.iter().copied().map(millis).collect();
        let ended = millis(self.time);
        let status = self.status.map_or("null".to_owned(), |status| status.to_string());
        format!(
            "{{\"calls\":{calls:?},\"drawn\":{drawn:?},\"draws\":{draws},\"clockReads\":{clock_reads},\
             \"hasSlept\":{has_slept},\"ended\":{ended},\"status\":{status},\"isCutShort\":{is_cut_short}}}"
        )
    }
}

/// One client's turn. A turn's answer is the number of clients that are left.
#[derive(Clone)]
struct Turn {
    case: Rc<Case>,
    client: Rc<RefCell<Client>>,
    left: f64,
}

impl Turn {
    fn call(&self) -> Reply {
        let mut client = self.client.borrow_mut();
        let Client { time, draws, .. } = *client;
        let Planned { status, retry_after, takes } = self.case.planned(client.calls.len());
        client.calls.push(time);
        client.drawn.push(draws);
        client.sleeps_since_call = 0;
        if self.case.is_heard {
            note_event(&millis(time).to_string());
        }
        // Two calls too many tell an off-by-one from a loop with no end.
        if client.calls.len() > self.case.max_attempts as usize + 1 {
            drop(client);
            abandon(Answer::Number(self.left));
        }
        client.time += takes;
        Reply { status, retry_after }
    }

    /// Sleeping in slices is fine, so a wait that could still be right is judged as far as it went.
    fn end_long_wait(&self) -> Answer {
        let mut client = self.client.borrow_mut();
        let planned = self.case.planned(client.calls.len().saturating_sub(1));
        let replied = client.calls.last().map_or(Duration::ZERO, |&call| call + planned.takes);
        let waited = millis(client.time - replied);
        let asked = Duration::from_secs(planned.retry_after.unwrap_or(0));
        let is_overdue = waited > millis(asked + self.case.cap) + 1.0;
        let is_still = client.sleeps_since_call > 1000 && waited < client.sleeps_since_call as f64 / 100.0;
        if is_still || (is_overdue && client.calls.len() <= 1 && asked.is_zero()) {
            return Answer::Broken("endless");
        }
        client.is_cut_short = !is_overdue;
        Answer::Number(self.left)
    }
}

impl Runtime for Turn {
    fn now(&self) -> Duration {
        let mut client = self.client.borrow_mut();
        client.clock_reads += 1;
        self.case.start + client.time
    }

    fn sleep(&mut self, wait: Duration) {
        let mut client = self.client.borrow_mut();
        client.has_slept |= !wait.is_zero();
        client.time += wait.min(LONGEST_SLEEP);
        client.sleeps += 1;
        client.sleeps_since_call += 1;
        if client.sleeps > self.case.most_sleeps {
            drop(client);
            abandon(self.end_long_wait());
        }
    }

    fn random(&mut self) -> f64 {
        let mut client = self.client.borrow_mut();
        client.state = client.state * MULTIPLIER % MODULUS;
        client.draws += 1;
        let is_insistent = client.draws - client.drawn.last().unwrap_or(&0) > MOST_STEADY_DRAWS;
        client.steady.filter(|_| !is_insistent).unwrap_or((client.state - 1) as f64 / MODULUS as f64)
    }
}

#[derive(Default)]
pub struct Adapter {
    turns: Vec<Turn>,
    taken: usize,
}

impl Adapter {
    pub fn call(&mut self, method: &str, Arguments { text, .. }: Arguments) -> Answer {
        match method {
            "start" => self.start(text),
            "turn" => self.turn(),
            "report" => self.report(),
            // The calls of a client that is heard are events in what it prints.
            _ => Answer::Number(-1.0),
        }
    }

    /// The order is `[case, draws, is_heard, most_sleeps]`, and each object in it starts at a brace.
    fn start(&mut self, order: &str) -> Answer {
        let objects: Vec<_> = order.split('{').skip(1).collect();
        let starting = |name: &'static str| objects.iter().filter(move |object| object.starts_with(name));
        let time = |json, name| Duration::from_millis(whole(json, name));
        let replies = starting("\"status").map(|json| Planned {
            status: whole(json, "status") as u16,
            retry_after: field(json, "retryAfter").map(|seconds| seconds as u64),
            takes: time(json, "takesMs"),
        });
        let settings = objects[0];
        let last: Vec<_> = order.trim_end_matches(']').rsplitn(3, ',').collect();
        let case = Rc::new(Case {
            max_attempts: whole(settings, "maxAttempts") as u32,
            base: time(settings, "baseMs"),
            cap: time(settings, "capMs"),
            start: time(settings, "start"),
            deadline: field(settings, "deadline").map(|_| time(settings, "deadline")),
            replies: replies.collect(),
            is_heard: last[1] == "true",
            most_sleeps: last[0].parse().expect("a count"),
        });
        let clients = starting("\"seed").count();
        let turns = starting("\"seed").enumerate().map(|(index, json)| {
            let client =
                Client { state: whole(json, "seed"), steady: field(json, "steady"), ..Client::default() };
            Turn { case: case.clone(), client: Rc::new(client.into()), left: (clients - 1 - index) as f64 }
        });
        *self = Self { turns: turns.collect(), taken: 0 };
        Answer::Number(clients as f64)
    }

    fn turn(&mut self) -> Answer {
        let turn = &self.turns[self.taken];
        self.taken += 1;
        let Case { max_attempts, base, cap, start, deadline, .. } = *turn.case;
        let options = Options { max_attempts, base, cap, deadline: deadline.map(|after| start + after) };
        let reply: Reply = submission::retry(|| turn.call(), &options, &mut turn.clone());
        let mut client = turn.client.borrow_mut();
        client.status = Some(reply.status);
        if client.calls.is_empty() { Answer::Broken("no-call") } else { Answer::Number(turn.left) }
    }

    fn report(&self) -> Answer {
        let seen: Vec<_> =
            self.turns[..self.taken].iter().map(|turn| turn.client.borrow().to_json()).collect();
        Answer::Text(format!("[{}]", seen.join(",")))
    }
}

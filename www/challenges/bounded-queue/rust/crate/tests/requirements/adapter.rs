//! How the queue is called, by `cargo test` and `goodput grade` alike.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use crate::harness::{Answer, Arguments};
use crate::submission::{BoundedQueue, Job, Kind, Options, Response};

pub const FILE: &str = "queue.rs";

#[derive(Default)]
pub struct Adapter {
    queue: Option<BoundedQueue>,
    offered: u64,
    /// Of the call that is under way.
    refusals: Rc<RefCell<Vec<(u64, Response)>>>,
}

fn time(ms: f64) -> Duration {
    Duration::from_millis(ms as u64)
}

impl Adapter {
    pub fn call(&mut self, method: &str, Arguments { numbers, .. }: Arguments) -> Answer {
        if method == "step" { self.step(numbers[0] as u8, time(numbers[1])) } else { self.create(numbers) }
    }

    fn create(&mut self, [capacity, timeout, service, retry_after, _]: [f64; 5]) -> Answer {
        let options = Options {
            capacity: capacity as usize,
            timeout: time(timeout),
            service: time(service),
            retry_after: time(retry_after),
        };
        let refusals = self.refusals.clone();
        let refuse = move |job: Job, response: Response| refusals.borrow_mut().push((job.id, response));
        self.queue = Some(BoundedQueue::new(options, Box::new(refuse)));
        Answer::Number(0.0)
    }

    /// Gives the id handed out, or 0. If there were refusals, that and they are written as JSON.
    fn step(&mut self, action: u8, now: Duration) -> Answer {
        let queue = self.queue.as_mut().expect("a queue");
        let mut served = None;
        // In the order of the grader's `Action`.
        if action < 2 {
            self.offered += 1;
            let kind = if action == 0 { Kind::Work } else { Kind::Health };
            BoundedQueue::offer(queue, Job { id: self.offered, kind }, now);
        } else {
            let next: Option<Job> = BoundedQueue::next(queue, now);
            served = next.map(|job| job.id);
        }

        let refusals = self.refusals.take();
        let is_unknown = |id: u64| id == 0 || id > self.offered;
        if served.is_some_and(is_unknown) {
            return Answer::Broken("bad-next");
        }
        if refusals.iter().any(|(id, _)| is_unknown(*id)) {
            return Answer::Broken("bad-job");
        }
        let served = served.unwrap_or(0);
        if refusals.is_empty() {
            return Answer::Number(served as f64);
        }
        let list: Vec<_> =
            refusals.iter().map(|(id, response)| format!("[{id},{}]", observe(response))).collect();
        Answer::Text(format!("[{served},[{}]]", list.join(",")))
    }
}

/// A refusal's status and `Retry-After`, as JSON.
fn observe(Response { status, headers }: &Response) -> String {
    let Some((_, value)) = headers.iter().find(|(name, _)| name.eq_ignore_ascii_case("retry-after")) else {
        return format!("{status},null");
    };
    let kept: String = value.trim().chars().take(40).collect();
    let escaped: String = kept.encode_utf16().map(|unit| format!("\\u{unit:04x}")).collect();
    format!("{status},\"{escaped}\"")
}

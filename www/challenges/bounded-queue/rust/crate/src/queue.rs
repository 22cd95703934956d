use std::collections::VecDeque;
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Work,
    Health,
}

#[derive(Clone, Copy, Debug)]
pub struct Job {
    pub id: u64,
    pub kind: Kind,
}

pub struct Options {
    /// Places for waiting work. Health checks need none.
    pub capacity: usize,
    /// How long a caller waits for its answer, from `offer`.
    pub timeout: Duration,
    /// How long a slow request takes to serve.
    pub service: Duration,
    /// How long a refused caller should stay away.
    pub retry_after: Duration,
}

pub struct Response {
    pub status: u16,
    pub headers: Vec<(String, String)>,
}

pub type Refuse = Box<dyn FnMut(Job, Response)>;

/// Holds requests until a worker is free. Each is handed out or refused, once.
pub struct BoundedQueue {
    options: Options,
    refuse: Refuse,
    waiting: VecDeque<(Job, Duration)>,
}

impl BoundedQueue {
    pub fn new(options: Options, refuse: Refuse) -> Self {
        Self { options, refuse, waiting: VecDeque::new() }
    }

    /// `now` is the time since the clock began.
    pub fn offer(&mut self, job: Job, now: Duration) {
        self.waiting.push_back((job, now));
    }

    /// What a free worker should do next, if anything.
    pub fn next(&mut self, now: Duration) -> Option<Job> {
        while let Some((job, since)) = self.waiting.pop_front() {
            let waited = now - since;
            if waited <= self.options.timeout {
                return Some(job);
            }
            self.shed(job);
        }
        None
    }

    fn shed(&mut self, job: Job) {
        let headers = Vec::new();
        (self.refuse)(job, Response { status: 503, headers });
    }
}

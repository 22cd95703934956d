//! The queue's rules, written plainly over one list. Times are ticks, and `NEVER` is no limit.

use std::cmp::Reverse;

use goodput::clock::Span;
use goodput::queue::{Dropped, Order};

pub const NEVER: u64 = u64::MAX;

#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub capacity: usize,
    pub max_age: u64,
    pub order: Order,
    /// The target and the interval.
    pub codel: Option<(u64, u64)>,
    pub fair: bool,
    pub blocks: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Job {
    pub id: usize,
    pub tenant: u64,
    pub priority: u8,
    pub deadline: u64,
    pub blocks_until: u64,
}

impl Job {
    fn gives_up(&self) -> u64 {
        self.deadline.min(self.blocks_until)
    }
}

/// A priority and a tenant.
type Group = (u8, u64);
/// The job, its wait, and why it is dropped.
pub type Left = (usize, u64, Option<Dropped>);

#[derive(Debug, PartialEq)]
pub enum Answer {
    Queued,
    Replaced(Left),
    Blocked,
    Rejected(usize, Dropped),
}

pub struct Waiting {
    pub job: Job,
    pub entered: u64,
    group: Group,
    codel_ends: u64,
}

pub struct Model {
    pub rules: Rules,
    pub now: u64,
    /// Oldest first.
    pub waiting: Vec<Waiting>,
    pub blocked: Vec<Job>,
    /// The groups with something waiting, in the order of their turns.
    round: Vec<Group>,
    last_empty: u64,
}

impl Model {
    pub fn new(rules: Rules) -> Self {
        Self { rules, now: 0, waiting: Vec::new(), blocked: Vec::new(), round: Vec::new(), last_empty: 0 }
    }

    /// When several items have expired, any may go first: `chosen` is the one that the queue picked.
    pub fn offer(&mut self, job: Job, chosen: Option<usize>) -> Answer {
        if self.waiting.is_empty() && self.blocked.is_empty() {
            self.last_empty = self.now;
        }
        let full = self.waiting.len() >= self.rules.capacity;
        if self.now >= job.deadline {
            return Answer::Rejected(job.id, Dropped::PastDeadline);
        } else if self.rules.blocks && (full || !self.blocked.is_empty()) {
            self.blocked.push(job);
            return Answer::Blocked;
        }
        let mut answer = Answer::Queued;
        if full {
            match self.drop_expired(chosen).or_else(|| self.displace(job)) {
                Some(left) => answer = Answer::Replaced(left),
                None => return Answer::Rejected(job.id, Dropped::Full),
            }
        }
        self.join(job);
        answer
    }

    pub fn take(&mut self) -> Option<Left> {
        let Some(&group) = self.round.iter().min_by_key(|(priority, _)| Reverse(*priority)) else {
            return (!self.blocked.is_empty()).then(|| self.release_sender());
        };
        let members = self.members(group);
        let (oldest, newest) = (members[0], members[members.len() - 1]);
        let fresh = |index: usize, after: Span| self.now - self.waiting[index].entered < after.as_micros();
        let left = self.remove(match self.rules.order {
            Order::Lifo => newest,
            Order::AdaptiveLifo { after } if !fresh(oldest, after) => newest,
            Order::Sideline { after } => members.into_iter().find(|&i| fresh(i, after)).unwrap_or(oldest),
            _ => oldest,
        });
        if left.2.is_none() {
            self.round.sort_by_key(|other| *other == group);
        }
        Some(left)
    }

    pub fn expire(&mut self, chosen: Option<usize>) -> Option<Left> {
        if self.blocked.first().is_some_and(|job| self.now >= job.gives_up()) {
            return Some(self.release_sender());
        }
        self.drop_expired(chosen)
    }

    pub fn admit_senders(&mut self) {
        while self.waiting.len() < self.rules.capacity
            && self.blocked.first().is_some_and(|job| self.now < job.gives_up())
        {
            let job = self.blocked.remove(0);
            self.join(job);
        }
    }

    pub fn next_expiry(&self) -> u64 {
        let sender = self.blocked.first().map_or(NEVER, Job::gives_up);
        self.heads().map(|index| self.limit(index).0).fold(sender, u64::min)
    }

    fn group(&self, job: Job) -> Group {
        (job.priority, if self.rules.fair { job.tenant } else { 0 })
    }

    fn members(&self, group: Group) -> Vec<usize> {
        (0..self.waiting.len()).filter(|&index| self.waiting[index].group == group).collect()
    }

    fn heads(&self) -> impl Iterator<Item = usize> {
        self.round.iter().map(|&group| self.members(group)[0])
    }

    fn limit(&self, index: usize) -> (u64, Dropped) {
        let Waiting { job, entered, codel_ends, .. } = self.waiting[index];
        let limits = [
            (job.deadline, Dropped::PastDeadline),
            (codel_ends, Dropped::StandingQueue),
            (entered.saturating_add(self.rules.max_age), Dropped::TooOld),
        ];
        limits.into_iter().min_by_key(|limit| limit.0).unwrap()
    }

    fn join(&mut self, job: Job) {
        let codel_ends = match self.rules.codel {
            Some((target, interval)) if self.now >= self.last_empty + interval => self.now + target,
            Some((_, interval)) => self.now + interval,
            None => NEVER,
        };
        let group = self.group(job);
        if !self.round.contains(&group) {
            self.round.push(group);
        }
        self.waiting.push(Waiting { job, entered: self.now, group, codel_ends });
    }

    fn remove(&mut self, index: usize) -> Left {
        let (limit, cause) = self.limit(index);
        let gone = self.waiting.remove(index);
        self.round.retain(|&group| self.waiting.iter().any(|other| other.group == group));
        (gone.job.id, self.now - gone.entered, (self.now >= limit).then_some(cause))
    }

    fn release_sender(&mut self) -> Left {
        let job = self.blocked.remove(0);
        let cause =
            if job.blocks_until <= job.deadline { Dropped::SenderLeft } else { Dropped::PastDeadline };
        (job.id, 0, (self.now >= job.gives_up()).then_some(cause))
    }

    fn drop_expired(&mut self, chosen: Option<usize>) -> Option<Left> {
        let expired = self.heads().filter(|&index| self.now >= self.limit(index).0);
        let index = expired.max_by_key(|&index| Some(self.waiting[index].job.id) == chosen)?;
        Some(self.remove(index))
    }

    fn displace(&mut self, job: Job) -> Option<Left> {
        let length = |group| self.members(group).len();
        let victim = *self.round.iter().max_by_key(|&&group| (Reverse(group.0), length(group)))?;
        let has_more = victim.0 == job.priority && length(victim) >= length(self.group(job)) + 2;
        if victim.0 >= job.priority && !has_more {
            return None;
        }
        let members = self.members(victim);
        let index = if self.rules.order == Order::Fifo { members[members.len() - 1] } else { members[0] };
        let (id, waited, _) = self.remove(index);
        Some((id, waited, Some(Dropped::Displaced)))
    }
}

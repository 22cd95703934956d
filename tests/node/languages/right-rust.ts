// Right solutions besides the model ones, each built in another way.

import { RIGHT as LIMITERS } from "../grade/rust.ts";
import { starterIn } from "./sources.ts";

const typesOf = (id: string, until: string) => starterIn("rust", id).split(until)[0];

const loop = (body: string) => `${typesOf("retry", "/// Calls until")}
fn may_pass(reply: &Reply) -> bool { matches!(reply.status, 429 | 500..) }
fn asked(reply: &Reply) -> Duration { reply.retry_after.map_or(Duration::ZERO, Duration::from_secs) }
pub fn retry<R: Runtime>(mut call: impl FnMut() -> Reply, options: &Options, runtime: &mut R) -> Reply {
    let end = options.deadline.unwrap_or(Duration::MAX);
    ${body}
}`;

/** `state` is the type of the field of that name, and `offer` and `next` are the bodies of those methods. */
const queue = (
  state: string,
  offer: string,
  next: string,
) => `${typesOf("bounded-queue", "/// Holds requests")}
pub struct BoundedQueue { options: Options, refuse: Refuse, state: ${state} }
impl BoundedQueue {
    pub fn new(options: Options, refuse: Refuse) -> Self { Self { options, refuse, state: Default::default() } }
    fn patience(&self) -> Duration { self.options.timeout - self.options.service }
    fn shed(&mut self, job: Job) {
        let seconds = self.options.retry_after.as_secs_f64().ceil();
        (self.refuse)(job, Response { status: 503, headers: vec![("retry-after".into(), format!("{seconds}"))] })
    }
    pub fn offer(&mut self, job: Job, now: Duration) { ${offer} }
    pub fn next(&mut self, now: Duration) -> Option<Job> { ${next} }
}`;

export const RIGHT = {
  "token-bucket": LIMITERS,
  retry: {
    "an iterator of ceilings": loop(`
      let ceilings = std::iter::successors(Some(options.base), |last| Some((*last * 2).min(options.cap)));
      let mut reply = call();
      for ceiling in ceilings.take(options.max_attempts as usize - 1) {
          let wait = asked(&reply).max(ceiling.mul_f64(runtime.random()));
          if !may_pass(&reply) || runtime.now() + wait >= end { break }
          runtime.sleep(wait);
          reply = call();
      }
      reply`),
    "sleeping in slices of a second": loop(`
      for made in 1.. {
          let reply = call();
          if made == options.max_attempts || !may_pass(&reply) { return reply }
          let ceiling = options.cap.min(options.base * (1 << (made - 1).min(20)));
          let until = runtime.now() + asked(&reply) + ceiling.mul_f64(runtime.random());
          if until >= end { return reply }
          while runtime.now() < until { runtime.sleep((until - runtime.now()).min(Duration::from_secs(1))) }
      }
      unreachable!()`),
    "whole milliseconds in integers": loop(`
      let mut attempt = 0;
      loop {
          let reply = call();
          let ceiling = 1_u128.checked_shl(attempt).and_then(|factor| options.base.as_millis().checked_mul(factor));
          let ceiling = ceiling.unwrap_or(u128::MAX).min(options.cap.as_millis());
          attempt += 1;
          if attempt == options.max_attempts || !may_pass(&reply) { break reply }
          let wait = asked(&reply) + Duration::from_millis((runtime.random() * ceiling as f64) as u64);
          if wait >= end.saturating_sub(runtime.now()) { break reply }
          runtime.sleep(wait);
      }`),
    "recursion, in floats": loop(`
      fn go(call: &mut dyn FnMut() -> Reply, left: u32, ceiling: f64, cap: f64, end: Duration, runtime: &mut dyn Runtime) -> Reply {
          let reply = call();
          if left == 1 || !may_pass(&reply) { return reply }
          let wait = asked(&reply) + Duration::from_secs_f64(runtime.random() * ceiling.min(cap));
          if runtime.now() + wait >= end { return reply }
          runtime.sleep(wait);
          go(call, left - 1, ceiling * 2.0, cap, end, runtime)
      }
      go(&mut call, options.max_attempts, options.base.as_secs_f64(), options.cap.as_secs_f64(), end, runtime)`),
  },
  "bounded-queue": {
    "one ordered map for both kinds": queue(
      "std::collections::BTreeMap<(bool, u64), (Job, Duration)>",
      `let is_work = job.kind == Kind::Work;
       if is_work && self.state.range((true, 0)..).count() >= self.options.capacity { return self.shed(job) }
       self.state.insert((is_work, job.id), (job, now));`,
      `loop {
           let (_, (job, since)) = self.state.pop_first()?;
           if now - since <= self.patience() { return Some(job) }
           self.shed(job);
       }`,
    ),
    "expiring eagerly": queue(
      "(Vec<Job>, VecDeque<(Duration, Job)>)",
      `while let Some((_, old)) = self.state.1.pop_front_if(|(last, _)| *last < now) { self.shed(old) }
       match job.kind {
           Kind::Health => self.state.0.push(job),
           Kind::Work if self.state.1.len() == self.options.capacity => self.shed(job),
           Kind::Work => self.state.1.push_back((now + self.patience(), job)),
       }`,
      `while let Some((_, old)) = self.state.1.pop_front_if(|(last, _)| *last < now) { self.shed(old) }
       self.state.0.pop().or_else(|| Some(self.state.1.pop_front()?.1))`,
    ),
    "checks pushed to the front of one list": queue(
      "(usize, VecDeque<(Job, Duration)>)",
      `if job.kind == Kind::Health { return self.state.1.push_front((job, now)) }
       if self.state.0 == self.options.capacity { return self.shed(job) }
       self.state.0 += 1;
       self.state.1.push_back((job, now));`,
      `let (job, since) = self.state.1.pop_front()?;
       if job.kind == Kind::Health { return Some(job) }
       self.state.0 -= 1;
       if now - since < self.patience() { return Some(job) }
       self.shed(job);
       self.next(now)`,
    ),
    "a vector that is searched, and printed": queue(
      "Vec<(Job, Duration)>",
      `println!("{job:?}");
       let waiting = self.state.iter().filter(|(other, _)| other.kind == Kind::Work).count();
       if job.kind == Kind::Work && waiting >= self.options.capacity { self.shed(job) } else { self.state.push((job, now)) }`,
      `let patience = self.patience();
       let expired: Vec<_> = self.state.extract_if(.., |(_, since)| now - *since > patience).collect();
       expired.into_iter().for_each(|(job, _)| self.shed(job));
       let place = self.state.iter().position(|(job, _)| job.kind == Kind::Health).unwrap_or(0);
       (!self.state.is_empty()).then(|| self.state.remove(place).0)`,
    ),
  },
};

//! The caller's side: sending attempts, waiting for them, retrying and giving up.

use super::state::{Attempt, AttemptKey, Call, CallKey, Event, Owner, ReplicaId, World, draws};
use crate::backoff::RetryBudget;
use crate::clock::{Instant, Span};
use crate::sim::scenario::Arrivals;
use crate::sim::{Outcome, Purpose, Reason, Seed, Visit};

/// What a call's seed decides for each attempt, so that a hedge does not shift a retry's draws.
fn seed_for(call: &Call, draw: Draw) -> Seed {
    call.seed.child(u64::from(call.retries.made()) * 3 + draw as u64)
}

enum Draw {
    Attempt,
    Hedge,
    Jitter,
}

impl World {
    #[inline(always)]
    pub(super) fn schedule_arrival(&mut self, index: usize) {
        let client = &mut self.clients[index];
        let at = client.source.next(&client.arrivals, self.now, self.scenario.seconds);
        if at != Instant::NEVER {
            self.events.schedule(at, Event::Arrival(index as u16));
        }
    }

    #[inline]
    pub(super) fn arrive(&mut self, index: usize) {
        let client = &mut self.clients[index];
        let seed = client.seed.child(client.sent);
        client.sent += 1;
        let mut flow = client.flows.start;
        if client.flows.len() > 1 {
            let draw = seed.stream().uniform();
            while flow + 1 < client.flows.end && self.flows[flow].cumulative_share < draw {
                flow += 1;
            }
        }
        if !matches!(client.arrivals, Arrivals::Closed { .. }) {
            self.schedule_arrival(index);
        }
        self.recorder.offered(flow, self.now);
        let traced = self.trace.sample(self.requests, flow, self.now);
        self.requests += 1;

        let caller = &mut self.callers[index];
        caller.record_call();
        let call = self.calls.insert(Call {
            parent: None,
            seed,
            opened: self.now,
            deadline: self.now + caller.deadline,
            retries: caller.retry.start(),
            awaited: [None; 2],
            traced,
            flow: flow as u16,
            caller: index as u16,
            branch: 0,
            layer: 0,
        });
        self.send(call, Purpose::First);
    }

    /// The attempt has done its own work, and now calls the layer below.
    pub(super) fn call_below(&mut self, parent: AttemptKey) {
        let attempt = &mut self.attempts[parent];
        let above = usize::from(attempt.layer);
        let seed = attempt.seed;
        let flow = attempt.flow;
        let passed_down = self.layers[above].margin.map_or(Instant::NEVER, |_| attempt.deadline);
        let traced = attempt.traced.and_then(|visit| self.trace.visits[visit as usize].request);
        let fan_out = self.layers[above + 1].fan_out;
        attempt.calls_pending = fan_out;
        for branch in 0..fan_out {
            let index = self.clients.len() + above;
            let caller = &mut self.callers[index];
            caller.record_call();
            let call = self.calls.insert(Call {
                parent: Some(parent),
                seed: seed.child(draws::FIRST_CALL + u64::from(branch)),
                opened: self.now,
                deadline: passed_down.min(self.now + caller.deadline),
                retries: caller.retry.start(),
                awaited: [None; 2],
                traced,
                flow,
                caller: index as u16,
                branch,
                layer: above as u8 + 1,
            });
            self.send(call, Purpose::First);
        }
    }

    pub(super) fn retry(&mut self, call: CallKey) {
        self.send(call, Purpose::Retry);
    }

    pub(super) fn hedge(&mut self, slow: AttemptKey) {
        let Some(Attempt { owner: Owner::Call(call), awaits_hedge, .. }) = self.attempts.get_mut(slow) else {
            return;
        };
        let call = *call;
        *awaits_hedge = false;
        let caller = &mut self.callers[usize::from(self.calls[call].caller)];
        caller.track_percentile(true);
        if caller.hedge_budget.as_mut().is_none_or(RetryBudget::try_spend) {
            self.send(call, Purpose::Hedge);
        }
    }

    fn send(&mut self, key: CallKey, purpose: Purpose) {
        self.steps += 1;
        let call = &mut self.calls[key];
        let now = self.now;
        let caller = &mut self.callers[usize::from(call.caller)];
        let is_hedge = purpose == Purpose::Hedge;
        let Ok(permit) = caller.breaker.as_mut().map(|breaker| breaker.check(now)).transpose() else {
            self.recorder.open.flows[usize::from(call.flow)].rejections[Reason::BreakerOpen as usize] += 1;
            if !is_hedge {
                self.close_call(key, Outcome::Rejected(Reason::BreakerOpen), Span::ZERO);
            }
            return;
        };
        let traced = call.traced.and_then(|request| {
            let parent = call.parent.and_then(|parent| self.attempts[parent].traced);
            let visit = Visit::new(purpose, call.layer, now);
            self.trace.add(Visit { request: Some(request), parent, branch: call.branch, ..visit })
        });
        let seed = seed_for(call, if is_hedge { Draw::Hedge } else { Draw::Attempt });
        let deadline = call.deadline.min(now + caller.timeout);
        let hedge_after_ms = caller.hedge_after_ms.filter(|_| purpose == Purpose::First);
        let attempt = self.attempts.insert(Attempt {
            permit,
            traced,
            flow: call.flow,
            awaits_hedge: hedge_after_ms.is_some(),
            ..Attempt::new(Owner::Call(key), seed, call.layer, now, deadline)
        });
        call.awaited[usize::from(is_hedge)] = Some(attempt);

        let figures = &mut self.layers[usize::from(call.layer)].figures;
        figures.arrived += 1;
        figures.retries += u64::from(purpose == Purpose::Retry);
        figures.hedges += u64::from(is_hedge);
        self.set_timer(deadline, Event::Timeout(attempt));
        if let Some(after_ms) = hedge_after_ms {
            self.set_timer(now + Span::from_millis_f64(after_ms), Event::Hedge(attempt));
        }
        self.deliver(attempt);
    }

    pub(super) fn time_out(&mut self, key: AttemptKey) {
        if self.attempts.contains_key(key) {
            self.answer(key, Outcome::TimedOut, Span::ZERO);
        }
    }

    fn abandon(&mut self, key: AttemptKey) {
        let attempt = &mut self.attempts[key];
        if std::mem::replace(&mut attempt.owner, Owner::Nobody) != Owner::Nobody {
            self.trace.note(attempt.traced, |visit| visit.abandoned = self.now);
        }
    }

    /// Tells the attempt's owner how it went. An attempt that has timed out lives on; any other is gone.
    #[inline]
    pub(super) fn answer(&mut self, key: AttemptKey, outcome: Outcome, retry_after: Span) {
        // Field by field: a copy of the whole is a call out of Wasm, and took a tenth of the run's time.
        let Attempt { owner, permit, awaits_hedge, work, layer, replica, .. } = self.attempts[key];
        if outcome == Outcome::TimedOut {
            self.abandon(key);
        } else {
            self.attempts.remove(key);
        }
        let succeeded = outcome == Outcome::Completed;
        let call_key = match owner {
            Owner::Call(call) => call,
            Owner::Balancer => {
                return self
                    .record_health(ReplicaId { layer, replica: replica.unwrap_or_default() }, succeeded);
            }
            Owner::Nobody => return,
        };
        let call = &mut self.calls[call_key];
        let caller = &mut self.callers[usize::from(call.caller)];
        if let (Some(breaker), Some(permit)) = (&mut caller.breaker, permit) {
            breaker.record(permit, succeeded, self.now);
        }
        if succeeded && awaits_hedge {
            caller.track_percentile(false);
        }
        let slot = usize::from(call.awaited[1] == Some(key));
        call.awaited[slot] = None;
        match (succeeded, call.awaited[1 - slot]) {
            (true, rival) => {
                rival.into_iter().for_each(|loser| self.abandon(loser));
                self.close_call(call_key, outcome, work);
            }
            (false, Some(_)) => {}
            (false, None) => self.retry_or_give_up(call_key, outcome, retry_after),
        }
    }

    fn retry_or_give_up(&mut self, key: CallKey, outcome: Outcome, retry_after: Span) {
        let call = &mut self.calls[key];
        let caller = &mut self.callers[usize::from(call.caller)];
        let floor = if caller.obeys_retry_after { retry_after } else { Span::ZERO };
        let mut jitter = seed_for(call, Draw::Jitter).stream();
        let at =
            caller.retry.next_delay(&mut call.retries, floor, &mut jitter.0).map(|delay| self.now + delay);
        let at = at.filter(|&at| at < call.deadline);
        match at.filter(|_| caller.retry_budget.as_mut().is_none_or(RetryBudget::try_spend)) {
            Some(at) => self.events.schedule(at, Event::Retry(key)),
            None => self.close_call(key, outcome, Span::ZERO),
        }
    }

    /// `work` is the service time that went into a completed call.
    #[inline]
    fn close_call(&mut self, key: CallKey, outcome: Outcome, work: Span) {
        let Call { parent, opened, traced, flow, caller, .. } = self.calls[key];
        self.calls.remove(key);
        let succeeded = outcome == Outcome::Completed;
        if let Some(parent) = parent {
            return self.hear_from_below(parent, succeeded, work);
        }
        if succeeded {
            self.recorder.open.useful_work += work;
        }
        self.recorder.ended(flow.into(), outcome, self.now - opened, self.now);
        if let Some(index) = traced {
            let request = &mut self.trace.requests[index as usize];
            (request.ended, request.outcome) = (self.now, Some(outcome));
        }
        if matches!(self.clients[usize::from(caller)].arrivals, Arrivals::Closed { .. }) {
            self.schedule_arrival(caller.into());
        }
    }
}

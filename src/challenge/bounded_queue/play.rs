//! Runs a script on a submission.

use super::adapter::{self, Step, garbled};
use super::calls;
use super::script::{Action, QueueScript};
use super::trial::{Observation, Offer, QueueTrial, Refusal};
use crate::challenge::contract::{Crash, OrCrash};
use crate::challenge::report::Fault;
use crate::challenge::subject::Subject;

impl QueueTrial {
    pub fn run(script: QueueScript, subject: &mut Subject) -> OrCrash<Self, QueueScript> {
        if let Err(fault) = subject.start_test() {
            return Err(Box::new(Crash { case: script, fault }));
        }
        let mut trial = Self { script, steps: Vec::new(), requests: Vec::new() };
        let Err(mut fault) = trial.make_calls(subject) else { return Ok(trial) };
        fault.settings = Some(Box::new(calls::settings(trial.script.settings)));
        fault.calls = calls::lines(&trial.steps);
        Err(Box::new(Crash { case: trial.script.up_to(trial.steps.len().saturating_sub(1)), fault }))
    }

    fn make_calls(&mut self, subject: &mut Subject) -> Result<(), Fault> {
        adapter::create(subject, self.script.settings)?;
        // What a constructor prints belongs to no call.
        subject.printed();

        let mut at = 0;
        for (pause, call) in self.script.calls.clone() {
            at += pause;
            self.make_call(at, call, subject)?;
        }
        // Once for each job and once more, but a queue that has answered them all and has nothing left is done.
        for _ in 0..=self.requests.len() {
            self.make_call(at, Action::Next, subject)?;
            let is_idle = self.steps.last().is_some_and(|step| step.served.is_none());
            if is_idle && self.requests.iter().all(|request| request.answered.is_some()) {
                break;
            }
        }
        Ok(())
    }

    fn make_call(&mut self, at: u64, call: Action, subject: &mut Subject) -> Result<(), Fault> {
        let offered = (call != Action::Next).then_some(self.requests.len());
        let request = Offer { at, is_check: call == Action::Check, answered: None, served: false };
        self.requests.extend(offered.map(|_| request));

        let answer = adapter::step(subject, call, self.script.settings.epoch + at);
        self.steps.push(Observation {
            at,
            call,
            offered,
            served: None,
            refusals: Vec::new(),
            printed: subject.printed(),
        });
        let Step { served, refused } = answer?;
        let step = self.steps.len() - 1;
        for (id, status, retry_after) in refused {
            let request = self.answer(id, false)?;
            self.steps[step].refusals.push(Refusal { request, status, retry_after });
        }
        if let Some(served) = served {
            self.steps[step].served = Some(self.answer(served, true)?);
        }
        Ok(())
    }

    fn answer(&mut self, id: usize, served: bool) -> Result<usize, Fault> {
        let index = id.wrapping_sub(1);
        let request = self.requests.get_mut(index).ok_or_else(garbled)?;
        if request.answered.is_none() {
            *request = Offer { answered: Some(self.steps.len() - 1), served, ..*request };
        }
        Ok(index)
    }
}

//! Runs a script on a submission.

use super::adapter::{self, Answer};
use super::calls::{self, describe_key};
use super::script::{BucketScript, KEY};
use super::trial::BucketTrial;
use crate::challenge::contract::{Crash, OrCrash};
use crate::challenge::report::Fault;
use crate::challenge::subject::Subject;
use crate::message::Message;

impl BucketTrial {
    pub fn run(script: BucketScript, subject: &mut Subject) -> OrCrash<Self, BucketScript> {
        let mut trial = Self { script, answers: Vec::new(), printed: Vec::new() };
        if let Err(fault) = subject.start_test() {
            return Err(Box::new(Crash { case: trial.script, fault }));
        }
        match trial.make_calls(subject) {
            Ok(()) => {
                trial.script.calls.truncate(trial.answers.len());
                Ok(trial)
            }
            Err(fault) => Err(Box::new(trial.crash(fault))),
        }
    }

    fn make_calls(&mut self, subject: &mut Subject) -> Result<(), Fault> {
        let mut unmade = self.script.limiters.iter().peekable();
        for call in &self.script.calls {
            if subject.cuts_short() {
                break;
            }
            while let Some(limiter) = unmade.next_if(|limiter| limiter.made_at <= call.at) {
                let settings = limiter.settings;
                adapter::create(subject, settings.capacity, settings.refill_per_second(), limiter.made_at)?;
                // What a constructor prints belongs to no call.
                subject.printed();
            }
            let answer = adapter::take(subject, call.limiter, &call.key, call.at);
            self.printed.push(subject.printed());
            self.answers.push(answer?);
        }
        Ok(())
    }

    fn crash(self, mut fault: Fault) -> Crash<BucketScript> {
        let last = self.answers.len();
        let is_in_take = self.printed.len() > last;
        fault.settings = Some(Box::new(calls::settings(&self.script)));
        fault.calls = calls::before(&self, last);
        if is_in_take {
            fault.calls.push(calls::line("call-stopped", &self, last));
            // An unusual key may be the cause.
            let key = &self.script.calls[last].key;
            if &**key != KEY && !fault.is_limit() {
                fault.message = Message::new("fault-with-key")
                    .with("cause", fault.message)
                    .with("key", describe_key(key));
            }
        }
        Crash { case: self.script.up_to(last), fault }
    }
}

pub fn allowed(script: BucketScript, subject: &mut Subject) -> OrCrash<usize, BucketScript> {
    Ok(BucketTrial::run(script, subject)?.allowed())
}

pub fn last_answer(script: BucketScript, subject: &mut Subject) -> OrCrash<Answer, BucketScript> {
    let answers = BucketTrial::run(script, subject)?.answers;
    Ok(answers[answers.len() - 1])
}

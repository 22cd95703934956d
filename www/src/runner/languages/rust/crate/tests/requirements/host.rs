//! The code of this crate, as the grader calls it.

use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use crate::adapter::Adapter;
use crate::challenge::host::{Argument, EVENT, Host, Value};
use crate::challenge::report::Fault;
use crate::harness::{Answer, Arguments, PANIC};
use crate::message::Message;

thread_local! {
    static EVENTS: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

/// Ends the call that is under way, with this answer.
pub fn abandon(answer: Answer) -> ! {
    resume_unwind(Box::new(answer))
}

pub fn note_event(text: &str) {
    EVENTS.with_borrow_mut(|events| events.push(format!("{EVENT}{text}")));
}

#[derive(Default)]
pub struct Native(Adapter);

/// Nothing is measured here, so no test is cut short. `cargo test` shows what the code prints.
impl Host for Native {
    fn reset(&mut self, _is_replay: bool) -> Result<(), Fault> {
        EVENTS.take();
        let reset = || {
            self.0 = Adapter::default();
            Answer::Number(0.0)
        };
        guarded(reset).map(drop)
    }

    fn call(&mut self, method: &'static str, list: &[Argument]) -> Result<Value, Fault> {
        let mut arguments = Arguments { numbers: [0.0; 5], text: "" };
        for (position, argument) in list.iter().enumerate() {
            match *argument {
                Argument::Number(number) => arguments.numbers[position] = number,
                Argument::Text(text) => arguments.text = text,
            }
        }
        guarded(|| self.0.call(method, arguments))
    }

    fn printed(&mut self) -> Vec<String> {
        EVENTS.take()
    }

    fn steps(&self) -> f64 {
        0.0
    }

    fn step_allowance(&self) -> f64 {
        1.0
    }

    fn held_bytes(&mut self) -> f64 {
        0.0
    }
}

fn guarded(work: impl FnOnce() -> Answer) -> Result<Value, Fault> {
    let answer =
        catch_unwind(AssertUnwindSafe(work)).or_else(|thrown| thrown.downcast().map(|answer| *answer));
    match answer {
        Ok(Answer::Number(number)) => Ok(Value::Number(number)),
        Ok(Answer::Text(text)) => Ok(Value::Text(text)),
        Ok(Answer::Broken(kind)) => Err(Fault::broken_contract(kind)),
        Err(_) => {
            let (detail, line) = PANIC.lock().unwrap().take().unwrap_or_default();
            Err(Fault::new(Message::new("fault-panic").with("detail", detail), line))
        }
    }
}

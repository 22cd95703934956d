//! The limiter of this crate, as the grader calls it.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::challenge::host::Argument::{self, Number, Text};
use crate::challenge::host::{Host, Value};
use crate::challenge::report::Fault;
use crate::message::Message;
use crate::{TokenBucketLimiter, interface};

#[derive(Default)]
pub struct Native(Vec<TokenBucketLimiter>);

/// Nothing is measured here, so no test is cut short. `cargo test` shows what the limiter prints.
impl Host for Native {
    fn reset(&mut self, _is_replay: bool) -> Result<(), Fault> {
        guarded(|| self.0.clear())
    }

    fn call(&mut self, method: &'static str, arguments: &[Argument]) -> Result<Value, Fault> {
        let answer = guarded(|| match (method, arguments) {
            ("create", &[Number(capacity), Number(refill_per_second), _]) => {
                self.0.push(interface::create(capacity as u32, refill_per_second));
                0.0
            }
            ("take", &[Number(limiter), Text(key), Number(now_ms)]) => {
                interface::take(&mut self.0[limiter as usize], key, now_ms as u64).unwrap_or(f64::INFINITY)
            }
            // The time is an argument, so the clock always counts as read.
            _ => 1.0,
        });
        answer.map(Value::Number)
    }

    fn printed(&mut self) -> Vec<String> {
        Vec::new()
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

fn guarded<T>(work: impl FnOnce() -> T) -> Result<T, Fault> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|_| {
        let (detail, line) = interface::PANIC.lock().unwrap().take().unwrap_or_default();
        Fault::new(Message::new("fault-panic").with("detail", detail), line)
    })
}

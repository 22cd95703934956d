//! The limiter of this crate, as the grader calls it.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::challenge::report::Fault;
use crate::challenge::token_bucket::subject::{Answer, Settings, Subject};
use crate::message::Message;
use crate::{TokenBucketLimiter, interface};

#[derive(Default)]
pub struct Native(Vec<TokenBucketLimiter>);

impl Subject for Native {
    fn reset(&mut self) -> Result<(), Fault> {
        guarded(|| self.0.clear())
    }

    fn create(&mut self, settings: Settings, _now_ms: u64) -> Result<(), Fault> {
        guarded(|| self.0.push(interface::create(settings.capacity, settings.refill_per_second())))
    }

    fn take(&mut self, limiter: usize, key: &str, now_ms: u64) -> Result<Answer, Fault> {
        let wait = guarded(|| interface::take(&mut self.0[limiter], key, now_ms))?;
        Ok(Answer { allowed: wait.is_none(), retry_after_ms: wait.unwrap_or(0.0) })
    }
}

fn guarded<T>(work: impl FnOnce() -> T) -> Result<T, Fault> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|_| {
        let (detail, line) = interface::PANIC.lock().unwrap().take().unwrap_or_default();
        Fault { message: Message::new("fault-panic").with("detail", detail), line }
    })
}

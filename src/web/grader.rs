//! Runs the Rust tests against a submission that JavaScript hosts.

use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::to_js;
use crate::challenge::report::Fault;
use crate::challenge::subject::{Answer, Settings, Subject};
use crate::challenge::token_bucket;
use crate::message::Message;

/// Why the host cannot go on with the submission.
#[derive(Deserialize, Tsify)]
pub struct Stop {
    cause: Cause,
    #[tsify(optional)]
    detail: Option<String>,
    /// The figure of the limit that was passed.
    #[tsify(optional)]
    limit: Option<f64>,
    #[tsify(optional)]
    line: Option<u32>,
}

macro_rules! causes {
    ($($cause:ident => $id:literal),* $(,)?) => {
        #[derive(Deserialize, Tsify)]
        #[serde(rename_all = "kebab-case")]
        pub enum Cause { $($cause),* }

        impl Cause {
            fn message_id(&self) -> &'static str {
                match self { $(Self::$cause => $id),* }
            }
        }
    };
}

causes! {
    NoFile => "fault-no-file",
    Unreadable => "fault-unreadable",
    Empty => "fault-empty",
    NotText => "fault-not-text",
    TooLarge => "fault-too-large",
    Syntax => "fault-syntax",
    Import => "fault-import",
    Namespace => "fault-namespace",
    NoExport => "fault-no-export",
    NoTake => "fault-no-take",
    Exception => "fault-exception",
    AsyncAnswer => "fault-async-answer",
    BadAnswer => "fault-bad-answer",
    BadAllowed => "fault-bad-allowed",
    BadWait => "fault-bad-wait",
    Steps => "fault-steps",
    Memory => "fault-memory",
    Stack => "fault-stack",
    Timeout => "fault-timeout",
    Crash => "fault-crash",
}

#[wasm_bindgen(typescript_custom_section)]
const HOST: &str = "
/** Mirrors the `Subject` trait. Any method may throw an error whose `stop` is a `Stop`. */
export interface Host {
    reset(): void;
    create(capacity: number, refillPerSecond: number, now: number): void;
    take(limiter: number, key: string, now: number): { allowed: boolean; retryAfterMs: number };
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Host")]
    pub type Host;
    #[wasm_bindgen(method, catch, js_name = reset)]
    fn js_reset(this: &Host) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch, js_name = create)]
    fn js_create(this: &Host, capacity: u32, refill_per_second: f64, now: f64) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch, js_name = take)]
    fn js_take(this: &Host, limiter: usize, key: &str, now: f64) -> Result<HostAnswer, JsValue>;

    type Stopped;
    #[wasm_bindgen(method, getter)]
    fn stop(this: &Stopped) -> JsValue;

    type HostAnswer;
    #[wasm_bindgen(method, getter)]
    fn allowed(this: &HostAnswer) -> bool;
    #[wasm_bindgen(method, getter, js_name = retryAfterMs)]
    fn retry_after_ms(this: &HostAnswer) -> f64;
}

impl Subject for Host {
    fn reset(&mut self) -> Result<(), Fault> {
        self.js_reset().map_err(fault)
    }

    fn create(&mut self, settings: Settings, now_ms: u64) -> Result<(), Fault> {
        self.js_create(settings.capacity, settings.refill_per_second(), now_ms as f64).map_err(fault)
    }

    fn take(&mut self, limiter: usize, key: &str, now_ms: u64) -> Result<Answer, Fault> {
        let answer = self.js_take(limiter, key, now_ms as f64).map_err(fault)?;
        Ok(Answer { allowed: answer.allowed(), retry_after_ms: answer.retry_after_ms() })
    }
}

fn fault(thrown: JsValue) -> Fault {
    let crash = Stop { cause: Cause::Crash, detail: None, limit: None, line: None };
    let stop = serde_wasm_bindgen::from_value(thrown.unchecked_into::<Stopped>().stop()).unwrap_or(crash);
    let mut message = Message::new(stop.cause.message_id());
    message.args.extend(stop.detail.map(|detail| ("detail", detail.into())));
    message.args.extend(stop.limit.map(|limit| ("limit", limit.into())));
    Fault { message, line: stop.line }
}

#[wasm_bindgen(unchecked_return_type = "Report")]
pub fn grade(challenge: &str, mut host: Host, seed: u32) -> Result<JsValue, Message> {
    if challenge != token_bucket::ID {
        return Err(Message::new("challenge-unknown")
            .with("name", challenge)
            .with("known", token_bucket::ID));
    }
    Ok(to_js(&token_bucket::grade(&mut host, seed)))
}

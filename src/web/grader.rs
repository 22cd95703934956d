//! Runs the Rust tests against a submission that JavaScript hosts.

use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::to_js;
use crate::challenge;
use crate::challenge::host::{self, Argument, Value};
use crate::challenge::load::Load;
use crate::challenge::report::Fault;
use crate::message::Message;

/// Why the host cannot go on with the submission.
#[derive(Deserialize, Tsify)]
pub struct Stop {
    cause: Cause,
    /// How a contract was broken, in the words of the challenge's adapter.
    #[tsify(optional)]
    kind: Option<String>,
    #[tsify(optional)]
    detail: Option<String>,
    /// The figure of the limit that was passed.
    #[tsify(optional)]
    limit: Option<f64>,
    #[tsify(optional)]
    line: Option<u32>,
    #[tsify(optional)]
    trace: Option<String>,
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
    NoSubmission => "fault-no-submission",
    NotPlain => "fault-not-plain",
    Unreadable => "fault-unreadable",
    Empty => "fault-empty",
    NotText => "fault-not-text",
    TooLarge => "fault-too-large",
    Syntax => "fault-syntax",
    Import => "fault-import",
    Namespace => "fault-namespace",
    Contract => "fault-contract",
    Exception => "fault-exception",
    NoTimers => "fault-no-timers",
    NoSystem => "fault-no-system",
    Steps => "fault-steps",
    Memory => "fault-memory",
    Stack => "fault-stack",
    Timeout => "fault-timeout",
    Crash => "fault-crash",
    NoLanguage => "fault-no-language",
    NoPython => "fault-no-python",
    NoModule => "fault-no-module",
    Deadlock => "fault-deadlock",
    NoRustc => "fault-no-rustc",
    NoWasmTarget => "fault-no-wasm-target",
    Compile => "fault-compile",
    CompilerTimeout => "fault-compiler-timeout",
    CompilerMemory => "fault-compiler-memory",
    CompilerStopped => "fault-compiler-stopped",
    ReadsFile => "fault-reads-file",
    Interface => "fault-interface",
    WasmImport => "fault-wasm-import",
    Panic => "fault-panic",
    Trap => "fault-trap",
}

#[wasm_bindgen(typescript_custom_section)]
const HOST: &str = "
/** Mirrors the `Host` trait. `reset` and `call` may throw an error whose `stop` is a `Stop`. */
export interface Host {
    reset(isReplay: boolean): void;
    call(method: string, args: (number | string)[]): number | string;
    printed(): string[];
    steps(): number;
    readonly stepAllowance: number;
    heldBytes(): number;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Host")]
    pub type Host;
    #[wasm_bindgen(method, catch, js_name = reset)]
    fn js_reset(this: &Host, is_replay: bool) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch, js_name = call)]
    fn js_call(this: &Host, method: &JsValue, args: js_sys::Array) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, js_name = printed)]
    fn js_printed(this: &Host) -> Vec<String>;
    #[wasm_bindgen(method, js_name = steps)]
    fn js_steps(this: &Host) -> f64;
    #[wasm_bindgen(method, getter, js_name = stepAllowance)]
    fn js_step_allowance(this: &Host) -> f64;
    #[wasm_bindgen(method, catch, js_name = heldBytes)]
    fn js_held_bytes(this: &Host) -> Result<f64, JsValue>;

    type Stopped;
    #[wasm_bindgen(method, getter)]
    fn stop(this: &Stopped) -> JsValue;
}

/// A host, with the method and the text of the last call. Most calls repeat both, and decoding them is costly.
pub(super) struct Connection {
    host: Host,
    method: LastText,
    text: LastText,
}

#[derive(Default)]
struct LastText(Option<(String, JsValue)>);

impl LastText {
    fn in_js(&mut self, text: &str) -> &JsValue {
        self.0.take_if(|(last, _)| last != text);
        &self.0.get_or_insert_with(|| (text.to_owned(), text.into())).1
    }
}

impl From<Host> for Connection {
    fn from(host: Host) -> Self {
        Self { host, method: LastText::default(), text: LastText::default() }
    }
}

impl host::Host for Connection {
    fn reset(&mut self, is_replay: bool) -> Result<(), Fault> {
        self.host.js_reset(is_replay).map_err(fault)
    }

    fn call(&mut self, method: &'static str, arguments: &[Argument]) -> Result<Value, Fault> {
        let list = js_sys::Array::new();
        for argument in arguments {
            match *argument {
                Argument::Number(number) => list.push(&number.into()),
                Argument::Text(text) => list.push(self.text.in_js(text)),
            };
        }
        let value = self.host.js_call(self.method.in_js(method), list).map_err(fault)?;
        Ok(value.as_f64().map_or_else(|| Value::Text(value.as_string().unwrap_or_default()), Value::Number))
    }

    fn printed(&mut self) -> Vec<String> {
        self.host.js_printed()
    }

    fn steps(&self) -> f64 {
        self.host.js_steps()
    }

    fn step_allowance(&self) -> f64 {
        self.host.js_step_allowance()
    }

    fn held_bytes(&mut self) -> f64 {
        self.host.js_held_bytes().unwrap_or(f64::NAN)
    }
}

fn fault(thrown: JsValue) -> Fault {
    let crash = Stop { cause: Cause::Crash, kind: None, detail: None, limit: None, line: None, trace: None };
    let stop = serde_wasm_bindgen::from_value(thrown.unchecked_into::<Stopped>().stop()).unwrap_or(crash);
    let mut message = Message::new(stop.cause.message_id());
    message.args.extend(stop.kind.map(|kind| ("kind", kind.into())));
    message.args.extend(stop.detail.map(|detail| ("detail", detail.into())));
    message.args.extend(stop.limit.map(|limit| ("limit", limit.into())));
    Fault { trace: stop.trace, ..Fault::new(message, stop.line) }
}

#[wasm_bindgen(unchecked_return_type = "Report")]
pub fn grade(challenge: &str, host: Host, seed: u32) -> Result<JsValue, Message> {
    Ok(to_js(&(challenge::find(challenge)?.grade)(&mut Connection::from(host), seed)))
}

/// For a submission that has passed.
#[wasm_bindgen(js_name = productionNotes)]
pub fn production_notes(challenge: &str, host: Host) -> Result<Vec<String>, Message> {
    let notes = (challenge::find(challenge)?.notes)(&mut Connection::from(host));
    Ok(notes.into_iter().map(String::from).collect())
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum LoadOutcome {
    Played(Load),
    Fault(Fault),
}

#[wasm_bindgen(js_name = takeLoad, unchecked_return_type = "LoadOutcome")]
pub fn take_load(challenge: &str, host: Host) -> Result<JsValue, Message> {
    let outcome = challenge::find(challenge)?.take_load(&mut Connection::from(host));
    Ok(to_js(&outcome.map_or_else(LoadOutcome::Fault, LoadOutcome::Played)))
}

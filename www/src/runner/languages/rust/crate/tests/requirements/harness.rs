//! What an adapter works with, under `cargo test` and `goodput grade` alike.

use std::panic;
use std::sync::Mutex;

/// The arguments of a call from the tests, in order. A text counts as 0 among the numbers.
pub struct Arguments<'a> {
    pub numbers: [f64; 5],
    pub text: &'a str,
}

pub enum Answer {
    Number(f64),
    Text(String),
    /// Ends the grading with this kind of the challenge's `fault-contract` message.
    Broken(&'static str),
}

/// The last panic's message, and its line if that is in the submission's own file.
pub static PANIC: Mutex<Option<(String, Option<u32>)>> = Mutex::new(None);

pub fn record_panics() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        let place = info.location().filter(|place| place.file().ends_with(crate::adapter::FILE));
        let message = info.payload_as_str().unwrap_or("Box<dyn Any>").to_owned();
        *PANIC.lock().unwrap() = Some((message, place.map(|place| place.line())));
        usual(info);
    }));
}

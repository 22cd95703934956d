//! A program that was written for a release still compiles, and prints what it printed then.

use std::cell::RefCell;

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

thread_local! {
    static PRINTED: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Takes the place of the standard macro, so that a program is included as it is.
macro_rules! println {
    ($($part:tt)*) => {{
        let line = format!($($part)*) + "\n";
        crate::release::PRINTED.with_borrow_mut(|printed| printed.push_str(&line))
    }};
}

#[test]
#[allow(clippy::all, reason = "a fixture is never edited, so it cannot follow new lints")]
fn the_program_of_3eb0ef7_prints_the_same() {
    mod program {
        include!("../release/3eb0ef7/library/main.rs");

        pub fn run() {
            main().unwrap();
        }
    }
    program::run();
    assert_eq!(PRINTED.take(), include_str!("../release/3eb0ef7/library/output.txt"));
}

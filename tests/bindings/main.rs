//! The edge between Rust and JavaScript, in a real browser.
#![cfg(all(target_arch = "wasm32", feature = "lesson"))]

mod frames;
mod lab;
mod marking;
mod progress;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

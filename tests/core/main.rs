//! The clock and the limiters. The same tests run natively and in a browser.

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

mod bounds;
mod clock;
mod contract;
mod definitions;
mod keyed;
mod known_answers;
mod settings;
mod traffic;

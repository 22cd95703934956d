//! The course builder, on a small course of its own with the real templates and strings.
#![cfg(all(feature = "course", not(target_arch = "wasm32")))]

mod code;
mod faults;
mod languages;
mod pages;
mod sample;

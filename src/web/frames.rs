//! Turns the browser's animation frames into steps of real time, for a fake clock to follow.

use std::cell::{Cell, OnceCell};
use std::rc::{Rc, Weak};

use wasm_bindgen::prelude::*;

use crate::clock::Span;

/// A hidden tab gets no frames. Capping the step keeps a run from leaping ahead on its return.
pub const LONGEST_STEP: Span = Span::from_millis(100);

/// Calls back on every frame between `start` and `stop`. Stopped or dropped, it costs nothing.
pub struct AnimationFrames(Rc<Driver>);

#[derive(Default)]
struct Driver {
    callback: OnceCell<Closure<dyn FnMut(f64)>>,
    request: Cell<Option<i32>>,
    previous_ms: Cell<Option<f64>>,
}

impl AnimationFrames {
    /// `on_frame` gets the time since the frame before, and says whether to go on.
    pub fn new(mut on_frame: impl FnMut(Span) -> bool + 'static) -> Self {
        let driver = Rc::new(Driver::default());
        let weak: Weak<Driver> = Rc::downgrade(&driver);
        driver.callback.get_or_init(|| {
            Closure::new(move |now_ms: f64| {
                let Some(driver) = weak.upgrade() else { return };
                let previous_ms = driver.previous_ms.replace(Some(now_ms)).unwrap_or(now_ms);
                // Asked for first, so that a `stop` from inside `on_frame` cancels it.
                driver.request_frame();
                if !on_frame(Span::from_millis_f64(now_ms - previous_ms).min(LONGEST_STEP)) {
                    driver.stop();
                }
            })
        });
        Self(driver)
    }

    pub fn start(&self) {
        if !self.is_running() {
            self.0.request_frame();
        }
    }

    pub fn stop(&self) {
        self.0.stop();
    }

    pub fn is_running(&self) -> bool {
        self.0.request.get().is_some()
    }
}

impl Drop for AnimationFrames {
    fn drop(&mut self) {
        self.stop();
    }
}

impl Driver {
    fn request_frame(&self) {
        if let (Some(window), Some(callback)) = (web_sys::window(), self.callback.get()) {
            self.request.set(window.request_animation_frame(callback.as_ref().unchecked_ref()).ok());
        }
    }

    fn stop(&self) {
        self.previous_ms.set(None);
        if let (Some(window), Some(request)) = (web_sys::window(), self.request.take()) {
            window.cancel_animation_frame(request).unwrap_throw();
        }
    }
}

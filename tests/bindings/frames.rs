use std::cell::RefCell;
use std::rc::Rc;

use goodput::clock::Span;
use goodput::web::frames::{AnimationFrames, LONGEST_STEP};
use js_sys::{Date, Promise};
use wasm_bindgen_futures::JsFuture;
use wasm_bindgen_test::wasm_bindgen_test;

pub async fn wait_frames(count: usize) {
    for _ in 0..count {
        let next = Promise::new(&mut |resolve, _| {
            web_sys::window().unwrap().request_animation_frame(&resolve).unwrap();
        });
        JsFuture::from(next).await.unwrap();
    }
}

/// Started, and going on for at most `limit` frames.
fn recording(limit: usize) -> (AnimationFrames, Rc<RefCell<Vec<Span>>>) {
    let steps = Rc::new(RefCell::new(Vec::new()));
    let record = Rc::clone(&steps);
    let frames = AnimationFrames::new(move |step| {
        record.borrow_mut().push(step);
        record.borrow().len() < limit
    });
    frames.start();
    (frames, steps)
}

#[wasm_bindgen_test]
async fn it_steps_once_a_frame_until_the_callback_has_had_enough() {
    let (frames, steps) = recording(3);
    frames.start();
    wait_frames(2).await;
    assert_eq!(steps.borrow().len(), 2);
    wait_frames(4).await;
    assert_eq!(steps.borrow().len(), 3);
    assert!(!frames.is_running());
}

#[wasm_bindgen_test]
async fn a_stall_does_not_leap_ahead() {
    let (_frames, steps) = recording(usize::MAX);
    wait_frames(2).await;
    let until = Date::now() + 3.0 * LONGEST_STEP.as_millis_f64();
    while Date::now() < until {}
    wait_frames(3).await;
    assert_eq!(steps.borrow().iter().max(), Some(&LONGEST_STEP));
}

#[wasm_bindgen_test]
async fn time_spent_stopped_does_not_count_and_dropping_stops_it() {
    let (frames, steps) = recording(usize::MAX);
    wait_frames(2).await;
    frames.stop();
    wait_frames(3).await;
    frames.start();
    wait_frames(1).await;
    drop(frames);
    wait_frames(2).await;
    assert_eq!(steps.borrow()[2..], [Span::ZERO]);
}

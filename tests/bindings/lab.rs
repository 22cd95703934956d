use goodput::web::lab::{LabPlayer, lab_report};
use js_sys::{Float64Array, Function, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::frames::wait_frames;

fn get(value: &JsValue, path: &str) -> JsValue {
    path.split('.').fold(value.clone(), |value, key| Reflect::get(&value, &key.into()).unwrap())
}

fn bucket(settings: &str) -> LabPlayer {
    LabPlayer::new("bucket", settings, Function::new_no_args("")).unwrap()
}

#[wasm_bindgen_test]
fn a_frame_crosses_as_a_plain_object_with_typed_arrays() {
    let player = bucket("capacity=2&burst=3");
    player.seek(1.25);
    let frame = player.frame();
    assert_eq!(get(&frame, "picture.tokens"), 0.25);
    assert_eq!(get(&frame, "picture.waits").dyn_into::<Float64Array>().unwrap().to_vec(), [0.0, 0.0, 1.0]);
}

#[wasm_bindgen_test]
fn a_report_holds_message_ids_with_typed_arguments() {
    let report = lab_report("bucket", "every=250").unwrap();
    assert_eq!(get(&report, "explanation.0.id"), "explain-wait");
    assert_eq!(get(&report, "explanation.0.args.wait.ms"), 750.0);
}

#[wasm_bindgen_test]
fn bad_input_is_an_error_value() {
    let error = JsValue::from(lab_report("nothing", "").unwrap_err());
    assert_eq!(get(&error, "id"), "lab-unknown");
    let player = bucket("");
    assert!(player.set("colour", 1.0).is_err());
    player.set("capacity", f64::NAN).unwrap();
    player.seek(f64::NAN);
    player.act("send", Some(f64::INFINITY)).unwrap();
    assert_eq!(player.link(), "lab=bucket&v=1&seed=1&capacity=1&rate=1&burst=8&every=600&inputs=send@12000");
}

#[wasm_bindgen_test]
async fn animation_frames_move_the_fake_clock_until_it_is_paused() {
    let player = bucket("");
    player.play();
    wait_frames(4).await;
    player.pause();
    let paused_at = get(&player.frame(), "now").as_f64().unwrap();
    assert!(paused_at > 0.0 && paused_at <= 0.3, "three steps of at most 100 ms came to {paused_at} s");
    wait_frames(3).await;
    assert_eq!(get(&player.frame(), "now"), paused_at);
}

use goodput::web::lab::LabPlayer;
use goodput::web::lab_bench::LabBench;
use js_sys::{Float64Array, Function, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::frames::wait_frames;

fn get(value: &JsValue, path: &str) -> JsValue {
    path.split('.').fold(value.clone(), |value, key| Reflect::get(&value, &key.into()).unwrap())
}

fn outcome(settings: &str) -> JsValue {
    LabBench::new("bucket").unwrap().play(settings).unwrap()
}

fn numbers(value: JsValue) -> Vec<f64> {
    value.dyn_into::<Float64Array>().unwrap().to_vec()
}

fn bucket(settings: &str) -> LabPlayer {
    let player = LabPlayer::new("bucket", settings, Function::new_no_args("")).unwrap();
    player.follow(&numbers(get(&outcome(settings), "timeline")));
    player
}

#[wasm_bindgen_test]
fn a_picture_crosses_as_a_plain_object_with_typed_arrays() {
    assert_eq!(numbers(get(&outcome("capacity=2&burst=3"), "picture.waits"))[..4], [0.0, 0.0, 1.0, 0.4]);
}

#[wasm_bindgen_test]
fn a_report_holds_message_ids_with_typed_arguments() {
    let outcome = outcome("every=250");
    assert_eq!(get(&outcome, "report.explanation.0.id"), "explain-wait");
    assert_eq!(get(&outcome, "report.explanation.0.args.wait.ms"), 750.0);
}

#[wasm_bindgen_test]
fn bad_input_is_an_error_value() {
    let error = JsValue::from(LabPlayer::new("nothing", "", Function::new_no_args("")).err().unwrap());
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

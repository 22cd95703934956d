use goodput::web::progress::StoredProgress;
use js_sys::{JSON, Reflect};
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::Storage;

const DRAFT: &str = "goodput.progress/draft/question/a";

fn empty_storage() -> Storage {
    let storage = web_sys::window().unwrap().local_storage().unwrap().unwrap();
    storage.clear().unwrap();
    web_sys::window().unwrap().session_storage().unwrap().unwrap().clear().unwrap();
    storage
}

fn problem(progress: &StoredProgress) -> Option<String> {
    Reflect::get(&progress.problem(), &"id".into()).ok()?.as_string()
}

#[wasm_bindgen_test]
fn writes_version_1() {
    let storage = empty_storage();
    let mut progress = StoredProgress::open();
    progress.record("question/a", false, "100", 1_800_000_000_000.0);
    progress.save_draft("question/a", "“2\"\n", 5.0);
    assert_eq!(
        storage.get_item("goodput.progress/first/question/a").unwrap().unwrap(),
        r#"{"version":1,"at":1800000000000,"text":"100","right":false}"#
    );
    assert_eq!(storage.get_item(DRAFT).unwrap().unwrap(), r#"{"version":1,"at":5,"text":"“2\"\n"}"#);
}

#[wasm_bindgen_test]
fn reads_version_1_and_ignores_what_is_not_ours() {
    let storage = empty_storage();
    for (key, json) in [
        ("goodput.progress/first/question/a", r#"{"version":1,"at":1,"text":"100","right":false}"#),
        ("goodput.progress/latest/question/a", r#"{"version":1,"at":2,"text":"200","right":true}"#),
        ("goodput.progress/revealed/question/a", r#"{"version":1,"at":3,"text":""}"#),
        ("goodput.progress/depth", r#"{"version":1,"at":4,"text":"medium"}"#),
        ("goodput.progress/place", r#"{"version":1,"at":5,"text":"index.html"}"#),
        ("another-app", "not JSON"),
    ] {
        storage.set_item(key, json).unwrap();
    }
    let progress = StoredProgress::open();
    assert_eq!(
        JSON::stringify(&progress.item("question/a")).unwrap(),
        r#"{"first":{"right":false,"given":"100","at":1},"latest":{"right":true,"given":"200","at":2},"revealed":true}"#
    );
    assert_eq!(progress.depth(), "medium");
    assert_eq!(progress.place().as_deref(), Some("index.html"));
    assert_eq!(problem(&progress), None);
}

#[wasm_bindgen_test]
fn never_loses_what_it_cannot_read() {
    for (json, message) in [
        ("", "progress-unreadable"),
        ("null", "progress-unreadable"),
        (r#"{"version":1,"at":1,"te"#, "progress-unreadable"),
        (r#"{"version":1,"at":1,"text":7}"#, "progress-unreadable"),
        (r#"{"version":1,"at":1,"text":"","right":"yes"}"#, "progress-unreadable"),
        (r#"{"at":1,"text":""}"#, "progress-unreadable"),
        (r#"{"version":2}"#, "progress-newer"),
    ] {
        let storage = empty_storage();
        storage.set_item(DRAFT, json).unwrap();
        let mut progress = StoredProgress::open();
        assert_eq!(problem(&progress).as_deref(), Some(message), "{json}");
        progress.save_draft("question/a", "new", 2.0);
        assert_eq!(progress.draft("question/a").as_deref(), Some("new"));
        let stored = storage.get_item(DRAFT).unwrap().unwrap();
        if message == "progress-newer" {
            assert_eq!(stored, json);
            continue;
        }
        assert_eq!(stored, r#"{"version":1,"at":2,"text":"new"}"#);
        let kept = Reflect::get_u32(&progress.list_kept_drafts(), 0).unwrap();
        let text = Reflect::get(&kept, &"text".into()).ok().and_then(|text| text.as_string());
        assert_eq!(text.unwrap_or_default(), json);
    }
}

#[wasm_bindgen_test]
fn a_draft_past_the_browsers_quota_stays_in_memory() {
    empty_storage();
    let mut progress = StoredProgress::open();
    progress.save_draft("challenge/a", &"x".repeat(12_000_000), 1.0);
    assert_eq!(progress.draft("challenge/a").map(|draft| draft.len()), Some(12_000_000));
    assert_eq!(problem(&progress).as_deref(), Some("progress-full"));
    progress.save_draft("challenge/a", "short", 2.0);
    assert_eq!(problem(&progress), None);
}

#[wasm_bindgen_test]
fn an_unknown_depth_is_refused() {
    empty_storage();
    assert_eq!(StoredProgress::open().set_depth("deep", 1.0).unwrap_err().id, "progress-unknown-depth");
}

#![cfg(feature = "transfer")]

use goodput::exercise::entry::Entry;
use goodput::exercise::merge::{RawStore, import, with_unsaved};
use goodput::exercise::progress::Progress;
use goodput::exercise::progress_file::{MOST_BYTES, ProgressFile, Stored};
use goodput::exercise::store::{Fault, Store};
use serde_json::json;

use crate::test;

#[derive(Clone, Debug, Default, PartialEq)]
struct Device {
    stored: Stored,
    /// In bytes.
    room: Option<usize>,
}

impl RawStore for Device {
    fn all(&self) -> Result<Stored, Fault> {
        Ok(self.stored.clone())
    }

    fn put(&mut self, key: &str, json: Option<&str>) -> Result<(), Fault> {
        let mut next = self.clone();
        match json {
            Some(json) => next.stored.insert(key.to_owned(), json.to_owned()),
            None => next.stored.remove(key),
        };
        if self.room.is_some_and(|room| next.size() > room) {
            return Err(Fault::Full);
        }
        *self = next;
        Ok(())
    }
}

impl Store for &mut Device {
    fn keys(&self) -> Result<Vec<String>, Fault> {
        Ok(self.stored.keys().cloned().collect())
    }

    fn read(&self, key: &str) -> Result<Option<Entry>, Fault> {
        Ok(self.file().entries.remove(key))
    }

    fn write(&mut self, key: &str, entry: Option<&Entry>) -> Result<(), Fault> {
        let json = entry.map(|entry| json!({ "version": 1, "at": entry.at, "text": entry.text }).to_string());
        self.put(key, json.as_deref())
    }
}

impl Device {
    fn with(entries: &[(&str, u64, &str)]) -> Self {
        let entry = |&(key, at, text): &(&str, u64, &str)| {
            (key.to_owned(), json!({ "version": 1, "at": at, "text": text }).to_string())
        };
        Self { stored: entries.iter().map(entry).collect(), room: None }
    }

    fn size(&self) -> usize {
        self.stored.iter().map(|(key, json)| key.len() + json.len()).sum()
    }

    fn file(&self) -> ProgressFile {
        ProgressFile::of(&self.stored, " Zoë \t \"Z\" ", 9.0)
    }

    fn take(&mut self, other: &Self) -> Vec<&'static str> {
        let imported = import(self, other.file().write().as_bytes()).unwrap();
        imported.changes.iter().map(|change| change.id).collect()
    }

    fn texts(&self, start: &str) -> Vec<String> {
        let entries = self.file().entries.into_iter().filter(|(key, _)| key.starts_with(start));
        let mut texts: Vec<_> = entries.map(|(_, entry)| entry.text).collect();
        texts.sort();
        texts
    }
}

const FLAG: &str = "lab/herd\nen\n./retries.html#lab=herd&v=1&seed=7\nThe herd\nTwo\nlines";

fn laptop() -> Device {
    Device::with(&[("first/q", 1, "a"), ("latest/q", 2, "b"), ("draft/q", 2, "mine"), ("flag/1", 3, FLAG)])
}

fn phone() -> Device {
    Device::with(&[
        ("first/q", 4, "c"),
        ("latest/q", 5, "d"),
        ("draft/q", 5, "theirs"),
        ("first/gone", 1, "e"),
    ])
}

#[test]
fn the_earliest_first_try_and_the_newest_result_win_and_no_draft_is_lost() {
    let mut device = laptop();
    assert_eq!(device.take(&phone()), ["imported-results", "imported-drafts", "imported-set-aside"]);
    for (key, text) in [
        ("first/q", "a"),
        ("latest/q", "d"),
        ("draft/q", "theirs"),
        ("kept/draft/q", "mine"),
        ("first/gone", "e"),
    ] {
        assert_eq!(device.texts(key), [text]);
    }
    // By a clock that is behind the phone's.
    Progress::open(&mut device).replace_draft("q", "mine", "", 0.0);
    device.take(&phone());
    assert_eq!(device.texts("draft/q"), ["mine"]);
    assert!(device.texts("kept/").contains(&"theirs".to_owned()));
}

#[test]
fn a_deleted_draft_stays_deleted_on_every_device() {
    let mut device = laptop();
    device.take(&phone());
    let mut other = device.clone();
    let mut progress = Progress::open(&mut device);
    let kept = progress.kept_drafts().remove(0);
    progress.set_kept(&kept.key, "");

    assert!(device.take(&laptop()).is_empty());
    assert!(device.take(&other).is_empty());
    assert_eq!(other.take(&device), ["imported-deletions"]);
    for device in [&mut device, &mut other] {
        assert_eq!(Progress::open(device).kept_drafts(), []);
    }
}

#[test]
fn an_export_holds_what_the_tab_could_not_save() {
    let file = with_unsaved(&laptop().stored, &phone().stored, "", 9.0);
    let mut merged = laptop();
    merged.take(&phone());
    assert_eq!(file.entries["draft/q"].text, "theirs");
    assert_eq!(file.entries, merged.file().entries);
}

#[test]
fn neither_order_nor_repetition_matters() {
    // Three devices, each with one of two times and one of three texts: ties and repeats included.
    let device = |n: usize| {
        let keys = ["first/q", "latest/q", "revealed/q", "draft/q", "flag/1", "place"];
        Device::with(&keys.map(|key| (key, n as u64 % 2, ["", "x", "y"][n / 2 % 3])))
    };
    for n in 0..216 {
        let devices = [n % 6, n / 6 % 6, n / 36].map(device);
        let merged = [[0, 1, 2], [2, 1, 0], [1, 2, 0]].map(|[a, b, c]| {
            let (mut one, mut other) = (devices[a].clone(), devices[b].clone());
            other.take(&devices[c]);
            one.take(&other);
            assert!(devices.iter().all(|again| one.take(again).is_empty()));
            one.file()
        });
        assert!(merged.iter().all(|file| *file == merged[0]), "case {n}");
    }
}

#[test]
fn a_removed_flag_stays_removed_whatever_the_clocks_say() {
    let (mut removed, mut device) = (Device::with(&[("flag/1", 0, "")]), laptop());
    let flag = device.file().flags().next().unwrap();
    assert_eq!((flag.item.as_str(), flag.note.as_str()), ("lab/herd", "Two\nlines"));
    removed.take(&device);
    assert_eq!(device.take(&removed), ["imported-removals"]);
    assert_eq!((removed.file().flags().count(), device.file().flags().count()), (0, 0));
}

#[test]
fn what_cannot_be_read_is_untouched_and_travels() {
    let mut device = Device::default();
    let (broken, newer) = ("{oops", r#"{"version":2,"body":[1]}"#);
    device.stored =
        [("draft/q".to_owned(), broken.to_owned()), ("hint/q".to_owned(), newer.to_owned())].into();
    assert!(device.take(&device.clone()).is_empty());
    device.take(&phone());
    assert_eq!(device.stored["draft/q"], broken);
    let mut elsewhere = Device::default();
    elsewhere.take(&device);
    assert_eq!(elsewhere.texts("unread/"), [newer, broken]);
    assert_eq!(elsewhere.texts("kept/draft/q"), ["theirs"]);
}

#[test]
fn storage_that_fills_at_any_point_is_left_as_it_was() {
    let mut whole = laptop();
    whole.take(&phone());
    for room in laptop().size()..whole.size() {
        let mut device = Device { room: Some(room), ..laptop() };
        assert_eq!(import(&mut device, phone().file().write().as_bytes()).unwrap_err().id, "transfer-full");
        assert_eq!(device.stored, laptop().stored);
    }
}

#[test]
fn the_documented_file_is_read_also_as_windows_saves_it() {
    let manual = include_str!("../../docs/progress.md");
    let text = manual
        .split("```json")
        .find(|block| block.contains("\"format\""))
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    let file = ProgressFile::read(text.as_bytes()).unwrap();
    assert_eq!((file.name.as_str(), file.entries["first/question/drain"].right), ("Ana", Some(false)));
    let saved = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    assert_eq!(ProgressFile::read(saved.as_bytes()), Ok(file));
}

#[test]
fn a_bad_file_changes_nothing_and_its_fault_is_named() {
    let good = phone().file().write();
    assert_eq!(ProgressFile::read(good.as_bytes()).unwrap().name, "Zoë \"Z\"");
    let deep = format!(r#"{{"format":"goodput-progress","entries":{}"#, "[".repeat(100_000));
    let files: [(Vec<u8>, &str); 11] = [
        (b" \n".into(), "import-empty"),
        (b"\x89PNG\0\xff".into(), "import-other-file"),
        (br#"{"version":1}"#.into(), "import-other-file"),
        (good[..good.len() - 9].into(), "import-cut-short"),
        (good.replace("\"at\":4", "at:4").into(), "import-damaged-line"),
        (good.replace("\"d\"", "5").into(), "import-damaged-part"),
        (good.replace("\"version\": 1", "\"version\": 2").into(), "import-newer"),
        (good.encode_utf16().flat_map(u16::to_le_bytes).collect(), "import-not-utf8"),
        (good.chars().map(|letter| letter as u8).collect(), "import-not-utf8"),
        (deep.into(), "import-damaged-line"),
        (vec![b' '; MOST_BYTES + 1], "import-too-large"),
    ];
    for (bytes, fault) in files {
        let mut device = laptop();
        assert_eq!(import(&mut device, &bytes).unwrap_err().id, fault);
        assert_eq!(device, laptop());
    }
}

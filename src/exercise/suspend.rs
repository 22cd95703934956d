//! Progress in the 4,096 characters that a SCORM 1.2 LMS keeps for a learner. The format is in `docs/lms.md`.

use std::collections::BTreeMap;

use base64::Engine as _;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use serde::{Deserialize, Serialize};

use super::entry::Entry;
use super::progress::Progress;
use super::standing::Assignment;
use crate::message::Message;

pub const MOST_CHARACTERS: usize = 4096;
const FORMAT: &str = "goodput";
const VERSION: u32 = 1;
/// Deflate packs at most about 1,000 bytes into one.
const MOST_UNPACKED_BYTES: usize = MOST_CHARACTERS * 1000;
/// Real text of this length cannot fit, and trying would cost time at each key press.
const MOST_TEXT_BYTES: usize = 20_000;

type Entries = BTreeMap<String, Entry>;

#[derive(Clone, Default, Deserialize, Serialize)]
struct Packed {
    /// In ms since 1970. It stands for the time of every entry that has none of its own.
    at: u64,
    /// By exercise: whether the first and the latest attempts were right, and the latest answer if it fitted.
    results: BTreeMap<String, (bool, bool, String)>,
    /// By key: the text, and for a draft its time.
    entries: BTreeMap<String, (String, Option<u64>)>,
    /// By exercise: when a latest attempt that is wrong was made. Packing it again must not make it newer than a
    /// right one that another computer has yet to deliver.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    missed: BTreeMap<String, u64>,
}

/// What an LMS gave back.
pub struct Suspended {
    /// Names the copy that this learner's browser keeps of this attempt at the course.
    pub attempt: String,
    packed: Packed,
}

impl Suspended {
    /// Nothing for a first visit, or for what another package left. Data that an LMS has cut still names its attempt.
    pub fn read(data: &str) -> Result<Option<Self>, Message> {
        let mut fields = data.trim().splitn(4, '.');
        let Some(FORMAT) = fields.next() else { return Ok(None) };
        let Some(Ok(version)) = fields.next().map(str::parse::<u32>) else { return Ok(None) };
        if version > VERSION {
            return Err(Message::new("lms-newer"));
        }
        let attempt = fields.next().filter(|attempt| !attempt.is_empty());
        let packed = fields.next().and_then(unpack).unwrap_or_default();
        Ok(attempt.map(|attempt| Self { attempt: attempt.to_owned(), packed }))
    }

    /// The entries to merge into `held`, which are those of this browser.
    pub fn news(&self, held: &Entries) -> Entries {
        let Packed { at, results, entries, missed } = &self.packed;
        let entry = |text: &str, right, own: Option<u64>| Entry {
            at: own.unwrap_or(*at) as f64,
            text: text.to_owned(),
            right,
        };
        let held_text = |key: &str| held.get(key).map(|held| &held.text);
        let mut news = Entries::new();
        for (id, (first, latest, answer)) in results {
            let [first_key, latest_key, draft_key] =
                ["first", "latest", "draft"].map(|kind| format!("{kind}/{id}"));
            if !held.contains_key(&first_key) {
                news.insert(first_key, entry("", Some(*first), None));
            }
            let is_same =
                |held: &Entry| held.right == Some(*latest) && (answer.is_empty() || held.text == *answer);
            let result = entry(answer, Some(*latest), missed.get(id).copied());
            if held.get(&latest_key).is_some_and(|held| is_same(held) || held.at > result.at) {
                continue;
            }
            // Fields that showed the last answer given here move on to the new one.
            if held.contains_key(&draft_key) && held_text(&draft_key) == held_text(&latest_key) {
                news.insert(draft_key, entry(answer, None, None));
            }
            news.insert(latest_key, result);
        }
        for (key, (text, own)) in entries.iter().filter(|(key, (text, _))| held_text(key) != Some(text)) {
            news.insert(key.clone(), entry(text, None, *own));
        }
        news
    }
}

fn unpack(text: &str) -> Option<Packed> {
    let json = decompress_to_vec_with_limit(&BASE64.decode(text).ok()?, MOST_UNPACKED_BYTES).ok()?;
    serde_json::from_slice(&json).ok()
}

/// Every result of the assignment, and as much of the rest as fits.
pub fn write(entries: &Entries, assignment: &Assignment, attempt: &str, now: f64) -> String {
    let text_of = |packed: &Packed| {
        let json = serde_json::to_vec(packed).unwrap_or_default();
        format!("{FORMAT}.{VERSION}.{attempt}.{}", BASE64.encode(compress_to_vec(&json, 9)))
    };
    let progress = Progress::open(entries.clone());
    let mut packed = Packed { at: now as u64, ..Packed::default() };
    for id in assignment.iter().flatten() {
        let result = progress.item(id).map(|item| (item.first.right, item.latest.right, String::new()));
        packed.results.extend(result.map(|result| (id.clone(), result)));
    }
    let mut extras: Vec<_> = entries
        .iter()
        .filter(|(_, entry)| entry.text.len() <= MOST_TEXT_BYTES)
        .filter_map(|(key, entry)| Some((rank(key, entry, entries)?, key, entry)))
        .collect();
    extras.sort_by_key(|(rank, _, entry)| (*rank, entry.text.len()));
    for equals in extras.chunk_by(|a, b| a.0 == b.0) {
        let with_first = |count: usize| {
            let mut fuller = packed.clone();
            equals[..count].iter().for_each(|(_, key, entry)| fuller.add(key, entry));
            fuller
        };
        let fits = |count: &usize| text_of(&with_first(*count)).len() <= MOST_CHARACTERS;
        // The count that a binary search settles on is one that it has tried.
        let counts = Vec::from_iter(1..=equals.len());
        packed = with_first(if fits(&equals.len()) { equals.len() } else { counts.partition_point(fits) });
    }
    text_of(&packed)
}

/// The order in which entries get what room is left. Nothing, for one that stays in the browser.
fn rank(key: &str, entry: &Entry, entries: &Entries) -> Option<u8> {
    let is_answer = |id| entries.get(&format!("latest/{id}")).is_some_and(|latest| latest.text == entry.text);
    match key.split_once('/').unwrap_or((key, "")) {
        ("depth" | "place" | "code", _) => Some(0),
        ("revealed", _) => Some(1),
        ("latest", _) => Some(2),
        ("draft", id) if is_answer(id) || id.ends_with("/replaced") => None,
        ("draft", id) if id.ends_with("/review") => Some(5),
        ("draft", id) if id.starts_with("challenge/") => Some(3),
        ("draft", _) => Some(4),
        _ => None,
    }
}

impl Packed {
    fn add(&mut self, key: &str, entry: &Entry) {
        let text = entry.text.clone();
        match key.split_once('/') {
            Some(("latest", id)) => {
                let Some((_, is_right, answer)) = self.results.get_mut(id) else { return };
                *answer = text;
                if !*is_right {
                    self.missed.insert(id.to_owned(), entry.at as u64);
                }
            }
            other => {
                let at = matches!(other, Some(("draft", _))).then_some(entry.at as u64);
                self.entries.insert(key.to_owned(), (text, at));
            }
        }
    }
}

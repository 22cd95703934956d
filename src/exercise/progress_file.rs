//! The file in which progress travels. Its format is in `docs/progress.md`.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::entry::{Entry, VERSION, wrapped};
use super::flag::Flag;
use super::store::{Fault, Store};
use crate::message::Message;

const FORMAT: &str = "goodput-progress";
const FILE_VERSION: u32 = 1;
/// A browser stores about five million characters, of up to three bytes each.
pub const MOST_BYTES: usize = 20_000_000;
const MOST_NAME_CHARACTERS: usize = 100;

/// What a browser holds: each key, with its JSON as it was written.
pub type Stored = BTreeMap<String, String>;

#[derive(Clone, Debug, PartialEq)]
pub struct ProgressFile {
    /// Empty if the learner gave none.
    pub name: String,
    /// When it was exported, in ms since 1970.
    pub at: f64,
    pub entries: BTreeMap<String, Entry>,
}

impl ProgressFile {
    pub fn of(stored: &Stored, name: &str, at: f64) -> Self {
        let entries = stored.iter().map(|(key, json)| match read_entry(json) {
            Ok(entry) => (key.clone(), entry),
            Err(_) => wrapped(key, json),
        });
        Self { name: tidy_name(name), at, entries: entries.collect() }
    }

    pub fn read(bytes: &[u8]) -> Result<Self, Message> {
        let file = parse(bytes)?;
        if file["format"] != FORMAT {
            return Err(Message::new("import-other-file"));
        }
        let damaged = |part: &str| Message::new("import-damaged-part").with("part", shortened(part));
        match file["version"].as_f64() {
            Some(version) if version == f64::from(FILE_VERSION) => {}
            Some(version) if version > f64::from(FILE_VERSION) => return Err(Message::new("import-newer")),
            _ => return Err(damaged("version")),
        }
        let name = match &file["name"] {
            Value::Null => "",
            name => name.as_str().ok_or_else(|| damaged("name"))?,
        };
        let at = file["at"].as_f64().ok_or_else(|| damaged("at"))?;
        let listed = file["entries"].as_object().ok_or_else(|| damaged("entries"))?;
        let entries = listed.iter().map(|(key, value)| match entry_of(value) {
            Ok(entry) => Ok((key.clone(), entry)),
            Err(Fault::Newer) => Ok(wrapped(key, &value.to_string())),
            Err(_) => Err(damaged(key)),
        });
        Ok(Self { name: tidy_name(name), at, entries: entries.collect::<Result<_, _>>()? })
    }

    /// One entry a line, so that a learner can see what they hand over.
    pub fn write(&self) -> String {
        let entries =
            self.entries.iter().map(|(key, entry)| format!("\n    {}: {}", json!(key), write_entry(entry)));
        let mut fields = vec![format!(r#""format": "{FORMAT}""#), format!(r#""version": {FILE_VERSION}"#)];
        if !self.name.is_empty() {
            fields.push(format!(r#""name": {}"#, json!(self.name)));
        }
        fields.push(format!(r#""at": {}"#, self.at));
        fields.push(format!("\"entries\": {{{}\n  }}", entries.collect::<Vec<_>>().join(",")));
        format!("{{\n  {}\n}}\n", fields.join(",\n  "))
    }

    pub fn flags(&self) -> impl Iterator<Item = Flag> {
        self.entries.iter().filter_map(|(key, entry)| Flag::read(key, entry))
    }
}

fn parse(bytes: &[u8]) -> Result<Value, Message> {
    if bytes.len() > MOST_BYTES {
        return Err(Message::new("import-too-large").with("megabytes", MOST_BYTES / 1_000_000));
    }
    let text = String::from_utf8_lossy(bytes);
    // UTF-16 has a zero byte beside each ASCII letter.
    let is_ours = text.replace('\0', "").contains(FORMAT);
    if is_ours
        && (str::from_utf8(bytes).is_err_and(|error| error.error_len().is_some()) || text.contains("{\0"))
    {
        return Err(Message::new("import-not-utf8"));
    }
    let text = text.trim_start_matches('\u{feff}');
    serde_json::from_str(text).map_err(|error| match error {
        _ if text.trim().is_empty() => Message::new("import-empty"),
        _ if !is_ours => Message::new("import-other-file"),
        _ if error.is_eof() => Message::new("import-cut-short"),
        _ => Message::new("import-damaged-line").with("line", error.line().to_string()),
    })
}

fn tidy_name(name: &str) -> String {
    let words = name.split(|letter: char| letter.is_whitespace() || letter.is_control());
    shortened(&words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" "))
}

fn shortened(text: &str) -> String {
    text.chars().take(MOST_NAME_CHARACTERS).collect()
}

fn read_entry(json: &str) -> Result<Entry, Fault> {
    entry_of(&serde_json::from_str(json).map_err(|_| Fault::Unreadable)?)
}

fn entry_of(value: &Value) -> Result<Entry, Fault> {
    let version = value["version"].as_f64().unwrap_or(0.0);
    if version > f64::from(VERSION) {
        return Err(Fault::Newer);
    }
    let is_sound = version == f64::from(VERSION) && value.get("right").is_none_or(Value::is_boolean);
    match (value["at"].as_f64(), value["text"].as_str()) {
        (Some(at), Some(text)) if is_sound => {
            Ok(Entry { at, text: text.to_owned(), right: value["right"].as_bool() })
        }
        _ => Err(Fault::Unreadable),
    }
}

pub(super) fn write_entry(Entry { at, text, right }: &Entry) -> String {
    let right = right.map(|right| format!(r#","right":{right}"#)).unwrap_or_default();
    format!(r#"{{"version":{VERSION},"at":{at},"text":{}{right}}}"#, json!(text))
}

/// The entries of a file.
impl Store for BTreeMap<String, Entry> {
    fn keys(&self) -> Result<Vec<String>, Fault> {
        Ok(BTreeMap::keys(self).cloned().collect())
    }

    fn read(&self, key: &str) -> Result<Option<Entry>, Fault> {
        Ok(self.get(key).cloned())
    }

    fn write(&mut self, key: &str, entry: Option<&Entry>) -> Result<(), Fault> {
        match entry {
            Some(entry) => self.insert(key.to_owned(), entry.clone()),
            None => self.remove(key),
        };
        Ok(())
    }
}

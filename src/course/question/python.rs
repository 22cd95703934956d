//! A question for those who have chosen Python. It has the same words, but for the names in them.

use minijinja::HtmlEscape;
use serde::Serialize;
use serde_json::{Value, json};

use crate::course::format::Table;

/// As its data holds it.
pub fn renamed(question: &impl Serialize, names: &Table<String>) -> Value {
    let mut value = json!(question);
    rename(&mut value, names);
    value
}

fn rename(value: &mut Value, names: &Table<String>) {
    let inline = |name: &str| format!("<code>{}</code>", HtmlEscape(name));
    match value {
        Value::String(html) => {
            for (name, in_python) in names {
                *html = html.replace(&inline(name.get_ref()), &inline(in_python));
            }
        }
        Value::Array(items) => items.iter_mut().for_each(|item| rename(item, names)),
        Value::Object(fields) => fields.values_mut().for_each(|field| rename(field, names)),
        Value::Null | Value::Bool(_) | Value::Number(_) => {}
    }
}

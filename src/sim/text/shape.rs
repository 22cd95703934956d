//! Checks a value against the schema. A general validator would say only that no kind matched; this one
//! knows the few forms that `schemars` makes of our types, and so can say what would be right.

use serde_json::{Map, Value};

use super::SCHEMA_FIELD;
use super::path::{Path, excerpt, unknown};
use crate::message::Message;

const TAG: &str = "kind";

/// Also writes each number as its type wants it, so that `1e3` is a whole number.
pub(super) fn check(value: &mut Value, schema: &Value, path: &Path) -> Result<(), Message> {
    if let Some(pointer) = schema["$ref"].as_str() {
        return check(value, super::schema().pointer(&pointer[1..]).unwrap_or(&Value::Null), path);
    }
    // An `Option`, in its two forms: a choice of schemas, or a list of types.
    if value.is_null() && (schema["anyOf"].is_array() || schema["type"].is_array()) {
        return Ok(());
    }
    if let Some(inner) = schema["anyOf"].get(0) {
        return check(value, inner, path);
    }
    if let Some(variants) = schema["oneOf"].as_array() {
        return check_variant(value, variants, path);
    }
    if schema["enum"].is_array() {
        return choose(value, &words(&schema["enum"]).collect::<Vec<_>>(), path).map(drop);
    }
    match (type_of(schema), &mut *value) {
        ("object", Value::Object(fields)) => check_fields(fields, schema, path),
        ("array", Value::Array(items)) => {
            check_length(items.len(), schema, ["minItems", "maxItems"], "scenario-list-length", path)?;
            let mut items = items.iter_mut().enumerate();
            items.try_for_each(|(index, item)| check(item, &schema["items"], &path.item(index)))
        }
        ("string", Value::String(text)) => check_length(
            text.chars().count(),
            schema,
            ["minLength", "maxLength"],
            "scenario-text-length",
            path,
        ),
        ("boolean", Value::Bool(_)) => Ok(()),
        ("number" | "integer", Value::Number(_)) => check_number(value, schema, path),
        ("number" | "integer", Value::String(text)) if text.trim().parse().is_ok_and(f64::is_finite) => {
            Err(wrong(value, wanted(schema), path, "scenario-quoted"))
        }
        ("boolean", Value::String(text)) if text.parse::<bool>().is_ok() => {
            Err(wrong(value, wanted(schema), path, "scenario-quoted"))
        }
        _ if matches!(path, Path::Root) => Err(Message::new("scenario-not-object")),
        _ => Err(wrong(value, wanted(schema), path, "scenario-wrong-value")),
    }
}

fn type_of(schema: &Value) -> &str {
    schema["type"].as_str().or(schema["type"][0].as_str()).unwrap_or_default()
}

fn words(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().into_iter().flatten().filter_map(Value::as_str)
}

fn range(schema: &Value) -> [f64; 2] {
    [schema["minimum"].as_f64().unwrap_or(f64::MIN), schema["maximum"].as_f64().unwrap_or(f64::MAX)]
}

fn wanted(schema: &Value) -> Message {
    // As text, since they are shown as they must be typed, whatever the reader's language.
    let [min, max] = range(schema).map(|bound| bound.to_string());
    match type_of(schema) {
        "integer" if min == max => Message::new("scenario-want-exactly").with("value", min),
        "integer" => Message::new("scenario-want-whole").with("min", min).with("max", max),
        "number" => Message::new("scenario-want-number").with("min", min).with("max", max),
        "boolean" => Message::new("scenario-want-boolean"),
        "string" => Message::new("scenario-want-text"),
        "array" => Message::new("scenario-want-list"),
        _ => Message::new("scenario-want-object").with("known", field_names(schema).join(", ")),
    }
}

fn wrong(value: &Value, wanted: Message, path: &Path, id: &'static str) -> Message {
    path.fault(id).with("found", excerpt(&value.to_string())).with("wanted", wanted)
}

fn check_number(value: &mut Value, schema: &Value, path: &Path) -> Result<(), Message> {
    let [min, max] = range(schema);
    let is_whole = type_of(schema) == "integer";
    let fits = |number: &f64| (min..=max).contains(number) && (!is_whole || number.fract() == 0.0);
    let Some(number) = value.as_f64().filter(fits) else {
        return Err(wrong(value, wanted(schema), path, "scenario-wrong-value"));
    };
    // Adding zero turns -0 into 0. A rate of -0 would put every arrival at minus infinity.
    *value = if is_whole { (number as u64).into() } else { (number + 0.0).into() };
    Ok(())
}

fn check_length(
    length: usize,
    schema: &Value,
    [least, most]: [&str; 2],
    id: &'static str,
    path: &Path,
) -> Result<(), Message> {
    let min = schema[least].as_u64().unwrap_or(0);
    let max = schema[most].as_u64().unwrap_or(u64::MAX);
    if (min..=max).contains(&(length as u64)) {
        return Ok(());
    }
    Err(path.fault(id).with("length", length).with("min", min).with("max", max))
}

fn field_names(schema: &Value) -> Vec<&str> {
    let names = schema["properties"].as_object().into_iter().flat_map(Map::keys);
    names.map(String::as_str).filter(|&name| name != SCHEMA_FIELD).collect()
}

/// An unknown field is told first: it is often the missing one, misspelt.
fn check_fields(fields: &mut Map<String, Value>, schema: &Value, path: &Path) -> Result<(), Message> {
    let properties = &schema["properties"];
    if let Some(name) = fields.keys().find(|name| properties.get(name).is_none()) {
        return Err(unknown(path.field(name).fault("scenario-unknown-field"), name, &field_names(schema)));
    }
    if let Some(name) = words(&schema["required"]).find(|&name| !fields.contains_key(name)) {
        // What `null` would be told is what the field needs.
        let fault = check(&mut Value::Null, &properties[name], &path.field(name)).err();
        return Err(missing(fault, &path.field(name)));
    }
    fields.iter_mut().try_for_each(|(name, value)| check(value, &properties[name], &path.field(name)))
}

fn missing(fault_of_null: Option<Message>, path: &Path) -> Message {
    let mut message = path.fault("scenario-missing-field");
    message
        .args
        .extend(fault_of_null.into_iter().flat_map(|fault| fault.args).filter(|arg| arg.0 == "wanted"));
    message
}

fn check_variant(value: &mut Value, variants: &[Value], path: &Path) -> Result<(), Message> {
    let kinds: Vec<_> = variants.iter().filter_map(|one| one["properties"][TAG]["const"].as_str()).collect();
    let Value::Object(fields) = value else {
        let wanted = Message::new("scenario-want-kind").with("known", kinds.join(", "));
        return Err(wrong(value, wanted, path, "scenario-wrong-value"));
    };
    let tag_path = path.field(TAG);
    let Some(kind) = fields.get(TAG) else {
        return Err(match fields.keys().find(|name| name.trim().eq_ignore_ascii_case(TAG)) {
            Some(name) => unknown(path.field(name).fault("scenario-unknown-field"), name, &[TAG]),
            None => missing(choose(&Value::Null, &kinds, &tag_path).err(), &tag_path),
        });
    };
    let variant = &variants[choose(kind, &kinds, &tag_path)?];
    check_fields(fields, variant, path)
}

/// Which of `choices` the value is.
fn choose(value: &Value, choices: &[&str], path: &Path) -> Result<usize, Message> {
    let Some(word) = value.as_str() else {
        let wanted = Message::new("scenario-want-choice").with("known", choices.join(", "));
        return Err(wrong(value, wanted, path, "scenario-wrong-value"));
    };
    let index = choices.iter().position(|&choice| choice == word);
    index.ok_or_else(|| unknown(path.fault("scenario-unknown-choice"), word, choices))
}

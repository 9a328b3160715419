//! What a release promises about a reply: its keys, their types and their values, but no wording.

use serde_json::Value;

/// Stands for any text in a recorded reply. A list of it alone stands for any list of texts.
const ANY_TEXT: &str = "…";

/// The keys whose values are wording, drawings, times or the version.
const FREE: &str = "conclusion en introduction key label message outcome paradox place python \
    questions reason reasons ru rules seconds sentence solutions statement summary svg task_file test \
    text version warnings wins_in_one";

pub fn without_wording(mut reply: Value) -> Value {
    blank(&mut reply, false);
    reply
}

fn blank(value: &mut Value, is_free: bool) {
    match value {
        Value::String(text) if is_free => *text = ANY_TEXT.to_owned(),
        Value::Array(items) if is_free && items.iter().all(Value::is_string) => {
            *items = vec![ANY_TEXT.into()];
        }
        Value::Array(items) => items.iter_mut().for_each(|item| blank(item, false)),
        Value::Object(object) => {
            for (key, inner) in object {
                blank(inner, FREE.split(' ').any(|free| free == key));
            }
        }
        _ => {}
    }
}

/// Where `reply` falls short of what was `promised`. It may have more keys.
pub fn breaches(promised: &Value, reply: &Value) -> Vec<String> {
    let within = |place: &dyn std::fmt::Display, promised, reply| {
        Vec::from_iter(breaches(promised, reply).iter().map(|breach| format!("/{place}{breach}")))
    };
    match (promised, reply) {
        (Value::String(text), Value::String(_)) if text == ANY_TEXT => Vec::new(),
        (Value::Array(old), Value::Array(new))
            if *old == [ANY_TEXT] && new.iter().all(Value::is_string) =>
        {
            Vec::new()
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            (0..old.len()).flat_map(|index| within(&index, &old[index], &new[index])).collect()
        }
        (Value::Object(old), Value::Object(new)) => {
            let of_key = |(key, promised): (&String, _)| match new.get(key) {
                Some(reply) => within(key, promised, reply),
                None => vec![format!("/{key} is missing")],
            };
            old.iter().flat_map(of_key).collect()
        }
        _ if promised == reply => Vec::new(),
        _ => vec![format!(" was {promised} and is {reply}")],
    }
}

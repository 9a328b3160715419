//! The tables of `docs/web.md` against the real routes, key by key.

use std::collections::BTreeSet;
use std::fs;

use serde_json::{Value, json};

use super::client::SHARED;

/// A row of the manual: its name, then the cells that list the request's and the reply's keys.
struct Row {
    name: String,
    request: String,
    reply: String,
}

fn rows() -> Vec<Row> {
    let manual = fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/web.md"));
    let read = |line: &str| match Vec::from_iter(line.split('|').map(str::trim))[..] {
        ["", name, request, reply, ""] if name.starts_with('`') && reply.starts_with('`') => {
            Some(Row { name: name.replace('`', ""), request: request.into(), reply: reply.into() })
        }
        _ => None,
    };
    manual.unwrap().lines().filter_map(read).collect()
}

/// Requests that between them use every key of a row, and get every key of its reply.
fn samples(name: &str) -> Vec<Value> {
    let fields = json!({ "fields": { "moves": ["+1", "*2"], "end": "sum >= 21" } });
    let keyed = "moves = ['+1', '*2']\nend = 'sum >= 21'\n[[question]]\n\
                 id = '19'\nwhen = 'second wins in 1'\nanswer = 'min'\nexpect = [10]";
    match name {
        "chomp" => {
            vec![json!({ "rows": 3, "cols": 3, "bites": [[3, 3]], "player": "random", "seed": 1 })]
        }
        "tree" => vec![
            json!({ "offers": [[1, 1], [2, 2]] }),
            json!({ "text": "players: A, B\nA\n  a: 1, 0\n  b: 0, 1" }),
        ],
        "codes describe" => vec![json!({ "game": "bulls:2x3" })],
        "codes guess" => vec![
            json!({ "game": "bulls:2x3", "strategy": "random", "seed": 1, "secret": "01" }),
            json!({ "game": "bulls:2x3", "strategy": "random", "turns": ["01=0b2c", "10=1b0c"] }),
        ],
        "codes score" => vec![json!({ "game": "bulls:2x3", "guess": "01", "secret": "12" })],
        "codes answer" => {
            vec![json!({ "game": "bulls:2x3", "seed": 1, "guesses": ["01"], "give_up": true })]
        }
        "codes review" => {
            vec![json!({ "game": "bulls:2x3", "turns": ["01=0b2c"], "quick": false })]
        }
        "codes test" => {
            vec![json!({ "game": "bulls:2x3", "strategies": ["random"], "repeats": 2 })]
        }
        "heap solve" => vec![
            json!({ "task": { "text": keyed } }),
            json!({ "task": { "form": {
                "start": { "heaps": ["S"], "bounds": { "S": { "to": "5" } } },
                "moves": [{ "kind": "add", "value": "1" }],
                "end": { "value": "9" },
                "last_move": "wins",
            } } }),
        ],
        "heap form" => vec![
            json!({ "task": { "text": "По средам 2 хода запрещены. Игроки ходят по очереди." } }),
        ],
        "heap starts" => vec![json!({ "task": fields, "page": 0 })],
        "heap explain" => vec![json!({ "task": fields, "start": "5", "question": 1 })],
        "heap play" => vec![
            json!({ "task": fields, "start": "2", "moves": [0], "player": "random", "seed": 1 }),
        ],
        "heap kinds" => vec![json!({})],
        "heap practice" => vec![json!({ "seed": 1, "kind": "one-heap", "answers": ["1"] })],
        "heap test" => vec![json!({ "seed": 1, "count": 1, "kinds": ["one-heap"] })],
        _ => panic!("the manual has a row that is not sampled: {name}"),
    }
}

/// Sends a sample to the route, and with the action, that its row is named after.
fn send(name: &str, mut request: Value) -> Value {
    let (route, action) = name.split_once(' ').unzip();
    if let Some(action) = action {
        request["action"] = action.into();
    }
    SHARED.finish(SHARED.post(route.unwrap_or(name), &request)).json()
}

fn quoted(cell: &str) -> BTreeSet<String> {
    cell.split('`').skip(1).step_by(2).map(String::from).collect()
}

fn keys_within(value: &Value) -> BTreeSet<String> {
    match value {
        Value::Array(items) => items.iter().flat_map(keys_within).collect(),
        Value::Object(map) => {
            // The page's form is its own business, and the manual does not list its keys.
            let inner = map.iter().filter(|(key, _)| *key != "form").map(|(_, value)| value);
            map.keys().cloned().chain(inner.flat_map(keys_within)).collect()
        }
        _ => BTreeSet::new(),
    }
}

#[test]
fn replies_have_exactly_the_listed_keys() {
    let rows = rows();
    assert_eq!(rows.len(), 16);
    for Row { name, reply, .. } in rows {
        let replies = samples(&name).into_iter().map(|sample| send(&name, sample)).collect();
        assert_eq!(keys_within(&replies), quoted(&reply), "{name}");
    }
}

#[test]
fn each_listed_key_of_a_request_is_read_and_is_optional_only_in_brackets() {
    for Row { name, request, .. } in rows() {
        let is_refused = |sample| send(&name, sample)["error"]["code"] == "usage";
        let mut tried = BTreeSet::new();
        for sample in samples(&name) {
            for key in sample.as_object().unwrap().keys() {
                let mut changed = sample.clone();
                changed[key] = 0.5.into();
                assert!(is_refused(changed.clone()), "{name}: {key} is not read");
                changed.as_object_mut().unwrap().remove(key);
                let is_optional = request.contains(&format!("[`{key}`]"));
                assert_eq!(is_refused(changed), !is_optional, "{name}: without {key}");
                tried.insert(key.clone());
            }
        }
        assert_eq!(tried, quoted(&request), "{name}");
    }
}

//! One fuzzer for every parser, so that the project is instrumented once. The variable `PARSER`
//! chooses among them.

#![no_main]

mod heaps;
mod stored;
mod text;
mod trees;
mod words;

use std::sync::LazyLock;

/// Feeds bytes to a parser, and panics if it breaks a promise.
type Check = fn(&[u8]);

const PARSERS: &[(&str, Check)] = &[
    ("decode", text::decode),
    ("sheet", text::sheet),
    ("number", trees::number),
    ("efg", trees::efg),
    ("outline", trees::outline),
    ("table", trees::table),
    ("formula", heaps::formula),
    ("task", heaps::task),
    ("statement", heaps::statement),
    ("answers", heaps::answers),
    ("words", words::all),
    ("saved", stored::saved),
    ("results", stored::results),
    ("baseline", stored::baseline),
];

static CHOSEN: LazyLock<Check> = LazyLock::new(|| {
    let wanted = std::env::var("PARSER").unwrap_or_default();
    let found = PARSERS.iter().find(|(name, _)| *name == wanted);
    found.map(|&(_, check)| check).unwrap_or_else(|| {
        let names: Vec<_> = PARSERS.iter().map(|&(name, _)| name).collect();
        eprintln!("set PARSER to one of: {}", names.join(", "));
        std::process::exit(2)
    })
});

libfuzzer_sys::fuzz_target!(init: LazyLock::force(&CHOSEN), |bytes: &[u8]| CHOSEN(bytes));

//! The page's types are generated from the replies, so a renamed key fails its type check.
//! `TYPES=overwrite cargo test --test typescript` rewrites them.

use std::any::TypeId;
use std::collections::{BTreeMap, HashSet};
use std::{env, fs};

use bestplay_service::routes::Replies;
use ts_rs::{Config, TS, TypeVisitor};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../web/page/core/replies.d.ts");

/// The declaration of every named type that it reaches.
struct Declarations {
    config: Config,
    seen: HashSet<TypeId>,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_none() || !self.seen.insert(TypeId::of::<T>()) {
            return;
        }
        let name = T::ident(&self.config);
        let text = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.config));
        assert!(self.by_name.insert(name.clone(), text).is_none(), "two types are named {name}");
        T::visit_dependencies(self);
    }
}

#[test]
fn the_pages_types_are_those_of_the_replies() {
    let config = Config::new().with_large_int("number");
    let mut found = Declarations { config, seen: HashSet::new(), by_name: BTreeMap::new() };
    found.visit::<Replies>();
    let header =
        "// Generated from bestplay-service: TYPES=overwrite cargo test --test typescript\n";
    let text = found.by_name.values().fold(header.to_owned(), |text, next| text + "\n" + next);
    let text = String::from_iter(text.lines().map(|line| format!("{}\n", line.trim_end())));
    if env::var_os("TYPES").is_some_and(|value| value == "overwrite") {
        fs::write(PATH, &text).unwrap();
    }
    let stored = fs::read_to_string(PATH).unwrap().replace("\r\n", "\n");
    assert!(stored == text, "the page's types are out of date; see the top of this test");
}

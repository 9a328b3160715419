//! Whether a token may carry a rule. Only text that gives no such signal is ever passed over, so
//! the list in `../phrases/signals.txt` errs towards holding too much.

use std::sync::LazyLock;

use super::tokens::Token;

/// A stem of this many bytes is looked for inside a word too: after a prefix, or glued on.
const SHORTEST_INNER: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::statement) enum Signal {
    None,
    /// A thing or a person of the game, which a story may name before the rules begin.
    Scene,
    Digits,
    /// A spelled number, a negation, a condition or a selector.
    Logic,
    /// A player's action, a term of the game, an unknown or a sign.
    Game,
}

/// The sections of the file, in its order.
#[derive(Clone, Copy)]
pub(in crate::statement) enum List {
    Harmless,
    Scene,
    Logic,
    Game,
    Footer,
    Notice,
}

static LISTS: LazyLock<Vec<Vec<&str>>> = LazyLock::new(|| {
    let sections = include_str!("../phrases/signals.txt").split("\n[").skip(1);
    let entries = |section: &'static str| {
        let lines = section.lines().skip(1).filter(|line| !line.starts_with('#'));
        lines.flat_map(str::split_whitespace).collect()
    };
    sections.map(entries).collect()
});

impl Token {
    pub fn is_in(&self, list: List) -> bool {
        let looks_inside = matches!(list, List::Logic | List::Game | List::Scene);
        LISTS[list as usize].iter().any(|entry| match entry.strip_suffix('-') {
            Some(stem) if looks_inside && stem.len() >= SHORTEST_INNER => self.text.contains(stem),
            Some(stem) => self.text.starts_with(stem),
            None => self.text == *entry,
        })
    }

    pub fn signal(&self) -> Signal {
        let is_letter = self.text.len() == 1;
        if self.text.starts_with(|first: char| first.is_ascii_digit()) {
            Signal::Digits
        } else if self.text.is_empty() || self.is_in(List::Harmless) {
            Signal::None
        } else if !self.is_word() || is_letter || self.is_in(List::Game) {
            Signal::Game
        } else if self.is_in(List::Logic) {
            Signal::Logic
        } else if self.is_in(List::Scene) {
            Signal::Scene
        } else {
            Signal::None
        }
    }
}

//! Saying one thing in two languages.

use bestplay_engine::heap::{Position, Starts};
use bestplay_text::Lang;
pub(crate) use bestplay_text::say;

pub(crate) fn join<T: ToString>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(separator)
}

/// One item as it is, and several in brackets: `31`, `(7, 31)`.
pub(crate) fn tuple<T: ToString>(items: &[T]) -> String {
    let inner = join(items.iter().map(T::to_string), ", ");
    if items.len() == 1 { inner } else { format!("({inner})") }
}

/// A position as a statement writes it.
pub(crate) fn position(position: &Position) -> String {
    tuple(position.heaps())
}

/// `K = 5, S = 7`.
pub(crate) fn assignment(starts: &Starts, values: &[i64]) -> String {
    let pairs = starts.unknowns().iter().zip(values);
    join(pairs.map(|(unknown, value)| format!("{} = {value}", unknown.name)), ", ")
}

/// `2 moves`, `5 ходов`.
pub(crate) fn moves(count: u32, lang: Lang) -> String {
    format!("{count} {}", lang.plural(count.into(), ["move", "moves"], ["ход", "хода", "ходов"]))
}

/// The first items, and the `count` of the values if some are left out.
pub(crate) fn listed(items: impl Iterator<Item = String>, count: u64, lang: Lang) -> Vec<String> {
    const MAX_LISTED: usize = 500;
    let mut listed = Vec::from_iter(items.take(MAX_LISTED + 1));
    if let Some(extra) = listed.get_mut(MAX_LISTED) {
        *extra = say!(lang, "… ({count} in all)", "… (всего {count})");
    }
    listed
}

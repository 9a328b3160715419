//! Which rows of a baseline a selection means, and which of those are missing or cannot be run.

use bestplay_engine::guessing::Game;
use bestplay_harness::{Baseline, CodeRow};
use bestplay_text::escape;

use crate::Context;
use crate::selection::{Pair, Selection, distinct};
use crate::words::explain;

#[derive(Default)]
pub struct Scope {
    /// The selected rows that can be run, each with its game and its strategy.
    pub rows: Vec<(Pair, CodeRow)>,
    /// Why each of the others cannot.
    pub unrunnable: Vec<String>,
    /// What was selected and has no row.
    pub missing: Vec<Pair>,
}

impl Scope {
    pub fn new(baseline: &Baseline, selection: &Selection, context: &Context) -> Self {
        let mut scope = Self { missing: missing(baseline, selection, context), ..Self::default() };
        for row in baseline.rows().iter().filter(|row| is_selected(row, selection)) {
            let game = selection.lists.find(&row.game).map_err(|error| explain(&error));
            match selection.find(&row.strategy).and(game) {
                Ok(game) => scope.rows.push(((game, row.strategy.clone()), row.clone())),
                Err(cause) => scope.unrunnable.push(format!(
                    "the row of {} on {} cannot be run: {cause}",
                    escape::line(&row.strategy),
                    escape::line(&row.game)
                )),
            }
        }
        scope
    }
}

fn is_selected(row: &CodeRow, Selection { games, strategies, outsiders, .. }: &Selection) -> bool {
    let is_named = strategies.iter().any(|name| means(name, row))
        || outsiders.iter().any(|outsider| outsider.name == row.strategy);
    (games.is_empty() || games.iter().any(|game| game.to_string() == row.game))
        && (strategies.is_empty() || is_named)
}

/// A row records the opening that `first=best` found, so that name means any fixed opening.
fn means(name: &str, row: &CodeRow) -> bool {
    let family = name.strip_suffix("best").filter(|family| family.ends_with(":first="));
    family.map_or(row.strategy == name, |family| row.strategy.starts_with(family))
}

/// Each named game needs a row, and so does each named strategy: on every named game, or else on
/// any game at all.
fn missing(baseline: &Baseline, selection: &Selection, context: &Context) -> Vec<Pair> {
    let rows = baseline.rows();
    if rows.is_empty() {
        return selection.pairs(context);
    }
    let names = distinct(rows.iter().map(|row| &row.game));
    let stored_games: Vec<_> =
        names.iter().filter_map(|name| selection.lists.find(name).ok()).collect();

    let mut missing = Vec::new();
    for game in selection.games.iter().filter(|game| !stored_games.contains(game)) {
        missing.extend(selection.pairs_on(game, context));
    }
    let games = if selection.games.is_empty() { &stored_games } else { &selection.games };
    let built_in = selection.built_in().map(|name| (name, games));
    let outside = selection.outsiders.iter().map(|outsider| (&outsider.name, &outsider.games));
    for (name, games) in built_in.chain(outside) {
        let covers = |row: &CodeRow, game: &Game| {
            means(name, row) && (selection.games.is_empty() || row.game == game.to_string())
        };
        let uncovered = games.iter().filter(|game| !rows.iter().any(|row| covers(row, game)));
        missing.extend(uncovered.map(|game| (game.clone(), name.clone())));
    }
    missing.sort_by_cached_key(|(game, name)| (game.digits(), game.to_string(), name.clone()));
    missing.dedup();
    missing
}

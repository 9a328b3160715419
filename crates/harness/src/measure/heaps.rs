//! A heap game: who wins from each start, and the players' matches from there.

use std::collections::HashSet;

use bestplay_engine::game::{Outcome, Solution, SolveError, solve};
use bestplay_engine::heap::{HeapGame, Position};
use bestplay_engine::{Control, Stopped};
use bestplay_text::{escape, normalize};

use super::matches::play_matches;
use super::{Settings, Stopwatch, timing};
use crate::rows::Row;
use crate::{Error, ErrorKind, HeapRow, MatchRow, Results, TimingRow, Winner};

const MAX_STARTS: usize = 20_000;

/// The players need the outcome of every position. Heaps that can grow without end have no such
/// table, and this stops the search for one within seconds.
const MAX_TABLE_BYTES: u64 = 512 << 20;

/// Solves a game from up to 20,000 starts, and plays every ordered pair of players from each. The
/// rows are recorded under `name`, which may not be `chomp`.
pub fn measure_heaps(
    name: &str,
    game: &HeapGame,
    starts: &[Position],
    settings: &Settings,
    control: &Control,
) -> Result<Results, Error> {
    let name = &normalize(name.trim());
    let measured =
        labelled(game, starts).and_then(|starts| measure(name, game, &starts, settings, control));
    measured.map_err(|error| error.about(format_args!("the heap game {}", escape::line(name))))
}

/// The distinct starts, each with its name in the files.
fn labelled(game: &HeapGame, starts: &[Position]) -> Result<Vec<(String, Position)>, Error> {
    if starts.is_empty() {
        return Err(Error::bad_input("it has no start; widen its range"));
    }
    if starts.len() > MAX_STARTS {
        let message = format!("it has more than {MAX_STARTS} starts; narrow its range");
        return Err(Error::new(ErrorKind::TooLarge, message));
    }
    let mut seen = HashSet::new();
    let distinct = starts.iter().filter(|&start| seen.insert(start));
    Ok(distinct.map(|start| (game.label(start), *start)).collect())
}

fn measure(
    name: &str,
    game: &HeapGame,
    starts: &[(String, Position)],
    settings: &Settings,
    control: &Control,
) -> Result<Results, Error> {
    settings.validate()?;
    if name.is_empty() || name.eq_ignore_ascii_case(MatchRow::CHOMP) {
        return Err(Error::bad_input("the results cannot have this name; rename it"));
    }
    control.begin(starts.len() as u64);
    let limited = control.subtask().with_memory(control.memory().min(MAX_TABLE_BYTES));
    let started = Stopwatch::start();
    let solution =
        solve(game, starts.iter().map(|(_, start)| *start), &limited).map_err(failure)?;
    let mut results = Results::default();
    results.timings.extend(timing(name, TimingRow::SOLVER, started.elapsed()));
    for (label, start) in starts {
        results.heaps.push(row(name, label, start, &solution)?);
    }
    results.heaps.sort_by_cached_key(Row::key);
    results.matches = play_matches(name, &solution, starts, settings, control)?;
    results.matches.sort_by_cached_key(Row::key);
    Ok(results)
}

fn row(
    name: &str,
    label: &str,
    start: &Position,
    solution: &Solution<&HeapGame>,
) -> Result<HeapRow, Error> {
    let outcome = solution.outcome(start).expect("every start is solved");
    let mut moves = solution.winning_moves(start).map_err(Error::bad_input)?;
    // Two moves may leave the same heaps and differ only in what they forbid next.
    moves.sort_by(|a, b| a.heaps().cmp(b.heaps()));
    moves.dedup_by(|a, b| a.heaps() == b.heaps());
    Ok(HeapRow {
        game: name.to_owned(),
        start: label.to_owned(),
        winner: match outcome {
            Outcome::Win(_) => Winner::First,
            Outcome::Loss(_) => Winner::Second,
            Outcome::Draw => Winner::Draw,
        },
        moves_to_win: outcome.moves_to_win(),
        winning_moves: moves.iter().map(ToString::to_string).collect(),
    })
}

fn failure(error: SolveError<impl std::error::Error>) -> Error {
    match error {
        SolveError::Stopped(Stopped::OverBudget { budget: MAX_TABLE_BYTES, .. }) => {
            let limit = MAX_TABLE_BYTES >> 20;
            let message =
                format!("its positions are past the limit of {limit} MiB, or have no end");
            Error::new(ErrorKind::TooLarge, message)
        }
        error => Error::unsolved(error),
    }
}

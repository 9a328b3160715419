//! Short spellings whose meaning comes from the rest of the task: the range `1..20` and the
//! ending `21`.

use bestplay_engine::heap::{Formula, HeapGame, Move, Position, Ranges, Starts};

use crate::Error;
use crate::text::Text;
use crate::wording::say;

/// The heaps from 1 to this size show which way the moves go.
const SAMPLED_SIZES: i64 = 200;

/// The range in full, if it is two numbers alone. `users` are the formulas that may hold its unknown.
pub(crate) fn range(text: Text, users: &[&str]) -> Result<Option<String>, Error> {
    let ends = text.1.split_once("..").or_else(|| text.1.split_once(['-', '–', '—', '…']));
    let number = |text: &str| text.trim().parse::<i64>().ok();
    let Some((from, to)) = ends.and_then(|(from, to)| number(from).zip(number(to))) else {
        return Ok(None);
    };
    let words = users.iter().flat_map(|it| it.split(|c: char| !c.is_alphabetic()));
    let mut names = Vec::from_iter(
        words.flat_map(str::parse::<Formula>).flat_map(|it| it.expression().unknowns()),
    );
    names.sort_unstable();
    names.dedup();
    match names[..] {
        [name] => Ok(Some(format!("{from} <= {name} <= {to}"))),
        _ => Err(Error::bad_input(|lang| {
            say!(
                lang,
                "say which unknown has this range, as in {from} <= S <= {to}",
                "укажите, к какой неизвестной относится диапазон, например {from} <= S <= {to}",
            )
        })
        .at(text.0, text.1, 0)),
    }
}

/// The ending in full, if it is a number alone: the size that heaps grow or shrink to.
pub(crate) fn ending(text: Text, moves: &[Move]) -> Result<Option<String>, Error> {
    let Ok(size) = text.1.trim().parse::<i64>() else { return Ok(None) };
    let changes = changes(moves).unwrap_or_default();
    match (changes.iter().any(|&it| it > 0), changes.iter().any(|&it| it < 0)) {
        (true, false) => Ok(Some(format!("sum >= {size}"))),
        (false, true) => Ok(Some(format!("sum <= {size}"))),
        _ => Err(Error::bad_input(|lang| {
            say!(
                lang,
                "with these moves {size} could mean >= {size}, <= {size} or == {size}; write the sign",
                "при таких ходах {size} может значить >= {size}, <= {size} или == {size}; поставьте знак",
            )
        })
        .at(text.0, text.1, 0)),
    }
}

/// The signs of what the moves do to the total, on a sample of positions.
fn changes(moves: &[Move]) -> Option<Vec<i128>> {
    let game = HeapGame::new(moves.to_vec(), "sum < 0".parse().ok()?).ok()?;
    let total =
        |position: &Position| position.heaps().iter().map(|&it| i128::from(it)).sum::<i128>();
    let mut changes = Vec::new();
    for heaps in ["S", "S, S + 1", "S, S + 1, S + 2"] {
        let Ok(starts) = Starts::new(&game, heaps, &Ranges::default()) else { continue };
        for from in (1..=SAMPLED_SIZES).flat_map(|size| starts.position(&[size])) {
            let steps = game.steps(&from).ok()?;
            changes.extend(steps.iter().map(|step| (total(&step.to) - total(&from)).signum()));
            changes.sort_unstable();
            changes.dedup();
        }
    }
    Some(changes)
}

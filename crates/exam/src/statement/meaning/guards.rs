//! What a condition such as «если количество камней чётно» asks, and of which moves.

use super::level::{Limit, Test};
use super::moves::{Change, Move, Target};
use super::{ensure, has};
use crate::statement::Doubt;
use crate::statement::syntax::{Node, Tag};

/// The tests that a condition puts on the heap of a move.
pub(super) fn guard(condition: &[Node], guarded: &Move) -> Result<Vec<Test>, Doubt> {
    let tests = match guarded.change {
        _ if !has(condition, Tag::Possible) => Test::read_all(condition)?,
        Change::Add(amount) if amount < 0 => vec![Test::AtLeast(Limit::Number(-amount))],
        Change::Scale { below, .. } if below > 1 => vec![Test::Multiple(below)],
        _ => return Err(Doubt::Ambiguous),
    };
    let names_unknown = tests.iter().any(|test| test.names_unknown());
    ensure(!names_unknown && guarded.target != Target::All, Doubt::Unsupported)?;
    Ok(tests)
}

/// The moves of one verb that a condition after them covers. In «убрать 1 камень или половину,
/// если чётно» only the half needs it; with no such sign, it may cover one or all.
pub(super) fn before_condition<'a>(
    moves: &'a mut [Move],
    tests: &[Test],
) -> Result<&'a mut [Move], Doubt> {
    let needs_it = |listed: &Move| tests == [Test::Multiple(listed.change.divisor())];
    let last = moves.len().saturating_sub(1);
    ensure(last == 0 || moves.iter().position(needs_it) == Some(last), Doubt::Ambiguous)?;
    Ok(&mut moves[last..])
}

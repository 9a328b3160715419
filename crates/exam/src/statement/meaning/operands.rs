//! What «два камня», «втрое» or «половину» does to a heap.

use super::moves::{Change, Top};
use super::{ensure, find, has, letters, numbers};
use crate::statement::Doubt;
use crate::statement::syntax::Node;

/// The change that an operand makes in the direction `sign`, if the tag is an operand.
pub(super) fn change(tag: &str, parts: &[Node], sign: i64) -> Result<Option<Change>, Doubt> {
    let scale = |above, below, takes_share| Change::Scale { above, below, takes_share };
    Ok(Some(match (tag, &numbers(parts)[..]) {
        ("stones", &[amount]) if amount > 0 => Change::Add(sign * amount),
        ("times", &[above, below]) if above > below && sign > 0 => scale(above, below, false),
        ("times", &[above, below]) if above > below => scale(below, above, false),
        ("share", &[part, whole]) if 0 < part && part < whole => {
            scale(whole + sign * part, whole, sign < 0)
        }
        ("leave", &[part, whole]) if 0 < part && part < whole => scale(part, whole, false),
        ("span", ends) => span(ends, parts, sign)?,
        ("divisor", _) if letters(parts).all(|letter| letter == 'K') => Change::Divisor { sign },
        ("divisor", _) => return Err(Doubt::Inconsistent),
        ("other", _) => Change::Other { sign },
        ("same_again" | "square", _) if sign < 0 => return Err(Doubt::Unsupported),
        ("same_again", _) => scale(2, 1, false),
        ("square", _) => Change::AddSquare,
        ("squared", _) => Change::Square,
        ("pass", _) => Change::Pass,
        ("stones" | "times" | "share" | "leave", _) => return Err(Doubt::Unsupported),
        _ => return Ok(None),
    }))
}

fn span(ends: &[i64], parts: &[Node], sign: i64) -> Result<Change, Doubt> {
    let share = find(parts, "part").map(numbers).unwrap_or_default();
    let (low, top) = match (ends, &share[..]) {
        (&[low, top], _) if low < top => (low, Top::Number(top)),
        (&[low], []) if has(parts, "own") => (low, Top::Share(1, 1)),
        (&[low], &[part, whole]) if 0 < part && part < whole && has(parts, "at_any_rate") => {
            (low, Top::ShareOrLow(part, whole))
        }
        (&[low], &[part, whole]) if 0 < part && part < whole => (low, Top::Share(part, whole)),
        _ => return Err(Doubt::Inconsistent),
    };
    ensure(low > 0, Doubt::Unsupported)?;
    Ok(Change::Span { sign, low, top })
}

//! What «два камня», «втрое» or «половину» does to a heap.

use super::moves::{Change, Top};
use super::{ensure, find, has, letters, numbers};
use crate::statement::Doubt;
use crate::statement::syntax::{Node, Tag};

/// The change that an operand makes in the direction `sign`, if the tag is an operand.
pub(super) fn change(tag: Tag, parts: &[Node], sign: i64) -> Result<Option<Change>, Doubt> {
    let scale = |above, below, takes_share| Change::Scale { above, below, takes_share };
    Ok(Some(match (tag, &numbers(parts)[..]) {
        (Tag::Stones, &[amount]) if amount > 0 => Change::Add(sign * amount),
        (Tag::Times, &[above, below]) if above > below && sign > 0 => scale(above, below, false),
        (Tag::Times, &[above, below]) if above > below => scale(below, above, false),
        (Tag::Share, &[part, whole]) if 0 < part && part < whole => {
            scale(whole + sign * part, whole, sign < 0)
        }
        (Tag::Leave, &[part, whole]) if 0 < part && part < whole => scale(part, whole, false),
        (Tag::Span, ends) => span(ends, parts, sign)?,
        (Tag::Divisor, _) if letters(parts).all(|letter| letter == 'K') => Change::Divisor { sign },
        (Tag::Divisor, _) => return Err(Doubt::Inconsistent),
        (Tag::Other, _) => Change::Other { sign },
        (Tag::SameAgain | Tag::Square, _) if sign < 0 => return Err(Doubt::Unsupported),
        (Tag::SameAgain, _) => scale(2, 1, false),
        (Tag::Square, _) => Change::AddSquare,
        (Tag::Squared, _) => Change::Square,
        (Tag::Pass, _) => Change::Pass,
        (Tag::Stones | Tag::Times | Tag::Share | Tag::Leave, _) => return Err(Doubt::Unsupported),
        _ => return Ok(None),
    }))
}

fn span(ends: &[i64], parts: &[Node], sign: i64) -> Result<Change, Doubt> {
    let share = find(parts, Tag::Part).map(numbers).unwrap_or_default();
    let ends = [ends, &find(parts, Tag::Top).map(numbers).unwrap_or_default()].concat();
    let (low, top) = match (&ends[..], &share[..]) {
        (&[low, top], _) if low < top => (low, Top::Number(top)),
        (&[low], []) if has(parts, Tag::Own) => (low, Top::Share(1, 1)),
        (&[low], &[part, whole]) if 0 < part && part < whole && has(parts, Tag::AtAnyRate) => {
            (low, Top::ShareOrLow(part, whole))
        }
        (&[low], &[part, whole]) if 0 < part && part < whole => (low, Top::Share(part, whole)),
        _ => return Err(Doubt::Inconsistent),
    };
    ensure(low > 0, Doubt::Unsupported)?;
    Ok(Change::Span { sign, low, top })
}

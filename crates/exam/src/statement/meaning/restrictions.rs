//! The moves of a game, as later sentences restrict and complete them.

use std::cmp::Ordering;

use super::actions::MoveList;
use super::guards::guard;
use super::level::Test;
use super::moves::{Change, Move, Target, Top};
use super::{Conclusion, ensure, find, has, letters, number, settle, tags};
use crate::statement::syntax::{Node, Tag};
use crate::statement::{Cause, Doubt, Part, Quote, Warning};

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Rules {
    pub list: MoveList,
    /// The sentence that gave the first move.
    pub quote: Quote,
    /// Whose last move may not be repeated.
    pub ban: Option<&'static str>,
    /// What every move must leave in its heap.
    after: Vec<Test>,
    /// Whether the larger heap, or the smaller, is said to be the one that may not be changed.
    has_untouched: bool,
}

impl Rules {
    pub fn is_empty(&self) -> bool {
        self.list.moves.is_empty()
    }

    /// Whether a listed move is sometimes illegal, so that an example may say so.
    pub fn can_bar_a_move(&self) -> bool {
        self.ban.is_some() || self.list.moves.iter().any(|it| it.once || !it.before.is_empty())
    }

    pub fn add(&mut self, tag: Tag, parts: &[Node], quote: &Quote) -> Result<(), Doubt> {
        if tag == Tag::Moves && self.is_empty() {
            self.quote = quote.clone();
        }
        let whose = || if has(parts, Tag::Own) { "own" } else { "opponent" };
        match tag {
            Tag::Moves => self.add_moves(parts)?,
            Tag::Round => self.list.round(parts)?,
            Tag::Restrict | Tag::Forbid => self.restrict(parts, tag == Tag::Forbid)?,
            Tag::Result => self.after.extend(Test::read_all(parts)?),
            Tag::ResultNot => self.after.push(Test::contrary(&Test::read_all(parts)?)?),
            Tag::Ban => settle(&mut self.ban, whose())?,
            Tag::BanConfirmed => ensure(self.ban == Some(whose()), Doubt::Inconsistent)?,
            Tag::Once if self.named(parts).is_err() => {
                let added = MoveList::read(parts)?;
                ensure(added.len() == 1, Doubt::Ambiguous)?;
                self.list.moves.extend(added.into_iter().map(|added| Move { once: true, ..added }));
            }
            Tag::Once | Tag::OnceOf => match &mut self.named(parts)?[..] {
                [only] => only.once = true,
                _ => return Err(Doubt::Ambiguous),
            },
            Tag::OnceConfirmed => {
                ensure(self.list.moves.iter().any(|m| m.once), Doubt::Inconsistent)?
            }
            Tag::NoPass => {
                let passes = self.list.moves.iter().any(|allowed| allowed.change == Change::Pass);
                ensure(!passes, Doubt::Inconsistent)?;
            }
            Tag::Ties | Tag::TieBan => self.settle_ties(parts, tag == Tag::Ties)?,
            Tag::Untouched => {
                let other = if has(parts, Tag::Larger) { Target::Smaller } else { Target::Larger };
                let by_size = has(parts, Tag::Larger) || has(parts, Tag::Smaller);
                let holds = self.list.moves.iter().all(|allowed| allowed.target == other);
                ensure(by_size && holds, Doubt::Inconsistent)?;
                self.list.moves.iter_mut().for_each(|allowed| allowed.is_target_assumed = false);
                self.has_untouched = true;
            }
            Tag::LastStone => match &mut self.list.moves[..] {
                [Move { change: Change::Span { sign: -1, low: 1, top }, .. }] => {
                    ensure(*top == Top::Share(1, 2), Doubt::Unsupported)?;
                    *top = Top::ShareOrLow(1, 2);
                }
                _ => return Err(Doubt::Unsupported),
            },
            _ => return Err(Doubt::Unknown),
        }
        ensure(!self.after.iter().any(|test| test.names_unknown()), Doubt::Unsupported)?;
        for allowed in &mut self.list.moves {
            allowed.after.clone_from(&self.after);
        }
        Ok(())
    }

    fn add_moves(&mut self, parts: &[Node]) -> Result<(), Doubt> {
        self.list.extend(parts)?;
        if let Some(promised) = find(parts, Tag::Promised) {
            let (promised, marks) = (number(promised)? as usize, self.list.marks.chars().count());
            let items =
                tags(parts).filter(|(tag, _)| [Tag::Move, Tag::Guarded].contains(tag)).count();
            let counts = [marks, items, self.list.moves.len()];
            ensure(counts.contains(&promised), Doubt::Inconsistent)?;
        }
        // A move given again, once with no condition, is an attempt to say something else.
        let moves = &self.list.moves;
        let overlaps = |(index, later): (usize, &Move)| {
            moves[..index].iter().any(|earlier| {
                (earlier.change, earlier.target) == (later.change, later.target)
                    && (earlier.before.is_empty() || later.before.is_empty())
            })
        };
        ensure(!moves.iter().enumerate().any(overlaps), Doubt::Ambiguous)
    }

    fn restrict(&mut self, parts: &[Node], forbids: bool) -> Result<(), Doubt> {
        let condition = find(parts, Tag::If).ok_or(Doubt::Unknown)?;
        for restricted in self.named(parts)? {
            let tests = guard(condition, restricted)?;
            restricted.before.extend(if forbids { vec![Test::contrary(&tests)?] } else { tests });
        }
        Ok(())
    }

    fn settle_ties(&mut self, parts: &[Node], allowed: bool) -> Result<(), Doubt> {
        let moves = if has(parts, Tag::Every) {
            self.list.moves.iter_mut().collect()
        } else {
            self.named(parts)?
        };
        let target = moves.first().map(|first| first.target);
        for tied in moves {
            ensure(tied.goes_by_size() && Some(tied.target) == target, Doubt::Ambiguous)?;
            settle(&mut tied.on_ties, allowed)?;
        }
        Ok(())
    }

    /// The earlier moves that a sentence refers to.
    fn named(&mut self, parts: &[Node]) -> Result<Vec<&mut Move>, Doubt> {
        let (tag, name) = tags(parts).find(|(tag, _)| *tag != Tag::If).ok_or(Doubt::Unknown)?;
        let (marks, moves) = (&self.list.marks, &mut self.list.moves);
        let is_marked = !marks.is_empty();
        let last = moves.len();
        let described = MoveList::read(parts).unwrap_or_default();
        let describes = |said: &Move, listed: &Move| {
            said.change == listed.change && [Target::Any, listed.target].contains(&said.target)
        };
        let all_listed = described.iter().all(|said| moves.iter().any(|m| describes(said, m)));
        let item = match tag {
            Tag::Label => marks
                .chars()
                .position(|mark| letters(name).flat_map(char::to_lowercase).eq(mark.to_lowercase()))
                .map(|at| at + 1),
            Tag::Index => Some(number(name)? as usize),
            _ => None,
        };
        // With no marked list, «второй ход» is the second of the game.
        ensure(is_marked || !has(name, Tag::OfMarked), Doubt::Ambiguous)?;
        let is_named = |place: usize, listed: &Move| match tag {
            Tag::Label | Tag::Index => item == Some(if is_marked { listed.item } else { place }),
            Tag::Last => place == last,
            Tag::Division => listed.change.divisor() > 1,
            _ => described.iter().any(|said| describes(said, listed)),
        };
        let named = (1..).zip(moves).filter(|(place, listed)| is_named(*place, listed));
        let named: Vec<_> = named.map(|(_, listed)| listed).collect();
        ensure(all_listed && !named.is_empty(), Doubt::Inconsistent)?;
        ensure(tag != Tag::Division || named.len() == 1, Doubt::Ambiguous)?;
        Ok(named)
    }

    /// Of two equal heaps neither is the larger, so a ban on changing the larger spares both.
    pub fn infer_ties(&mut self) {
        if self.has_untouched && self.list.moves.iter().all(|allowed| allowed.on_ties.is_none()) {
            self.list.moves.iter_mut().for_each(|allowed| allowed.on_ties = Some(true));
        }
    }

    /// Whether the heaps only grow or only shrink.
    pub fn trend(&self) -> Option<Ordering> {
        let trends = self.list.moves.iter().map(|allowed| allowed.change.trend());
        let mut trends = trends.filter(|trend| trend.is_ne());
        trends.next().filter(|first| trends.all(|trend| trend == *first))
    }

    /// Makes sure that nothing is left to guess.
    pub fn check(&self, heaps: usize) -> Result<(), Cause> {
        if self.is_empty() {
            return Err(Cause::Missing(Part::Moves));
        }
        if self.list.has_precedence() {
            return Err(self.quote.refused(Doubt::Unsupported));
        }
        let check = |allowed: &Move| {
            let compares = allowed.goes_by_size() || matches!(allowed.change, Change::Other { .. });
            let exists = !matches!(allowed.target, Target::Nth(index) if index >= heaps);
            ensure(exists && (heaps == 2 || !compares), Doubt::Inconsistent)?;
            ensure(heaps == 1 || self.after.is_empty(), Doubt::Ambiguous)?;
            ensure(!allowed.is_target_assumed, Doubt::Ambiguous)?;
            ensure(!allowed.lacks_rounding(), Doubt::NoRounding)?;
            ensure(!allowed.goes_by_size() || allowed.on_ties.is_some(), Doubt::NoTieRule)
        };
        self.list.moves.iter().try_for_each(check).map_err(|doubt| self.quote.refused(doubt))
    }

    pub fn write(&self, Conclusion { draft, warnings, .. }: &mut Conclusion) {
        if self.list.skips_a_mark() {
            warnings.push(Warning::SkippedItem(self.quote.clone()));
        }
        draft.moves = self.list.moves.iter().map(Move::formula).collect();
        draft.no_repeat = self.ban.map(str::to_owned);
    }
}

//! Turns a list of moves, with its marks, conditions and ellipses, into single moves.

use std::ops::Range;

use super::guards::{before_condition, guard};
use super::level::Test;
use super::moves::{Change, Move, Rounding, Target};
use super::operands::change;
use super::{ensure, find, has, letters, number, tags};
use crate::statement::Doubt;
use crate::statement::syntax::{Node, Tag};

/// The ways to mark the items of a list, as the matcher spells them: it turns Latin letters into
/// the Cyrillic ones that look the same.
const MARKS: [&str; 5] = ["абвгдежз", "АБВГДЕЖЗ", "12345678", "аbсdеfgh", "АВСDЕFGН"];

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct MoveList {
    pub moves: Vec<Move>,
    /// The marks of the items so far.
    pub marks: String,
    /// The direction of the last verb, for a move that leaves the verb out.
    sign: i64,
    /// The conditions that no «иначе» has answered yet.
    open_guards: Vec<Vec<Test>>,
    /// The moves after each «должен» or «только», but for one that opens the whole list.
    compulsory: Vec<Range<usize>>,
}

impl MoveList {
    /// The moves that some nodes describe, apart from any list.
    pub fn read(nodes: &[Node]) -> Result<Vec<Move>, Doubt> {
        let mut list = Self::default();
        list.extend(nodes)?;
        Ok(list.moves)
    }

    pub fn extend(&mut self, nodes: &[Node]) -> Result<(), Doubt> {
        let mut compulsory_from = None;
        for (tag, parts) in tags(nodes) {
            let start = self.moves.len();
            match tag {
                Tag::Compulsory if start > 0 || has(nodes, Tag::If) => {
                    compulsory_from = Some(start)
                }
                Tag::Label => self.mark(parts)?,
                Tag::Move => {
                    self.add_move(parts)?;
                    if let Some(second_step) = find(parts, Tag::Then) {
                        compound(&mut self.moves[start..], second_step)?;
                    }
                }
                Tag::Round => self.round(parts)?,
                Tag::Echo => {
                    let [said, echo] = [&self.moves, &Self::read(parts)?]
                        .map(|it| it.last().map(|last| last.change));
                    ensure(said == echo, Doubt::Inconsistent)?;
                }
                Tag::Guarded => self.add_guarded(parts)?,
                Tag::Otherwise => {
                    let guards = std::mem::take(&mut self.open_guards);
                    ensure(guards.len() == 1 || has(parts, Tag::Remaining), Doubt::Ambiguous)?;
                    self.extend(parts)?;
                    for tests in guards {
                        let contrary = Test::contrary(&tests)?;
                        self.moves[start..]
                            .iter_mut()
                            .for_each(|other| other.before.push(contrary));
                    }
                }
                _ => {}
            }
        }
        self.compulsory.extend(compulsory_from.map(|start| start..self.moves.len()));
        Ok(())
    }

    fn add_guarded(&mut self, parts: &[Node]) -> Result<(), Doubt> {
        let start = self.moves.len();
        self.extend(parts)?;
        let condition = find(parts, Tag::If).ok_or(Doubt::Unknown)?;
        let order: Vec<_> = tags(parts).map(|(tag, _)| tag).collect();
        let required = |tests: Vec<Test>| match has(parts, Tag::Unless) {
            true => Test::contrary(&tests).map(|test| vec![test]),
            false => Ok(tests),
        };
        let mut covered = &mut self.moves[start..];
        if order.ends_with(&[Tag::If]) && !has(condition, Tag::Possible) {
            covered = before_condition(covered, &required(Test::read_all(condition)?)?)?;
        }
        let mut tests = Vec::new();
        for guarded in covered {
            tests = required(guard(condition, guarded)?)?;
            guarded.before.extend(&tests);
        }
        // In «округляется вниз, если не делится» the condition is the rounding's.
        let is_on_remainder = matches!(tests[..], [Test::NotMultiple(_)]);
        ensure(!is_on_remainder || !order.ends_with(&[Tag::Round, Tag::If]), Doubt::Ambiguous)?;
        self.open_guards.extend(Some(tests).filter(|_| !has(parts, Tag::Unless)));
        Ok(())
    }

    /// Whether some other move is open where one is compulsory. A task cannot put one first.
    pub fn has_precedence(&self) -> bool {
        let excludes = |one: &Move, other: &Move| {
            one.before
                .iter()
                .flat_map(|test| test.negated())
                .any(|test| other.before.contains(&test))
        };
        self.compulsory.iter().any(|forced| {
            let mut others = self.moves[..forced.start].iter().chain(&self.moves[forced.end..]);
            others.any(|other| self.moves[forced.clone()].iter().any(|one| !excludes(one, other)))
        })
    }

    fn mark(&mut self, parts: &[Node]) -> Result<(), Doubt> {
        self.marks.extend(letters(parts));
        let ascends = |alphabet: &&str| {
            let mut rest = alphabet.chars();
            alphabet.chars().next() == self.marks.chars().next()
                && self.marks.chars().all(|mark| rest.any(|next| next == mark))
        };
        ensure(MARKS.iter().any(ascends), Doubt::Inconsistent)
    }

    /// Whether the marks leave one out, as in «а), б), г)».
    pub fn skips_a_mark(&self) -> bool {
        !MARKS.iter().any(|alphabet| alphabet.starts_with(&self.marks))
    }

    fn add_move(&mut self, parts: &[Node]) -> Result<(), Doubt> {
        let (target, is_target_assumed) = self.target(parts)?;
        if !has(parts, Tag::Again) {
            self.sign = if has(parts, Tag::Down) { -1 } else { 1 };
        }
        let verb = find(parts, Tag::Up).unwrap_or_default();
        for (tag, operand) in tags(verb).chain(tags(parts)) {
            if tag == Tag::Label {
                self.mark(operand)?;
            } else if let Some(change) = change(tag, operand, self.sign)? {
                let mut added = Move::new(change, target, self.marks.chars().count());
                added.rounding = has(parts, Tag::Whole).then_some(Rounding::Down);
                self.moves.push(Move { is_target_assumed, ..added });
            }
        }
        Ok(())
    }

    /// The heap of a move, and whether that is an assumption.
    fn target(&self, parts: &[Node]) -> Result<(Target, bool), Doubt> {
        let previous = self.moves.last().map_or(Target::Any, |previous| previous.target);
        let mut named = Vec::new();
        for (tag, parts) in tags(parts) {
            named.push(match tag {
                Tag::Any => Target::Any,
                Tag::Nth => Target::Nth(number(parts)? as usize - 1),
                Tag::Smaller => Target::Smaller,
                Tag::Larger => Target::Larger,
                Tag::All => Target::All,
                _ => continue,
            });
        }
        named.dedup();
        let target = match named[..] {
            [only] => only,
            [] if has(parts, Tag::Pass) => Target::Any,
            [] => previous,
            _ => return Err(Doubt::Ambiguous),
        };
        ensure(target == Target::All || !has(parts, Tag::Several), Doubt::Ambiguous)?;
        Ok((target, named.is_empty() && target != Target::Any && !has(parts, Tag::Same)))
    }

    /// Applies a remark on rounding to the moves before it that need one.
    pub fn round(&mut self, parts: &[Node]) -> Result<(), Doubt> {
        let halves = find(parts, Tag::Halves);
        let rounding =
            if has(halves.unwrap_or(parts), Tag::Up) { Rounding::Up } else { Rounding::Down };
        let mut applies = self.moves.iter().any(|earlier| earlier.rounding == Some(rounding));
        for inexact in self.moves.iter_mut().filter(|earlier| earlier.lacks_rounding()) {
            let Change::Scale { above, below, takes_share } = inexact.change else { continue };
            ensure(halves.is_none() || (above, below) == (1, 2), Doubt::Inconsistent)?;
            applies = true;
            // Whether the part taken or the part left is rounded, only an example can tell.
            if halves.is_some() || !takes_share {
                inexact.rounding = Some(rounding);
            }
        }
        ensure(applies, Doubt::Inconsistent)
    }
}

/// Makes one move of «утроить кучу» and the «убрать один камень» that follows it.
fn compound(first_step: &mut [Move], second_step: &[Node]) -> Result<(), Doubt> {
    let mut second = MoveList::default();
    second.add_move(second_step)?;
    let ([first], [second]) = (first_step, &second.moves[..]) else { return Err(Doubt::Ambiguous) };
    let same_heap = second.target == Target::Any && !has(second_step, Tag::Any);
    match (first.change, second.change) {
        (Change::Scale { above: factor, below: 1, .. }, Change::Add(amount)) if same_heap => {
            first.change = Change::ScaleThenAdd { factor, amount };
            Ok(())
        }
        _ => Err(Doubt::Ambiguous),
    }
}

//! Worked examples, and how they compare with the moves.

use std::collections::BTreeSet;

use bestplay_engine::heap::{self, HeapGame, Ranges, Starts};

use super::actions::MoveList;
use super::level::Test;
use super::moves::{Move, Rounding};
use super::restrictions::Rules;
use super::{ensure, find, has, number, numbers, tags};
use crate::statement::syntax::{Node, Tag};
use crate::statement::{Cause, Doubt, Quote, Warning};
use crate::wording::join;

type Position = Vec<i64>;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Examples {
    claims: Vec<Claim>,
    unchecked: Vec<Quote>,
    /// Whether the last clause belonged to an example, so that the next may go on with it.
    is_open: bool,
    from: Position,
    /// The sentence that gave `from`, while nothing has been said of that position.
    unused: Option<Quote>,
}

#[derive(Clone, Debug, PartialEq)]
struct Claim {
    from: Position,
    says: Says,
    /// Whether its own sentence says «например». If not, it may be a rule in disguise.
    is_announced: bool,
    quote: Quote,
}

#[derive(Clone, Debug, PartialEq)]
enum Says {
    Reaches {
        positions: Vec<Position>,
        count: Option<i64>,
    },
    CannotReach(Position),
    /// `is_exclusive` where no other move is said to be open.
    Allowed {
        moves: Vec<Move>,
        is_exclusive: bool,
    },
    Forbidden(Vec<Move>),
    IsWritten(Position),
    /// Every move changes this heap, counted from 0.
    Touches(usize),
}

fn positions(parts: &[Node]) -> Vec<Position> {
    let sizes = tags(parts).filter(|(tag, _)| *tag == Tag::Position);
    sizes.map(|(_, sizes)| numbers(sizes)).collect()
}

/// Where the engine gets with these moves. A position that it cannot play leads nowhere.
fn reach<'a>(moves: impl IntoIterator<Item = &'a Move>, from: &[i64]) -> BTreeSet<Position> {
    let steps = |allowed: &Move| {
        let rules = heap::Move::parse_list(&allowed.formula()).ok()?;
        let game = HeapGame::new(rules, "sum < 0".parse().ok()?).ok()?;
        let start = Starts::new(&game, &join(from, ", "), &Ranges::default()).ok()?;
        game.steps(&start.position(&[]).ok()?).ok()
    };
    moves.into_iter().filter_map(steps).flatten().map(|step| step.to.heaps().to_vec()).collect()
}

impl Examples {
    pub fn add(&mut self, tag: Tag, parts: &[Node], quote: &Quote) -> Result<(), Doubt> {
        let is_announced = has(parts, Tag::Announced);
        if tag == Tag::UncheckedExample {
            ensure(self.is_open || !has(parts, Tag::Continued), Doubt::Unknown)?;
            self.unchecked.push(quote.clone());
            self.from =
                find(parts, Tag::From).and_then(|from| positions(from).pop()).unwrap_or_default();
            self.unused = None;
        } else {
            let only_positions = tags(parts).all(|(tag, _)| tag == Tag::From);
            ensure(is_announced || (self.is_open && !only_positions), Doubt::Unknown)?;
            self.add_steps(parts, is_announced, quote)?;
        }
        self.is_open = true;
        Ok(())
    }

    fn add_steps(
        &mut self,
        steps: &[Node],
        is_announced: bool,
        quote: &Quote,
    ) -> Result<(), Doubt> {
        for (tag, parts) in tags(steps) {
            let position = positions(parts).pop().unwrap_or_default();
            let says = match tag {
                Tag::From => {
                    (self.from, self.unused) = (position, Some(quote.clone()));
                    continue;
                }
                Tag::Same => Says::IsWritten(position),
                Tag::To => {
                    self.add_steps(parts, is_announced, quote)?;
                    let count = find(parts, Tag::Count).map(number).transpose()?;
                    Says::Reaches { positions: positions(parts), count }
                }
                Tag::Touches => Says::Touches(number(parts)? as usize - 1),
                Tag::NotTo => Says::CannotReach(position),
                Tag::Shown => {
                    self.add_steps(parts, is_announced, quote)?;
                    Says::Allowed {
                        moves: MoveList::read(parts)?,
                        is_exclusive: has(parts, Tag::Exclusive),
                    }
                }
                Tag::NotShown => Says::Forbidden(MoveList::read(parts)?),
                _ => continue,
            };
            ensure(!self.from.is_empty(), Doubt::Unknown)?;
            self.claims.push(Claim {
                from: self.from.clone(),
                says,
                is_announced,
                quote: quote.clone(),
            });
            self.unused = None;
        }
        Ok(())
    }

    /// Ends the example.
    pub fn interrupt(&mut self) {
        self.is_open = false;
    }

    pub fn unchecked(&self) -> usize {
        self.unchecked.len()
    }

    /// Settles a rounding that the rules leave open, if the examples allow just one.
    pub fn infer_rounding(&self, rules: &mut Rules, heaps: usize) {
        let completed = |rounding: Option<Rounding>| {
            let mut rules = rules.clone();
            for inexact in rules.list.moves.iter_mut().filter(|m| m.lacks_rounding()) {
                match rounding {
                    Some(_) => inexact.rounding = rounding,
                    None => inexact.before.push(Test::Multiple(inexact.change.divisor())),
                }
            }
            rules
        };
        let candidates = [Some(Rounding::Down), Some(Rounding::Up), None].map(completed);
        let fits =
            |rules: &Rules| self.claims.iter().all(|c| c.from.len() == heaps && c.holds(rules));
        let mut fitting: Vec<_> = candidates.into_iter().filter(fits).collect();
        if fitting.len() == 1 {
            *rules = fitting.remove(0);
        }
    }

    pub fn compare(&self, rules: &Rules, heaps: usize) -> Result<Vec<Warning>, Cause> {
        if let Some(quote) = &self.unused {
            // An example that only names a position may have meant the start.
            return Err(quote.refused(Doubt::Ambiguous));
        }
        let mut warnings: Vec<_> =
            self.unchecked.iter().cloned().map(Warning::UncheckedExample).collect();
        for claim in self.claims.iter().filter(|c| c.from.len() != heaps || !c.holds(rules)) {
            let lists_results = matches!(claim.says, Says::Reaches { .. } | Says::IsWritten(_));
            let is_new = |said: &Move| rules.list.moves.iter().all(|it| it.change != said.change);
            let adds_move =
                matches!(&claim.says, Says::Allowed { moves, .. } if moves.iter().any(is_new));
            if adds_move || !claim.is_announced && !lists_results {
                return Err(claim.quote.refused(Doubt::Inconsistent));
            }
            let example = claim.quote.clone();
            warnings.push(Warning::Example { moves: rules.quote.clone(), example });
        }
        warnings.dedup();
        Ok(warnings)
    }
}

impl Claim {
    fn holds(&self, rules: &Rules) -> bool {
        let reachable = reach(&rules.list.moves, &self.from);
        // An example of a ban leaves out the banned move, and says that it cannot be made.
        let has_history = rules.ban.is_some() || rules.list.moves.iter().any(|m| m.once);
        match &self.says {
            Says::Reaches { positions, count } => {
                let listed: BTreeSet<_> = positions.iter().cloned().collect();
                count.is_none_or(|count| count == positions.len() as i64)
                    && (listed == reachable || (has_history && listed.is_subset(&reachable)))
            }
            Says::CannotReach(position) => reachable.contains(position) == has_history,
            Says::Allowed { moves, is_exclusive } => {
                let shown = reach(moves, &self.from);
                shown == reachable
                    || (shown.is_subset(&reachable) && (has_history || !is_exclusive))
            }
            Says::Forbidden(moves) => !moves.iter().any(|said| {
                let listed = rules.list.moves.iter().filter(|listed| listed.change == said.change);
                !reach(listed, &self.from).is_empty()
            }),
            Says::Touches(heap) => reachable.iter().all(|to| to.get(*heap) != self.from.get(*heap)),
            Says::IsWritten(position) => *position == self.from,
        }
    }
}

//! The rules of a heap game, and the moves and endings that follow from them.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::value::Scope;
use super::{
    Arithmetic, Condition, Fault, Limit, MAX_UNKNOWNS, Move, ParseError, Position, RuleError,
};
use crate::game::{Ending, Game};

/// One for each bit of [`Position::spent`].
const MAX_MOVES: usize = 32;

/// Moves, an ending and bans, for any number of heaps. Cheap to clone.
///
/// ```
/// use bestplay_engine::heap::{Ban, HeapGame, Move, Ranges, Starts};
///
/// let game = HeapGame::new(Move::parse_list("+1, *2")?, ">= 30".parse()?)?.with_ban(Ban::Opponent);
/// let start = Starts::new(&game, "5", &Ranges::default())?.position(&[])?;
/// let doubled = game.steps(&start)?[1].to;
/// let replies = game.steps(&doubled)?;
/// assert_eq!((replies.len(), replies[0].to.heaps()), (1, &[11][..]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HeapGame {
    moves: Arc<[Move]>,
    end: Arc<Condition>,
    bust: Option<Arc<Condition>>,
    ban: Option<Ban>,
    /// The unknowns of `end` and `bust`, in the order of [`Position::values`].
    pub(super) unknowns: Arc<[char]>,
}

/// Whose last move a player may not repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ban {
    /// The opponent's.
    Opponent,
    /// The player's own.
    Own,
}

/// A legal move, with the rule that allows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The index of the rule in [`HeapGame::rules`].
    pub rule: usize,
    /// The value of `k`, or 0 for a rule without one.
    pub k: i64,
    /// The position after the move.
    pub to: Position,
}

impl HeapGame {
    /// A game that is won by the player whose move makes `end` hold.
    pub fn new(moves: Vec<Move>, end: Condition) -> Result<Self, ParseError> {
        if !(1..=MAX_MOVES).contains(&moves.len()) {
            return Err(Fault::MoveCount(MAX_MOVES).at(0));
        }
        let (moves, end) = (moves.into(), Arc::new(end));
        Self { moves, end, bust: None, ban: None, unknowns: Arc::default() }.with_unknowns()
    }

    /// Makes the player who ends the game lose if `bust` holds too. With `bust` equal to the
    /// ending, the last move always loses.
    pub fn with_bust(self, bust: Condition) -> Result<Self, ParseError> {
        Self { bust: Some(Arc::new(bust)), ..self }.with_unknowns()
    }

    /// Forbids repeating a move. A move is the same on whichever heap, and differs for each `k`.
    #[must_use]
    pub fn with_ban(self, ban: Ban) -> Self {
        Self { ban: Some(ban), ..self }
    }

    /// The rules for moving.
    pub fn rules(&self) -> &[Move] {
        &self.moves
    }

    /// The condition that ends the game.
    pub fn end(&self) -> &Condition {
        &self.end
    }

    /// The condition under which the player who ends the game loses.
    pub fn bust(&self) -> Option<&Condition> {
        self.bust.as_deref()
    }

    /// The ban on repeating.
    pub fn ban(&self) -> Option<Ban> {
        self.ban
    }

    /// The unknowns in the ending, whose values are part of each position.
    pub fn unknowns(&self) -> &[char] {
        &self.unknowns
    }

    /// A name that tells starts apart: the position as it is displayed, and then any unknowns of
    /// the ending, as in `15[N=46]`.
    pub fn label(&self, start: &Position) -> String {
        let values = self.unknowns.iter().zip(start.values);
        values.fold(start.to_string(), |label, (name, value)| format!("{label}[{name}={value}]"))
    }

    /// The legal moves from an unfinished position. Two of them may lead to the same place.
    pub fn steps(&self, position: &Position) -> Result<Vec<Step>, RuleError> {
        let mut steps = Vec::new();
        self.for_each_step(position, |step| steps.push(step))?;
        Ok(steps)
    }

    /// Whether an unfinished position has a legal move.
    pub fn has_move(&self, position: &Position) -> Result<bool, RuleError> {
        self.any_step(position, &mut 0, |_| true)
    }

    fn for_each_step(&self, from: &Position, mut visit: impl FnMut(Step)) -> Result<(), RuleError> {
        self.any_step(from, &mut 0, |step| {
            visit(step);
            false
        })
        .map(drop)
    }

    /// Goes through the legal moves until one passes the test. Illegal ones count as `tried` too.
    pub(super) fn any_step(
        &self,
        from: &Position,
        tried: &mut u64,
        mut test: impl FnMut(Step) -> bool,
    ) -> Result<bool, RuleError> {
        let heaps = from.heaps();
        let most = *tried + Limit::MovesFromPosition.value();
        for (index, rule) in self.moves.iter().enumerate() {
            if from.spent >> index & 1 == 1 {
                continue;
            }
            let failed = |cause| RuleError::Move(index, *from, cause);
            for chosen in rule.choices(heaps.len()) {
                for k in rule.ks(heaps, chosen.clone()).map_err(failed)? {
                    *tried += 1;
                    if *tried > most {
                        return Err(RuleError::TooManyMoves(*from));
                    }
                    if usize::from(from.banned[0]) == index + 1 && k == from.banned_k[0].into() {
                        continue;
                    }
                    let after = rule.apply(&from.sizes, heaps.len(), chosen.clone(), k);
                    if let Some(sizes) = after.map_err(failed)? {
                        let to = self.remember(Position { sizes, ..*from }, index, k);
                        if test(Step { rule: index, k, to: to.map_err(failed)? }) {
                            return Ok(true);
                        }
                    }
                }
            }
        }
        Ok(false)
    }

    /// Records in a position the move that led to it.
    fn remember(&self, mut to: Position, rule: usize, k: i64) -> Result<Position, Arithmetic> {
        to.spent |= u32::from(self.moves[rule].once) << rule;
        if let Some(ban) = self.ban {
            let slot = usize::from(ban == Ban::Own);
            (to.banned[0], to.banned_k[0]) = (to.banned[1], to.banned_k[1]);
            to.banned[slot] = rule as u8 + 1;
            to.banned_k[slot] = k.try_into().map_err(|_| Arithmetic::Overflow)?;
        }
        Ok(to)
    }

    fn with_unknowns(self) -> Result<Self, ParseError> {
        let mut unknowns = self.end.0.unknowns();
        if let Some(bust) = &self.bust {
            bust.0.collect_unknowns(&mut unknowns);
        }
        if unknowns.len() > MAX_UNKNOWNS {
            return Err(Fault::TooManyUnknowns(MAX_UNKNOWNS).at(0));
        }
        Ok(Self { unknowns: unknowns.into(), ..self })
    }
}

impl Game for HeapGame {
    type Position = Position;
    type Error = RuleError;

    fn ending(&self, position: &Position) -> Result<Option<Ending>, RuleError> {
        let scope = Scope::new(position.heaps(), &self.unknowns, &position.values);
        if !self.end.0.holds(&scope).map_err(|cause| RuleError::End(*position, cause))? {
            return Ok(None);
        }
        let bust = self.bust.as_ref().map_or(Ok(false), |bust| bust.0.holds(&scope));
        let bust = bust.map_err(|cause| RuleError::Bust(*position, cause))?;
        Ok(Some(if bust { Ending::Won } else { Ending::Lost }))
    }

    fn moves(&self, position: &Position, next: &mut Vec<Position>) -> Result<(), RuleError> {
        /// Up to this many moves, a search of the list is faster than a hash set.
        const FEW: usize = 16;
        let first = next.len();
        let mut many = FxHashSet::default();
        self.for_each_step(position, |Step { to, .. }| {
            let few = &next[first..next.len().min(first + FEW)];
            if !few.contains(&to) && (few.len() < FEW || many.insert(to)) {
                next.push(to);
            }
        })
    }
}

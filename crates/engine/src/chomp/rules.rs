//! Chomp as a [`Game`], for the general solver and for players.

use std::convert::Infallible;

use super::ranking::{POISON, Ranking};
use super::{ChompError, Shape};
use crate::Control;
use crate::game::{Ending, Game, Outcome, Solution, SolveError};

/// Chomp on every shape within an outline. Play ends when the poison alone is left, and the
/// player to move has lost.
///
/// ```
/// use bestplay_engine::Control;
/// use bestplay_engine::chomp::{Board, Chomp};
/// use bestplay_engine::game::solve;
///
/// let game = Chomp::new(Board::new(3, 4)?)?;
/// let solution = solve(&game, [game.start()], &Control::new())?;
/// let best = solution.winning_moves(&game.start())?;
/// assert_eq!(game.shape(best[0]).to_string(), "4,2,2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Chomp {
    ranking: Ranking,
}

/// A shape, by its number within one [`Chomp`]. It means nothing to a game with another outline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position(u64);

impl Chomp {
    /// The game within a [`Board`](super::Board) or a [`Shape`].
    pub fn new(outline: impl Into<Shape>) -> Result<Self, ChompError> {
        Ok(Self { ranking: Ranking::new(outline.into().rows())? })
    }

    /// The whole outline, from which play reaches every other position.
    pub fn start(&self) -> Position {
        Position(self.ranking.len() - 1)
    }

    /// The position with this shape, or `None` if it does not fit within the outline.
    pub fn position(&self, shape: &Shape) -> Option<Position> {
        self.ranking.find(shape).map(Position)
    }

    /// The shape of one of this game's positions.
    pub fn shape(&self, position: Position) -> Shape {
        Shape::from_sorted(self.ranking.shape(position.0))
    }

    /// Solves every position, with the same result as the general [`solve`](crate::game::solve)
    /// in a small part of its time: only moves into and out of losses are followed, and losses
    /// are rare. It keeps four bytes a position, and leaves the control's progress to the caller.
    pub fn solve(self, control: &Control) -> Result<Solution<Self>, SolveError<Infallible>> {
        let ranking = self.ranking.clone();
        let mut solution = Solution::blank(self, control)?;
        for rank in POISON..ranking.len() {
            if solution.outcome(&Position(rank)).is_some() {
                continue;
            }
            control.check()?;
            let (shape, mut loss) = (ranking.shape(rank), Outcome::from(Ending::Lost));
            ranking.for_each_move(&shape, |next| {
                let next = solution.outcome(&Position(next)).expect("lower ranks are solved");
                loss = loss.max(next.before());
            });
            solution.improve(&Position(rank), loss);
            ranking
                .for_each_move_into(&shape, |win| solution.improve(&Position(win), loss.before()));
        }
        Ok(solution)
    }
}

impl Game for Chomp {
    type Position = Position;
    type Error = Infallible;

    fn ending(&self, position: &Position) -> Result<Option<Ending>, Infallible> {
        Ok((position.0 == POISON).then_some(Ending::Lost))
    }

    fn moves(&self, position: &Position, next: &mut Vec<Position>) -> Result<(), Infallible> {
        let shape = self.ranking.shape(position.0);
        self.ranking.for_each_move(&shape, |rank| next.push(Position(rank)));
        Ok(())
    }

    fn dense_len(&self) -> usize {
        usize::try_from(self.ranking.len()).unwrap_or(usize::MAX)
    }

    fn dense_index(&self, position: &Position) -> Option<usize> {
        usize::try_from(position.0).ok()
    }
}

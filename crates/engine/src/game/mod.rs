//! Two-player games of perfect information, and one exact solver for all of them.
//!
//! A [`Game`] is positions, moves and an ending. Both players have the same moves, so every
//! result is stated for the player whose turn it is.
//!
//! ```
//! use std::convert::Infallible;
//!
//! use bestplay_engine::Control;
//! use bestplay_engine::game::{Ending, Game, Outcome, solve};
//!
//! /// Take one or two matches; whoever takes the last one wins.
//! struct Matches;
//!
//! impl Game for Matches {
//!     type Position = u32;
//!     type Error = Infallible;
//!
//!     fn ending(&self, &left: &u32) -> Result<Option<Ending>, Infallible> {
//!         Ok((left == 0).then_some(Ending::Lost))
//!     }
//!
//!     fn moves(&self, &left: &u32, next: &mut Vec<u32>) -> Result<(), Infallible> {
//!         next.extend([1, 2].into_iter().filter_map(|taken| left.checked_sub(taken)));
//!         Ok(())
//!     }
//! }
//!
//! let solution = solve(Matches, [7], &Control::new())?;
//! assert_eq!(solution.outcome(&7), Some(Outcome::Win(5)));
//! assert_eq!(solution.winning_moves(&7)?, [6]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cycles;
mod filling;
mod marks;
mod outcome;
mod solution;
mod solver;

use std::fmt::Debug;
use std::hash::Hash;

pub use outcome::{Ending, Outcome};
pub use solution::Solution;
pub use solver::{SolveError, solve};

/// The rules of a game in which two players move in turn. A move is named by the position that
/// it leads to.
pub trait Game: Sync {
    /// Everything that decides the rest of the game, including bans and moves already used up.
    type Position: Clone + Debug + Eq + Hash + Send + Sync;

    /// Why a rule cannot be applied, such as a division by zero.
    type Error: std::error::Error + Send + Sync + 'static;

    /// How the game has ended for the player to move, or `None` while it goes on.
    fn ending(&self, position: &Self::Position) -> Result<Option<Ending>, Self::Error>;

    /// Appends each position one move away to `next`, once and in a fixed order. It is called
    /// only where there is no ending. A player with no move loses.
    fn moves(
        &self,
        position: &Self::Position,
        next: &mut Vec<Self::Position>,
    ) -> Result<(), Self::Error>;

    /// The number of slots that [`dense_index`](Self::dense_index) uses. With an index the solver
    /// keeps four bytes a slot, where it would otherwise keep the positions in a hash map.
    fn dense_len(&self) -> usize {
        0
    }

    /// A number below [`dense_len`](Self::dense_len) that no other position has, if there is one.
    fn dense_index(&self, _position: &Self::Position) -> Option<usize> {
        None
    }
}

impl<G: Game + ?Sized> Game for &G {
    type Position = G::Position;
    type Error = G::Error;

    fn ending(&self, position: &G::Position) -> Result<Option<Ending>, G::Error> {
        (**self).ending(position)
    }

    fn moves(&self, position: &G::Position, next: &mut Vec<G::Position>) -> Result<(), G::Error> {
        (**self).moves(position, next)
    }

    fn dense_len(&self) -> usize {
        (**self).dense_len()
    }

    fn dense_index(&self, position: &G::Position) -> Option<usize> {
        (**self).dense_index(position)
    }
}

//! Players for any two-player [`Game`], from one that moves blindly to one that never errs.
//!
//! ```
//! use bestplay_engine::Control;
//! use bestplay_engine::game::{Ending, Game, solve};
//! use bestplay_strategies::players::Player;
//! # use std::convert::Infallible;
//! # struct Matches;
//! # impl Game for Matches {
//! #     type Position = u32;
//! #     type Error = Infallible;
//! #     fn ending(&self, &left: &u32) -> Result<Option<Ending>, Infallible> {
//! #         Ok((left == 0).then_some(Ending::Lost))
//! #     }
//! #     fn moves(&self, &left: &u32, next: &mut Vec<u32>) -> Result<(), Infallible> {
//! #         next.extend([1, 2].into_iter().filter_map(|taken| left.checked_sub(taken)));
//! #         Ok(())
//! #     }
//! # }
//!
//! // Take one or two of seven matches; whoever takes the last one wins.
//! let solution = solve(Matches, [7], &Control::new())?;
//! let player: Player = "perfect".parse()?;
//! assert_eq!(player.choose(&solution, &7, 0)?, Some(6));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::fmt;
use std::str::FromStr;

use bestplay_engine::game::{Game, Outcome, Solution};

use crate::dice::pick;

/// A way to choose a move. Each picks at random among the moves that look best to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Player {
    /// Takes the fastest win, or else a draw, or else the slowest loss.
    Perfect,
    /// Plays as `Perfect` where the game ends within three plies, and sees no further.
    Lookahead,
    /// Wins at once if it can, and otherwise makes any move.
    Greedy,
    /// Makes any move.
    Random,
}

/// A name that no [`Player`] has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the players are perfect, lookahead, greedy and random")]
#[non_exhaustive]
pub struct ParsePlayerError;

impl Player {
    /// Every player, strongest first.
    pub fn all() -> &'static [Self] {
        &[Self::Perfect, Self::Lookahead, Self::Greedy, Self::Random]
    }

    /// The position that this player moves to, fixed by `seed`. There is none if the game is over
    /// or the solution does not cover the position.
    pub fn choose<G: Game>(
        self,
        solution: &Solution<G>,
        position: &G::Position,
        seed: u32,
    ) -> Result<Option<G::Position>, G::Error> {
        self.choose_with(solution.game(), position, |next| solution.outcome(next), seed)
    }

    /// [`choose`](Self::choose) with the outcomes of another solver. A move to a position that has
    /// no outcome is never made.
    pub fn choose_with<G: Game>(
        self,
        game: &G,
        position: &G::Position,
        outcome: impl Fn(&G::Position) -> Option<Outcome>,
        seed: u32,
    ) -> Result<Option<G::Position>, G::Error> {
        let mut moves = Vec::new();
        if game.ending(position)?.is_none() {
            game.moves(position, &mut moves)?;
        }
        let mut best = Vec::new();
        let mut best_rating = None;
        for next in moves {
            let Some(left) = outcome(&next) else { continue };
            let seen = self.sees(left.before());
            // A bust is as long as letting the opponent win, but leaves them nothing to miss.
            let plays_on = seen == Outcome::Loss(2) && game.ending(&next)?.is_none();
            let rating = Some((seen, plays_on));
            if rating > best_rating {
                best_rating = rating;
                best.clear();
            }
            if rating == best_rating {
                best.push(next);
            }
        }
        Ok((!best.is_empty()).then(|| best.swap_remove(pick(seed, best.len()))))
    }

    /// A search to a fixed depth finds exactly the outcomes that are no longer than that depth,
    /// so cutting the solution off there gives the same moves without the search.
    fn sees(self, worth: Outcome) -> Outcome {
        let depth = match self {
            Self::Perfect => u32::MAX,
            Self::Lookahead => 3,
            Self::Greedy => 1,
            Self::Random => 0,
        };
        if worth.plies().is_some_and(|plies| plies <= depth) { worth } else { Outcome::Draw }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Perfect => "perfect",
            Self::Lookahead => "lookahead",
            Self::Greedy => "greedy",
            Self::Random => "random",
        })
    }
}

impl FromStr for Player {
    type Err = ParsePlayerError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let is_named = |player: &Self| player.to_string().eq_ignore_ascii_case(name.trim());
        Self::all().iter().copied().find(is_named).ok_or(ParsePlayerError)
    }
}

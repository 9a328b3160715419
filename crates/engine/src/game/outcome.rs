//! Who wins, and how soon.

use std::cmp::Ordering;

/// How a finished game ended, for the player who would move next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// The opponent's move lost the game. It counts as a win on this player's next move.
    Won,
    /// The opponent's move won the game.
    Lost,
}

/// The result of best play for the player to move, with its length in plies (single moves of
/// either player). The winner hurries and the loser delays, so a win takes an odd number of plies
/// and a loss an even one.
///
/// Outcomes are ordered as that player prefers them.
///
/// ```
/// use bestplay_engine::game::Outcome::{Draw, Loss, Win};
///
/// assert!(Win(1) > Win(3) && Win(3) > Draw && Draw > Loss(4) && Loss(4) > Loss(2));
/// assert_eq!(Loss(2).before(), Win(3));
/// assert_eq!(Win(3).moves_to_win(), Some(2));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The player to move wins.
    Win(u32),
    /// The opponent wins.
    Loss(u32),
    /// Neither can force a win, so best play never ends.
    Draw,
}

impl Outcome {
    /// What the move into this position is worth to the player who makes it.
    #[must_use]
    pub fn before(self) -> Self {
        match self {
            Self::Win(plies) => Self::Loss(plies.saturating_add(1)),
            Self::Loss(plies) => Self::Win(plies.saturating_add(1)),
            Self::Draw => Self::Draw,
        }
    }

    /// The moves of both players until the end, or `None` for a draw.
    pub fn plies(self) -> Option<u32> {
        match self {
            Self::Win(plies) | Self::Loss(plies) => Some(plies),
            Self::Draw => None,
        }
    }

    /// The winner's own moves until the end, or `None` for a draw.
    pub fn moves_to_win(self) -> Option<u32> {
        self.plies().map(|plies| plies.div_ceil(2))
    }

    /// Whether the player to move wins.
    pub fn is_win(self) -> bool {
        matches!(self, Self::Win(_))
    }

    /// Whether the player to move loses.
    pub fn is_loss(self) -> bool {
        matches!(self, Self::Loss(_))
    }

    /// The decided outcome of this length.
    pub(crate) fn after_plies(plies: u32) -> Self {
        if plies % 2 == 1 { Self::Win(plies) } else { Self::Loss(plies) }
    }

    fn preference(self) -> i64 {
        const BEYOND_ANY_LENGTH: i64 = 1 << 32;
        match self {
            Self::Win(plies) => BEYOND_ANY_LENGTH - i64::from(plies),
            Self::Loss(plies) => i64::from(plies) - BEYOND_ANY_LENGTH,
            Self::Draw => 0,
        }
    }
}

impl From<Ending> for Outcome {
    fn from(ending: Ending) -> Self {
        match ending {
            Ending::Won => Self::Win(1),
            Ending::Lost => Self::Loss(0),
        }
    }
}

impl Ord for Outcome {
    fn cmp(&self, other: &Self) -> Ordering {
        self.preference().cmp(&other.preference())
    }
}

impl PartialOrd for Outcome {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

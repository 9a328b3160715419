//! Bulls and Cows, and the other guessing games.

mod choice;
#[cfg(feature = "native")]
mod contender;
mod contradiction;
mod describe;
#[cfg(feature = "native")]
mod export;
mod game_review;
mod guessers;
#[cfg(feature = "native")]
mod hint;
mod input;
#[cfg(feature = "native")]
mod optimal;
#[cfg(feature = "native")]
mod outcome;
mod play;
#[cfg(feature = "native")]
mod played;
#[cfg(feature = "native")]
mod rank;
#[cfg(feature = "native")]
mod review;
mod test;

pub use choice::Choice;
pub use contradiction::Contradiction;
pub use describe::{DescribeRequest, GameDescription};
pub use game_review::{GameReview, GameReviewRequest};
pub use guessers::Guessers;
#[cfg(feature = "native")]
pub(crate) use optimal::ProofJob;
pub use play::{AnswerReply, AnswerRequest, GuessReply, GuessRequest, Score, ScoreRequest};
pub use test::{TestReply, TestRequest};

#[cfg(feature = "native")]
pub use self::{
    export::{ExportRequest, Exported},
    hint::{Hint, HintRequest},
    optimal::{OptimalRequest, Optimum},
    outcome::TreeFiles,
    played::Played,
    rank::{RankRequest, Ranking},
    review::{ReviewRequest, StrategyReview},
};

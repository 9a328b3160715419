//! Bulls and Cows, and the other guessing games.

mod choice;
mod contradiction;
mod describe;
mod game_review;
mod guessers;
#[cfg(feature = "native")]
mod hint;
mod input;
#[cfg(feature = "native")]
mod optimal;
mod play;
#[cfg(feature = "native")]
mod played;
mod test;

pub use choice::Choice;
pub use contradiction::Contradiction;
pub use describe::{DescribeRequest, GameDescription};
pub use game_review::{GameReview, GameReviewRequest};
pub use guessers::Guessers;
#[cfg(feature = "native")]
pub use hint::{Hint, HintRequest};
#[cfg(feature = "native")]
pub use optimal::{OptimalRequest, Optimum};
pub use play::{AnswerReply, AnswerRequest, GuessReply, GuessRequest, Score, ScoreRequest};
#[cfg(feature = "native")]
pub use played::Position;
pub use test::{TestReply, TestRequest};

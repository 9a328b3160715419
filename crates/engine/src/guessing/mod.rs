//! Any guessing game: digits or words, under any rule for answering.
//!
//! A [`Game`] is secrets, guesses, an [`AnswerRule`], and perhaps a limit on later guesses. A
//! [`Position`] is a game in progress. [`Position::best_guess`] looks one turn ahead, a [`Solver`]
//! looks to the end, and a [`Tree`] is a whole strategy. [`codes`](crate::codes) is the typed face
//! of all this for Bulls and Cows and Mastermind.
//!
//! ```
//! use bestplay_engine::Control;
//! use bestplay_engine::guessing::{Game, Position, SearchOptions, Solver, WordList};
//!
//! let list = WordList::new("rhymes", ["bake", "cake", "lake", "make"], ["calm"])?;
//! let (game, control) = (Game::parse("wordle:rhymes", &[list])?, Control::new());
//! let start = Position::start(&game, &control)?;
//! let tree = Solver::new(&game, SearchOptions::default(), &control)?.tree(&start, &control)?;
//! assert_eq!((game.guess_text(tree.guess()).as_str(), tree.total_guesses()), ("calm", 8));
//!
//! let later = Position::replay(&game, &[game.parse_step("calm=bgyb")?], &control)?;
//! assert_eq!(game.guess_text(later.candidates()[0]), "lake");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod digits;
mod entropy;
mod game;
mod hard;
mod kernels;
mod lanes;
mod listed;
mod outlook;
mod position;
mod repair;
mod rule;
mod search;
mod step;
mod tree;
mod words;

pub use game::{Game, GameError};
pub use hard::Demand;
pub use outlook::{PartSizes, Score};
pub use position::{Position, PositionError};
pub use repair::{Conflict, Correction};
pub use rule::{AnswerRule, BLOCK, Letter};
pub use search::{Finding, Job, Proof, ProofError, SearchError, SearchOptions, Solver, Standing};
pub use step::{Answer, Guess, Step, StepError};
pub(crate) use tree::Branching;
pub use tree::{Tree, TreeError};
pub use words::{WordFault, WordList, WordListError};

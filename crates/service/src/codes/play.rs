//! A game between a person and the computer, either way round.

use bestplay_engine::Control;
use bestplay_engine::codes::{Code, Feedback, Plan, Rules, Turn};
use bestplay_engine::guessing::{Game, Position, PositionError};
use bestplay_strategies::guessers::Strategy;
use bestplay_strategies::policies::Recipe;
use bestplay_text::Lang;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::choice::{self, Choice};
use super::{Contradiction, Guessers, contradiction, input};
use crate::request::limit_moves;
use crate::{Context, Error, error};

/// Asks a strategy for its next guess.
#[derive(Deserialize)]
pub struct GuessRequest {
    game: String,
    strategy: Choice,
    #[serde(default)]
    seed: u32,
    #[serde(default)]
    turns: Vec<String>,
    /// The player's own number, to check the answers against.
    secret: Option<String>,
}

/// The game so far, and the next guess unless it is solved or contradicts itself.
#[derive(Default, Serialize, TS)]
pub struct GuessReply {
    log: Vec<LoggedTurn>,
    guess: Option<String>,
    strategy: Option<String>,
    solved: bool,
    contradiction: Option<Contradiction>,
}

/// Counts the bulls and cows of one guess.
#[derive(Deserialize)]
pub struct ScoreRequest {
    game: String,
    guess: String,
    secret: String,
}

/// The answer to a guess.
#[derive(Serialize, TS)]
pub struct Score {
    bulls: u8,
    cows: u8,
}

/// Answers guesses at the secret that a seed stands for.
#[derive(Deserialize)]
pub struct AnswerRequest {
    game: String,
    seed: u32,
    #[serde(default)]
    guesses: Vec<String>,
    #[serde(default)]
    give_up: bool,
}

/// The answers, and the secret once the game is over.
#[derive(Serialize, TS)]
pub struct AnswerReply {
    log: Vec<LoggedTurn>,
    solved: bool,
    secret: Option<String>,
}

/// A turn, with the number of candidates that it leaves.
#[derive(Serialize, TS)]
struct LoggedTurn {
    guess: String,
    #[serde(flatten)]
    score: Score,
    candidates: usize,
}

impl GuessRequest {
    /// Replays the turns and guesses.
    pub fn run(self, guessers: &Guessers, context: &Context) -> Result<GuessReply, Error> {
        let rules = input::rules(&self.game)?;
        let game = Game::from(rules);
        if let Choice::Named(recipe) = &self.strategy {
            choice::require_practical(recipe, &game)?;
        }
        let secret = self.secret.map(|text| input::secret(rules, &text)).transpose()?;
        let turns = input::turns(rules, &self.turns)?;
        if let Some(secret) = secret {
            check_answers(&turns, secret)?;
        }
        let mut reply = GuessReply { log: log(rules, &turns), ..GuessReply::default() };
        let steps = input::steps(&game, &turns)?;
        match Position::replay(&game, &steps, context.control) {
            Ok(position) if position.is_won() => reply.solved = true,
            Ok(position) => {
                let recipe = self.strategy.recipe(&position);
                let policy = guessers.get(&game, &recipe, context.control)?;
                let guess = choice::ask(&*policy, &position, self.seed, context.control)?;
                reply.guess = Some(game.guess_text(guess));
                reply.strategy = Some(recipe.to_string());
            }
            Err(PositionError::Conflict(conflict)) => {
                reply.contradiction = Some(Contradiction::new(&conflict, &game, &steps));
            }
            Err(error) => return Err(contradiction::refusal(error, &game, &steps)),
        }
        Ok(reply)
    }
}

impl ScoreRequest {
    /// Scores the guess.
    pub fn run(self) -> Result<Score, Error> {
        let rules = input::rules(&self.game)?;
        let secret = input::secret(rules, &self.secret)?;
        Ok(input::guess(rules, &self.guess)?.against(secret).into())
    }
}

impl From<Feedback> for Score {
    fn from(feedback: Feedback) -> Self {
        Self { bulls: feedback.bulls(), cows: feedback.cows() }
    }
}

impl AnswerRequest {
    /// Answers every guess.
    pub fn run(self) -> Result<AnswerReply, Error> {
        let rules = input::rules(&self.game)?;
        limit_moves(self.guesses.len(), Plan::MAX_GUESSES)?;
        // The first guess of `random` is a uniformly random code.
        let (game, control) = (Game::from(rules), Control::new());
        let picker = Recipe::from(Strategy::Random).policy();
        let secret =
            choice::ask(&*picker, &Position::start(&game, &control)?, self.seed, &control)?;
        let secret =
            game.code(secret).ok_or_else(|| Error::internal("a code game has no codes"))?;
        let score = |text: &String| Ok(Turn::scored(input::guess(rules, text)?, secret));
        let turns = self.guesses.iter().map(score).collect::<Result<Vec<_>, Error>>()?;
        let solved = turns.iter().any(|turn| turn.wins());
        let secret = (solved || self.give_up).then(|| secret.to_string());
        Ok(AnswerReply { log: log(rules, &turns), solved, secret })
    }
}

fn log(rules: Rules, turns: &[Turn]) -> Vec<LoggedTurn> {
    let mut candidates = rules.codes();
    let entry = |turn: &Turn| {
        candidates.retain(|&secret| turn.allows(secret));
        let guess = turn.guess.to_string();
        LoggedTurn { guess, score: turn.feedback.into(), candidates: candidates.len() }
    };
    turns.iter().map(entry).collect()
}

fn check_answers(turns: &[Turn], secret: Code) -> Result<(), Error> {
    let Some((number, turn)) = (1..).zip(turns).find(|(_, turn)| !turn.allows(secret)) else {
        return Ok(());
    };
    let guess = turn.guess;
    let [english, russian] = [Lang::En, Lang::Ru].map(|lang| in_words(turn.feedback, lang));
    Err(error!(
        Miscounted,
        "Turn {number} is miscounted: {guess} against {secret} is not {english}.",
        "Ошибка в ходе {number}: ответ «{russian}» на {guess} не подходит к числу {secret}.",
    ))
}

pub(super) fn in_words(feedback: Feedback, lang: Lang) -> String {
    let (bulls, cows) = (feedback.bulls(), feedback.cows());
    format!(
        "{bulls} {} {} {cows} {}",
        lang.plural(bulls.into(), ["bull", "bulls"], ["бык", "быка", "быков"]),
        lang.pick("and", "и"),
        lang.plural(cows.into(), ["cow", "cows"], ["корова", "коровы", "коров"]),
    )
}

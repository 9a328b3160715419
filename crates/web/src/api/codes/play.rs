//! A game between a person and the computer, either way round.

use bestplay_engine::Control;
use bestplay_engine::codes::{Code, Feedback, History, HistoryError, Plan, Rules, Turn};
use bestplay_strategies::guessers::{GuessError, Guesser, Situation, Strategy, history_seed};
use bestplay_text::Lang;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{guessers, input};
use crate::api::{Context, limit_moves};
use crate::error::{Error, ErrorCode};

/// Asks a strategy for its next guess.
#[derive(Deserialize)]
pub struct Guess {
    strategy: String,
    #[serde(default)]
    seed: u32,
    #[serde(default)]
    turns: Vec<String>,
    /// The player's own number, to check the answers against.
    secret: Option<String>,
}

/// Counts the bulls and cows of one guess.
#[derive(Deserialize)]
pub struct Score {
    guess: String,
    secret: String,
}

/// Answers guesses at the secret that a seed stands for.
#[derive(Deserialize)]
pub struct Answer {
    seed: u32,
    #[serde(default)]
    guesses: Vec<String>,
    #[serde(default)]
    give_up: bool,
}

impl Guess {
    pub fn run(self, rules: Rules, context: &Context) -> Result<Value, Error> {
        let named = (self.strategy != "intelligent")
            .then(|| guessers::named(&self.strategy, rules))
            .transpose()?;
        let secret = self.secret.map(|text| input::secret(rules, &text)).transpose()?;
        let turns = input::turns(rules, &self.turns)?;
        if let Some(secret) = secret {
            check_answers(&turns, secret)?;
        }
        let mut reply = json!({
            "log": log(rules, &turns),
            "guess": null,
            "strategy": null,
            "solved": false,
            "contradiction": null,
        });
        match History::replay(rules, &turns) {
            Ok(_) if turns.last().is_some_and(|turn| turn.wins()) => reply["solved"] = true.into(),
            Ok(history) => {
                let strategy = named.unwrap_or_else(|| guessers::intelligent(&history));
                let guesser = context.guessers.get(rules, strategy, context.control)?;
                let guess = ask(&*guesser, &history, self.seed, context.control)?;
                reply["guess"] = guess.to_string().into();
                reply["strategy"] = strategy.to_string().into();
            }
            Err(HistoryError::Contradiction(contradiction)) => {
                let repairs = contradiction.repairs.iter().map(|repair| {
                    let (bulls, cows) = (repair.feedback.bulls(), repair.feedback.cows());
                    json!({ "turn": repair.index + 1, "bulls": bulls, "cows": cows })
                });
                reply["contradiction"] =
                    json!({ "turn": contradiction.index + 1, "repairs": Vec::from_iter(repairs) });
            }
            Err(error) => return Err(Error::usage(error)),
        }
        Ok(reply)
    }
}

impl Score {
    pub fn run(self, rules: Rules) -> Result<Value, Error> {
        let secret = input::secret(rules, &self.secret)?;
        let feedback = input::guess(rules, &self.guess)?.against(secret);
        Ok(json!({ "bulls": feedback.bulls(), "cows": feedback.cows() }))
    }
}

impl Answer {
    pub fn run(self, rules: Rules) -> Result<Value, Error> {
        limit_moves(self.guesses.len(), Plan::MAX_GUESSES)?;
        // The first guess of `random` is a uniformly random code.
        let picker = Strategy::Random.guesser();
        let secret = ask(&*picker, &History::new(rules), self.seed, &Control::new())?;
        let score = |text: &String| Ok(Turn::scored(input::guess(rules, text)?, secret));
        let turns = self.guesses.iter().map(score).collect::<Result<Vec<_>, Error>>()?;
        let solved = turns.iter().any(|turn| turn.wins());
        let secret = (solved || self.give_up).then(|| secret.to_string());
        Ok(json!({ "log": log(rules, &turns), "solved": solved, "secret": secret }))
    }
}

fn ask(
    guesser: &dyn Guesser,
    history: &History,
    seed: u32,
    control: &Control,
) -> Result<Code, Error> {
    let situation = Situation::new(history, history_seed(seed, 0, history.turns()), control);
    // Preparing is the same work as the first guess, but it reports its progress.
    let is_first = history.turns().is_empty();
    let prepared = if is_first { guesser.prepare(&history.rules(), control) } else { Ok(()) };
    prepared.and_then(|()| guesser.guess(&situation)).map_err(|error| match error {
        GuessError::Stopped(stopped) => stopped.into(),
        error => Error::internal(error),
    })
}

/// Each turn, with the number of candidates that it leaves.
fn log(rules: Rules, turns: &[Turn]) -> Vec<Value> {
    let mut candidates = rules.codes();
    let entry = |turn: &Turn| {
        candidates.retain(|&secret| turn.allows(secret));
        json!({
            "guess": turn.guess.to_string(),
            "bulls": turn.feedback.bulls(),
            "cows": turn.feedback.cows(),
            "candidates": candidates.len(),
        })
    };
    turns.iter().map(entry).collect()
}

fn check_answers(turns: &[Turn], secret: Code) -> Result<(), Error> {
    let Some((number, turn)) = (1..).zip(turns).find(|(_, turn)| !turn.allows(secret)) else {
        return Ok(());
    };
    let (guess, given) = (turn.guess, |lang| in_words(turn.feedback, lang));
    Err(Error::new(
        ErrorCode::Miscounted,
        format_args!(
            "Turn {number} is miscounted: {guess} against {secret} is not {}.",
            given(Lang::En)
        ),
        format_args!(
            "Ошибка в ходе {number}: ответ «{}» на {guess} не подходит к числу {secret}.",
            given(Lang::Ru)
        ),
    ))
}

fn in_words(feedback: Feedback, lang: Lang) -> String {
    let (bulls, cows) = (feedback.bulls(), feedback.cows());
    format!(
        "{bulls} {} {} {cows} {}",
        lang.plural(bulls.into(), ["bull", "bulls"], ["бык", "быка", "быков"]),
        lang.pick("and", "и"),
        lang.plural(cows.into(), ["cow", "cows"], ["корова", "коровы", "коров"]),
    )
}

//! Bulls and Cows, and the other code-guessing games.

mod guessers;
mod input;
mod play;
mod review;
mod test;

use bestplay_strategies::guessers::Strategy;
use serde::Deserialize;
use serde_json::{Value, json};

pub use self::guessers::Guessers;
use super::{Context, request};
use crate::error::Error;

#[derive(Deserialize)]
struct Request {
    game: String,
    #[serde(flatten)]
    action: Action,
}

#[derive(Deserialize)]
#[serde(tag = "action", rename_all = "kebab-case")]
enum Action {
    Describe,
    Guess(play::Guess),
    Score(play::Score),
    Answer(play::Answer),
    Review(review::Review),
    Test(test::Test),
}

pub fn handle(body: &[u8], context: &Context) -> Result<Value, Error> {
    let Request { game, action } = request(body)?;
    let rules = input::rules(&game)?;
    match action {
        Action::Describe => {
            let describe = |strategy: Strategy| {
                json!({
                    "name": strategy.to_string(),
                    "uses_seed": strategy.guesser().uses_seed(),
                    "practical": strategy.is_practical(&rules),
                })
            };
            let strategies = Vec::from_iter(Strategy::all().into_iter().map(describe));
            Ok(json!({ "secrets": rules.secrets(), "strategies": strategies }))
        }
        Action::Guess(guess) => guess.run(rules, context),
        Action::Score(score) => score.run(rules),
        Action::Answer(answer) => answer.run(rules),
        Action::Review(review) => review.run(rules, context),
        Action::Test(test) => test.run(rules, context),
    }
}

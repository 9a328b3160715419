//! Whether a strategy's guess depends on its line alone, as an exact total needs it to.

use bestplay_engine::Control;
use bestplay_engine::guessing::{Game, Position};
use bestplay_strategies::policies::{Policy, Question};

use super::Sample;
use super::guessers::{failure, subject};
use crate::Error;

/// Enough to meet a bot's own randomness, and few beside the games of a row.
const GAMES: u32 = 20;

/// Plays a few games with one copy of a strategy, and puts the same questions to another in the
/// opposite order. Returns the turns after which the two guess differently, if it finds any.
pub fn irreproducible_turns(
    [first, second]: [&dyn Policy; 2],
    game: &Game,
    seed: u32,
    control: &Control,
) -> Result<Option<Vec<String>>, Error> {
    let failed = |error| failure(error).about(subject(first, game));
    let (start, sample) = (Position::start(game, control)?, Sample::new(GAMES, seed));
    let mut asked = Vec::new();
    for number in 1..=GAMES {
        let (.., ending) = sample.play(number, &start, control, |question| {
            let guess = first.guess(question)?;
            asked.push((question.position.steps().to_vec(), question.seed, guess));
            Ok(guess)
        });
        ending.map_err(failed)?;
    }
    for (steps, seed, guess) in asked.into_iter().rev() {
        let position = start.clone().follow(&steps).expect("these turns were played");
        if second.guess(&Question::new(&position, seed, control)).map_err(failed)? != guess {
            return Ok(Some(steps.into_iter().map(|step| game.step_text(step)).collect()));
        }
    }
    Ok(None)
}

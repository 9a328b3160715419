//! Reads rules, codes and turns, and words what is wrong with them.

use bestplay_engine::codes::{
    Code, CodeError, FeedbackError, Plan, Rules, RulesError, Turn, TurnError,
};
use bestplay_engine::guessing::{Game, Step};
use bestplay_text::{Lang, escape};

use crate::request::limit_moves;
use crate::{Error, error};

/// The page offers smaller games than the commands do, because someone waits for each move.
const PAGE_LENGTH: usize = 6;
const PAGE_SECRETS: usize = 1 << 20;

/// A game that the page offers.
pub fn rules(name: &str) -> Result<Rules, Error> {
    match name.parse::<Rules>() {
        Ok(rules) if rules.length() > PAGE_LENGTH => Err(RulesError::Length),
        Ok(rules) if rules.secrets() > PAGE_SECRETS => {
            Err(RulesError::TooLarge { secrets: rules.secrets() })
        }
        parsed => parsed,
    }
    .map_err(rules_error)
}

fn rules_error(error: RulesError) -> Error {
    match error {
        RulesError::Length => {
            Error::usage(format_args!("the length must be from 1 to {PAGE_LENGTH}"))
        }
        RulesError::TooFewSymbols { length, symbols } => error!(
            BadInput,
            "{symbols} symbols cannot fill {length} places. Add symbols, or let them repeat.",
            "Без повторов символов нужно не меньше {length}, а их {symbols}. \
             Добавьте символы или разрешите повторы.",
        ),
        RulesError::TooLarge { secrets } => error!(
            TooLarge,
            "This game has {secrets} secrets and the limit is {PAGE_SECRETS}. \
             Use a shorter code or fewer symbols.",
            "Вариантов в такой игре {secrets}, а предел — {PAGE_SECRETS}. Уменьшите длину или алфавит.",
        ),
        error => Error::usage(error),
    }
}

/// The number that the player has thought of.
pub fn secret(rules: Rules, text: &str) -> Result<Code, Error> {
    if text.trim().is_empty() {
        return Err(error!(
            BadInput,
            "Enter your number, or switch the check off.",
            "Введите загаданное число или выключите проверку.",
        ));
    }
    rules.parse_code(text).map_err(|error| code_error(error).about("Your number", "Ваше число"))
}

pub fn guess(rules: Rules, text: &str) -> Result<Code, Error> {
    rules
        .parse_code(text)
        .map_err(|error| code_error(error).about("Not counted", "Ход не засчитан"))
}

/// Turns that a program has written from a person's answers, so only an answer can be bad input.
pub fn turns(rules: Rules, texts: &[String]) -> Result<Vec<Turn>, Error> {
    limit_moves(texts.len(), Plan::MAX_GUESSES)?;
    let read = |text: &String| {
        rules.parse_turn(text).map_err(|error| match error {
            TurnError::Feedback(error) => {
                feedback_error(error).about("This answer cannot occur", "Такого ответа не бывает")
            }
            error => Error::usage(format_args!("{}: {error}", escape::excerpt(text))),
        })
    };
    texts.iter().map(read).collect()
}

/// Turns of this game, as the engine's general type has them.
pub fn steps(game: &Game, turns: &[Turn]) -> Result<Vec<Step>, Error> {
    let step = |turn: &Turn| {
        Some(Step { guess: game.guess_of(turn.guess)?, answer: game.answer_of(turn.feedback)? })
    };
    let steps: Option<_> = turns.iter().map(step).collect();
    steps.ok_or_else(|| Error::internal("a turn is of another game"))
}

fn code_error(error: CodeError) -> Error {
    match error {
        CodeError::Length { expected, found } => {
            let [english, russian] = [Lang::En, Lang::Ru].map(|lang| {
                lang.plural(expected as u64, ["symbol", "symbols"], ["знак", "знака", "знаков"])
            });
            error!(
                BadInput,
                "it must have {expected} {english}, not {found}.",
                "нужно ввести {expected} {russian}, а введено {found}.",
            )
        }
        CodeError::Symbol { found, last } => error!(
            BadInput,
            "“{found}” is not in this game, which uses 0 to {last}.",
            "знака «{found}» в этой игре нет, допустимы от 0 до {last}.",
        ),
        CodeError::Repeated(symbol) => error!(
            BadInput,
            "{symbol} is repeated, and all the symbols must differ.",
            "{symbol} повторяется, а все знаки должны быть разными.",
        ),
        CodeError::LeadingZero => error!(
            BadInput,
            "it cannot begin with 0 in this game.", "в этой игре число не может начинаться с нуля.",
        ),
        error => Error::usage(error),
    }
}

fn feedback_error(error: FeedbackError) -> Error {
    match error {
        FeedbackError::TooMany { most } => error!(
            BadInput,
            "bulls and cows add up to {most} at most.", "быков и коров вместе не больше {most}.",
        ),
        FeedbackError::TooFew { least } => error!(
            BadInput,
            "with so few symbols, bulls and cows add up to at least {least}.",
            "при таком алфавите быков и коров вместе не меньше {least}.",
        ),
        FeedbackError::LoneCow => error!(
            BadInput,
            "when all the other places are bulls, a cow has nowhere to move.",
            "если на всех остальных местах быки, корове некуда встать.",
        ),
        error => Error::usage(error),
    }
}

//! Reads rules, codes and turns, and words what is wrong with them.

use bestplay_engine::codes::{
    Code, CodeError, FeedbackError, Plan, Rules, RulesError, Turn, TurnError,
};
use bestplay_text::Lang;

use crate::api::limit_moves;
use crate::error::Error;

pub fn rules(name: &str) -> Result<Rules, Error> {
    name.parse().map_err(|error| match error {
        RulesError::TooFewSymbols { length, symbols } => Error::bad_input(
            format_args!(
                "{symbols} symbols cannot fill {length} places. Add symbols, or let them repeat."
            ),
            format_args!(
                "Без повторов символов нужно не меньше {length}, а их {symbols}. \
                 Добавьте символы или разрешите повторы."
            ),
        ),
        RulesError::TooLarge { secrets } => Error::too_large(
            format_args!(
                "This game has {secrets} secrets and the limit is {}. \
                 Use a shorter code or fewer symbols.",
                Rules::MAX_SECRETS
            ),
            format_args!(
                "Вариантов в такой игре {secrets}, а предел — {}. Уменьшите длину или алфавит.",
                Rules::MAX_SECRETS
            ),
        ),
        error => Error::usage(error),
    })
}

/// The number that the player has thought of.
pub fn secret(rules: Rules, text: &str) -> Result<Code, Error> {
    if text.trim().is_empty() {
        return Err(Error::bad_input(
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

pub fn turns(rules: Rules, texts: &[String]) -> Result<Vec<Turn>, Error> {
    limit_moves(texts.len(), Plan::MAX_GUESSES)?;
    let read = |text: &String| {
        rules.parse_turn(text).map_err(|error| match error {
            TurnError::Feedback(error) => {
                feedback_error(error).about("This answer cannot occur", "Такого ответа не бывает")
            }
            error => Error::usage(error),
        })
    };
    texts.iter().map(read).collect()
}

fn code_error(error: CodeError) -> Error {
    match error {
        CodeError::Length { expected, found } => {
            let symbols = |lang: Lang| {
                lang.plural(expected as u64, ["symbol", "symbols"], ["знак", "знака", "знаков"])
            };
            Error::bad_input(
                format_args!("it must have {expected} {}, not {found}.", symbols(Lang::En)),
                format_args!("нужно ввести {expected} {}, а введено {found}.", symbols(Lang::Ru)),
            )
        }
        CodeError::Symbol { found, last } => Error::bad_input(
            format_args!("“{found}” is not in this game, which uses 0 to {last}."),
            format_args!("знака «{found}» в этой игре нет, допустимы от 0 до {last}."),
        ),
        CodeError::Repeated(symbol) => Error::bad_input(
            format_args!("{symbol} is repeated, and all the symbols must differ."),
            format_args!("{symbol} повторяется, а все знаки должны быть разными."),
        ),
        CodeError::LeadingZero => Error::bad_input(
            "it cannot begin with 0 in this game.",
            "в этой игре число не может начинаться с нуля.",
        ),
        error => Error::usage(error),
    }
}

fn feedback_error(error: FeedbackError) -> Error {
    match error {
        FeedbackError::TooMany { most } => Error::bad_input(
            format_args!("bulls and cows add up to {most} at most."),
            format_args!("быков и коров вместе не больше {most}."),
        ),
        FeedbackError::TooFew { least } => Error::bad_input(
            format_args!("with so few symbols, bulls and cows add up to at least {least}."),
            format_args!("при таком алфавите быков и коров вместе не меньше {least}."),
        ),
        FeedbackError::LoneCow => Error::bad_input(
            "when all the other places are bulls, a cow has nowhere to move.",
            "если на всех остальных местах быки, корове некуда встать.",
        ),
        error => Error::usage(error),
    }
}

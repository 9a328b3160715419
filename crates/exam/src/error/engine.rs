//! The engine's errors, with advice and in Russian.

use bestplay_engine::Stopped;
use bestplay_engine::heap::{Arithmetic, Fault, HeapError, Limit, ParseError, RuleError};
use bestplay_text::{Lang, escape};

use super::{Error, ErrorCode, Field};
use crate::wording::{position, say, tuple};

impl Error {
    pub(crate) fn of_rule(error: &ParseError, field: Field, text: &str) -> Self {
        let is_limit = matches!(error.fault, Fault::TooLong(_) | Fault::TooDeep(_));
        let kind = if is_limit { ErrorCode::TooLarge } else { ErrorCode::BadInput };
        let cause = |lang| fault(&error.fault, lang) + &hint(&error.fault, lang);
        Self::new(kind, cause).at(field, text, error.offset)
    }
}

fn fault(fault: &Fault, lang: Lang) -> String {
    if lang == Lang::En {
        return escape::shorten(&fault.to_string(), 200);
    }
    match fault {
        Fault::TooLong(most) => format!("слишком длинное правило; предел в символах: {most}"),
        Fault::TooDeep(most) => format!("слишком глубокая вложенность в формуле; предел: {most}"),
        Fault::NumberTooLarge => format!("слишком большое число; наибольшее: {}", i64::MAX),
        Fault::Unexpected(text) => format!("здесь не может стоять `{}`", escape::excerpt(text)),
        Fault::Expected(what) => format!("здесь ожидается {what}"),
        Fault::ExpectedNumber => "здесь ожидается число или формула".to_owned(),
        Fault::ExpectedCondition => "здесь ожидается сравнение, например с >= или ==".to_owned(),
        Fault::UnknownName(name, names) => {
            format!("неизвестное имя `{}`; здесь допустимы: {names}", escape::excerpt(name))
        }
        Fault::MissingComma => {
            "между ходами нужна запятая; если это одна формула, поставьте после знака пробел".into()
        }
        Fault::BareNumber => {
            "у хода нет знака; прибавление пишется как +5, дробь — как *3/2".into()
        }
        Fault::DivisionByZero => "деление на ноль".to_owned(),
        Fault::EmptyRange(name) => format!("диапазон значений {name} пуст"),
        Fault::NoRange(name) => {
            format!("для {name} не задан диапазон, например 1 <= {name} <= 100")
        }
        Fault::TooManyHeaps(most) => format!("куч может быть не больше {most}"),
        Fault::TooManyUnknowns(most) => format!("неизвестных может быть не больше {most}"),
        Fault::MoveCount(most) => format!("ходов должно быть от 1 до {most}"),
        Fault::NoSuchHeap(heap) => format!("один из ходов делается в куче {heap}, а её здесь нет"),
        _ => fault.to_string(),
    }
}

fn hint(fault: &Fault, lang: Lang) -> String {
    let Fault::UnknownName(name, _) = fault else { return String::new() };
    let factor = name.strip_prefix(['x', 'X', 'х']).and_then(|rest| rest.parse::<u32>().ok());
    match factor {
        Some(factor) => {
            say!(lang, "; to multiply, write *{factor}", "; умножение пишется так: *{factor}")
        }
        None if !name.is_ascii() => {
            say!(lang, "; use Latin letters", "; буквы должны быть латинскими")
        }
        None => String::new(),
    }
}

impl From<RuleError> for Error {
    fn from(error: RuleError) -> Self {
        let cause = |cause: &Arithmetic, lang: Lang| match cause {
            Arithmetic::DivisionByZero => lang.pick("division by zero", "деление на ноль"),
            _ => lang.pick("a number overflows", "переполнение числа"),
        };
        let is_limit = matches!(error, RuleError::TooManyMoves(_));
        let kind = if is_limit { ErrorCode::TooLarge } else { ErrorCode::BadInput };
        Self::new(kind, |lang| match &error {
            RuleError::Move(_, at, why) | RuleError::End(at, why) | RuleError::Bust(at, why) => {
                let (why, at) = (cause(why, lang), position(at));
                say!(lang, "{why} at the position {at}", "{why} в позиции {at}")
            }
            RuleError::Start(values, why) => {
                let (why, at) = (cause(why, lang), tuple(values));
                say!(
                    lang,
                    "{why} where the unknowns are {at}",
                    "{why} при неизвестных, равных {at}"
                )
            }
            RuleError::NegativeStart(values) if values.is_empty() => {
                say!(lang, "a heap of the start is negative", "начальная куча отрицательна")
            }
            RuleError::NegativeStart(values) => {
                let at = tuple(values);
                say!(
                    lang,
                    "a heap of the start is negative at {at}; narrow the range",
                    "при значении {at} начальная куча отрицательна; сузьте диапазон",
                )
            }
            RuleError::TooManyMoves(at) => {
                let (at, most) = (position(at), Limit::MovesFromPosition.value());
                say!(
                    lang,
                    "the game is too large: the position {at} has more than {most} moves",
                    "игра слишком велика: в позиции {at} больше {most} ходов",
                )
            }
            _ => error.to_string(),
        })
    }
}

impl From<Stopped> for Error {
    fn from(stopped: Stopped) -> Self {
        let Stopped::OverBudget { budget, .. } = stopped else {
            return Self::new(ErrorCode::Interrupted, |lang| {
                say!(lang, "{stopped}", "работа прервана")
            });
        };
        let budget = budget >> 20;
        let russian = match stopped.real_need().map(|bytes| bytes.div_ceil(1 << 20)) {
            Some(needed) => format!("нужно {needed} МиБ памяти, а разрешено {budget} МиБ"),
            None => format!("нужно больше разрешённых {budget} МиБ памяти"),
        };
        Self::new(ErrorCode::OverBudget, |lang| say!(lang, "{stopped}", "{russian}"))
    }
}

impl From<HeapError> for Error {
    fn from(error: HeapError) -> Self {
        match error {
            HeapError::Rule(error) => error.into(),
            HeapError::Stopped(stopped) => stopped.into(),
            HeapError::TooLarge(limit) => Self::too_large(|lang| {
                let most = limit.value();
                let things = match limit {
                    Limit::Starts => lang.pick("starts", "начальных позиций"),
                    Limit::Positions => lang.pick("positions", "позиций"),
                    Limit::MovesTried => lang.pick("moves to try", "вариантов хода"),
                    _ => lang.pick("moves", "ходов"),
                };
                say!(
                    lang,
                    "the game is too large to solve: it has more than {most} {things}; narrow the \
                     range, or ask about a win in a few moves",
                    "игра слишком велика: в ней больше {most} {things}; сузьте диапазон или \
                     спросите о выигрыше за несколько ходов",
                )
            }),
            _ => Self::too_large(|_| error.to_string()),
        }
    }
}

//! Why a statement was not read, and how much of it was.

use bestplay_text::Lang;

use super::{PassedOver, Quote};
use crate::TaskDraft;
use crate::statement::MAX_BYTES;

/// The most sentences that a message quotes.
const MAX_QUOTED: usize = 20;

/// A statement that was not read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    /// All that stood in the way, at least one thing: the sentences in their order, then the rest.
    pub causes: Vec<Cause>,
    /// What the rest of the statement says, to be completed by hand.
    pub partial: Box<TaskDraft>,
    /// The players' names, as in a [`Reading`](crate::statement::Reading).
    pub players: [String; 2],
    /// What was taken to hold no rule.
    pub passed_over: Vec<PassedOver>,
}

/// Why a statement was not read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// The text is longer than [`MAX_BYTES`].
    TooLong,
    /// There is a question, but no game.
    NoRules,
    /// The statement leaves out something that the answer depends on.
    Missing(Part),
    /// One sentence cannot be taken as a rule, a question or padding.
    Sentence(Quote, Doubt),
}

/// What is wrong with a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Doubt {
    /// The grammar does not cover it.
    Unknown,
    /// It can be read in more than one way.
    Ambiguous,
    /// It does not fit the rest of the statement.
    Inconsistent,
    /// A task file cannot say it.
    Unsupported,
    /// It divides a heap, and nothing says what becomes of the remainder.
    NoRounding,
    /// It picks a heap by size, and nothing says what holds for equal heaps.
    NoTieRule,
    /// It starts the rules of a different game.
    AnotherGame,
    /// It is a number on a line of its own, and the statement reads both with it and without.
    PageNumber,
    /// It is a task's heading, and no question follows.
    NoQuestion,
    /// «Вторым ходом» may or may not allow plays that end on the first, and the answers differ.
    OnOrByMove,
}

/// A part that every statement needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Part {
    /// The moves.
    Moves,
    /// When the game ends.
    Ending,
    /// The starting position.
    Start,
    /// Which player moves first.
    FirstPlayer,
}

impl Refusal {
    /// Every sentence that was not understood, in order.
    pub fn unread(&self) -> impl Iterator<Item = (&Quote, Doubt)> {
        self.causes.iter().filter_map(|cause| match cause {
            Cause::Sentence(quote, doubt) => Some((quote, *doubt)),
            _ => None,
        })
    }

    /// A line for each unread sentence. Those are the likely reason for whatever is missing, so
    /// that is named only if there are none.
    pub fn message(&self, lang: Lang) -> String {
        let unread = self.unread().count();
        let quoted = self.causes.iter().take(unread.clamp(1, MAX_QUOTED));
        let mut lines: Vec<_> = quoted.map(|cause| cause.message(lang)).collect();
        if unread > MAX_QUOTED {
            let more = unread - MAX_QUOTED;
            lines.push(lang.pick(format!("and {more} more"), format!("и ещё {more}")));
        }
        lines.join("\n")
    }
}

impl Cause {
    /// The cause, and what to do about it.
    pub fn message(&self, lang: Lang) -> String {
        match self {
            Self::TooLong => {
                let limit = MAX_BYTES / 1024;
                lang.pick(
                    format!("the statement is longer than {limit} KiB; paste one task at a time"),
                    format!("условие длиннее {limit} КиБ; вставляйте по одной задаче"),
                )
            }
            Self::NoRules => lang
                .pick(
                    "this question comes without its rules; paste the text of task 19 before it",
                    "в этом вопросе нет правил игры; вставьте перед ним текст задания 19",
                )
                .to_owned(),
            Self::Missing(part) => {
                let opening = lang.pick("the statement does not say", "в условии не сказано,");
                format!("{opening} {}", part.wording(lang))
            }
            Self::Sentence(Quote { line, text, .. }, doubt) => {
                format!("{} {line}: {}: «{text}»", lang.pick("line", "строка"), doubt.wording(lang))
            }
        }
    }
}

impl Doubt {
    /// What is wrong, to be followed by the sentence.
    pub fn wording(self, lang: Lang) -> &'static str {
        let (english, russian) = match self {
            Self::Unknown => ("this sentence was not understood", "не удалось понять предложение"),
            Self::Ambiguous => {
                ("this can be read in more than one way", "это можно понять по-разному")
            }
            Self::Inconsistent => (
                "this does not fit the rest of the statement",
                "это не согласуется с остальным условием",
            ),
            Self::Unsupported => {
                ("a task file has no way to say this", "это нельзя записать в файле задачи")
            }
            Self::NoRounding => (
                "nothing says how to round when the heap does not divide",
                "не сказано, как округлять, если куча не делится нацело",
            ),
            Self::NoTieRule => (
                "nothing says which moves are allowed when the heaps are equal",
                "не сказано, какие ходы разрешены при равных кучах",
            ),
            Self::PageNumber => (
                "this may be a page number or a part of the rules; delete it or join it to its line",
                "это может быть и номер страницы, и часть правил; удалите его или перенесите в строку с текстом",
            ),
            Self::NoQuestion => {
                ("no question follows this heading", "после этого заголовка нет вопроса")
            }
            Self::OnOrByMove => (
                "the answer depends on whether a mistake may allow a win on the first move; write «первым или вторым ходом, но не гарантированно первым» if it may",
                "ответ зависит от того, допустима ли победа первым ходом после ошибки соперника; если да, напишите «первым или вторым ходом, но не гарантированно первым»",
            ),
            Self::AnotherGame => (
                "a different game begins here; paste one task at a time",
                "здесь начинается другая игра; вставляйте по одной задаче",
            ),
        };
        lang.pick(english, russian)
    }
}

impl Part {
    fn wording(self, lang: Lang) -> &'static str {
        match self {
            Self::Moves => lang.pick("what the moves are", "какие ходы разрешены"),
            Self::Ending => lang.pick("when the game ends", "когда игра заканчивается"),
            Self::Start => lang.pick("how the game starts", "с какой позиции начинается игра"),
            Self::FirstPlayer => lang.pick("who moves first", "кто ходит первым"),
        }
    }
}

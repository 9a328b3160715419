//! What the reader has to say about a statement, in both languages.

use bestplay_text::Lang;

use super::MAX_BYTES;
use crate::TaskDraft;

/// A statement that was not read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    /// The first thing that stood in the way.
    pub cause: Cause,
    /// What the rest of the statement says, to be completed by hand.
    pub partial: Box<TaskDraft>,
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

/// A sentence as it stands in the statement.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Quote {
    /// The line on which it begins, from 1.
    pub line: usize,
    /// Its words, on one line.
    pub text: String,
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
}

/// A part that every statement needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Part {
    /// The moves.
    Moves,
    /// When the game ends.
    Ending,
    /// Whether the last move wins.
    Winner,
    /// The starting position.
    Start,
    /// Which player moves first.
    FirstPlayer,
}

/// Something that the user should check, though the statement was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Warning {
    /// The ending is stated twice, differently.
    Ending {
        /// The sentence that was followed.
        used: Quote,
        /// The sentence that disagrees.
        restated: Quote,
    },
    /// A worked example disagrees with the moves, which were followed.
    Example {
        /// The sentence that gives the moves.
        moves: Quote,
        /// The example.
        example: Quote,
    },
    /// A question speaks of a number of values, and there are more or fewer.
    Count {
        /// The question.
        question: Quote,
        /// How many values there are.
        found: usize,
    },
    /// The marks of a list of moves leave one out, so a move may have been lost.
    SkippedItem(Quote),
    /// An example was taken for an illustration and not compared with the rules.
    UncheckedExample(Quote),
    /// A pasted answer fits none of the questions.
    UncheckedKey(Quote),
}

impl Refusal {
    /// The cause, and what to do about it.
    pub fn message(&self, lang: Lang) -> String {
        match &self.cause {
            Cause::TooLong => {
                let limit = MAX_BYTES / 1024;
                lang.pick(
                    format!("the statement is longer than {limit} KiB; paste one task at a time"),
                    format!("условие длиннее {limit} КиБ; вставляйте по одной задаче"),
                )
            }
            Cause::NoRules => lang
                .pick(
                    "this question comes without its rules; paste the text of task 19 before it",
                    "в этом вопросе нет правил игры; вставьте перед ним текст задания 19",
                )
                .to_owned(),
            Cause::Missing(part) => {
                let opening = lang.pick("the statement does not say", "в условии не сказано,");
                format!("{opening} {}", part.wording(lang))
            }
            Cause::Sentence(Quote { line, text }, doubt) => {
                format!("{} {line}: {}: «{text}»", lang.pick("line", "строка"), doubt.wording(lang))
            }
        }
    }
}

impl Doubt {
    fn wording(self, lang: Lang) -> &'static str {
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
            Self::Winner => lang.pick("who wins", "кто побеждает"),
            Self::Start => lang.pick("how the game starts", "с какой позиции начинается игра"),
            Self::FirstPlayer => lang.pick("who moves first", "кто ходит первым"),
        }
    }
}

impl Warning {
    /// The warning, with the sentences that it is about.
    pub fn message(&self, lang: Lang) -> String {
        let (english, russian, quotes) = match self {
            Self::Ending { used, restated } => (
                "the ending is stated in two ways, and the first is used",
                "конец игры описан по-разному, взято первое описание",
                vec![used, restated],
            ),
            Self::Example { moves, example } => (
                "the example disagrees with the moves, and the moves are used",
                "пример расходится с правилами ходов, взяты правила",
                vec![moves, example],
            ),
            Self::Count { question: Quote { text, .. }, found } => {
                return lang.pick(
                    format!("the number of values that fit is {found}, not as asked: «{text}»"),
                    format!("подходящих значений {found}, а в вопросе сказано иначе: «{text}»"),
                );
            }
            Self::SkippedItem(moves) => (
                "the list skips an item; check that no move is missing",
                "в списке пропущен пункт; проверьте, не потерян ли ход",
                vec![moves],
            ),
            Self::UncheckedExample(example) => (
                "this example was not checked against the rules",
                "этот пример не сверен с правилами",
                vec![example],
            ),
            Self::UncheckedKey(key) => (
                "this answer fits none of the questions and was not checked",
                "этот ответ не удалось отнести к вопросу, он не проверен",
                vec![key],
            ),
        };
        let quotes: Vec<_> = quotes.iter().map(|quote| format!("«{}»", quote.text)).collect();
        format!("{}: {}", lang.pick(english, russian), quotes.join(lang.pick(" and ", " и ")))
    }
}

//! What the user should check in a statement that was read.

use bestplay_text::Lang;

use super::Quote;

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
    /// A sentence leaves something unsaid, and it was read as the exam's authors mean it.
    Assumed(Quote, Assumption),
}

/// A convention of the exam.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Assumption {
    /// Whoever ends the game wins it.
    LastMoveWins,
    /// A win after an unlucky move comes at once.
    WinsAtOnce,
    /// «Может выиграть вторым ходом» speaks of a strategy.
    AgainstAnyPlay,
    /// A win «в два хода» is not also a win in one.
    NoSooner,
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
            Self::Assumed(ending, Assumption::LastMoveWins) => (
                "nothing says who wins, so the last move is taken to win",
                "не сказано, кто побеждает; считаем, что сделавший последний ход",
                vec![ending],
            ),
            Self::Assumed(question, Assumption::WinsAtOnce) => (
                "nothing says on which move the mistake is punished, so the next is taken",
                "не сказано, каким ходом одержана победа после ошибки; считаем, что первым",
                vec![question],
            ),
            Self::Assumed(question, Assumption::AgainstAnyPlay) => (
                "\"can win\" is taken to mean against any play",
                "«может выиграть» понято как «при любой игре соперника»",
                vec![question],
            ),
            Self::Assumed(question, Assumption::NoSooner) => (
                "a win in so many moves is taken to mean that none is quicker",
                "«за столько-то ходов» понято как «и не быстрее»",
                vec![question],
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

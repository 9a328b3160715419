//! A question in words.

use bestplay_engine::heap::Side;
use bestplay_text::Lang;

use crate::Task;
use crate::selector::Selector;
use crate::task::Question;
use crate::then::Then;
use crate::when::{Claim, Clause};
use crate::wording::{self, join, say, tuple};

impl Question {
    /// What the answer is about: `S`, `K + S` or `(K, S)`.
    pub(crate) fn subject(&self) -> String {
        let names = Vec::from_iter(self.starts.unknowns().iter().map(|unknown| unknown.name));
        self.of.as_ref().map_or_else(|| tuple(&names), ToString::to_string)
    }
}

impl Task {
    pub(super) fn describe_question(&self, question: &Question, lang: Lang) -> String {
        let clauses = question.when.iter().map(|&clause| self.describe_clause(clause, lang));
        let when = join(clauses, lang.pick(", and ", ", и при этом "));
        let it = question.subject();
        let asked = match question.selector {
            _ if it == "()" => say!(lang, "Whether", "Верно ли, что"),
            Selector::All => say!(lang, "Every {it} for which", "Все значения {it}, при которых"),
            Selector::Smallest(1) => {
                say!(lang, "The least {it} for which", "Наименьшее {it}, при котором")
            }
            Selector::Largest(1) => {
                say!(lang, "The greatest {it} for which", "Наибольшее {it}, при котором")
            }
            Selector::MinMax => say!(
                lang,
                "The least and the greatest {it} for which",
                "Наименьшее и наибольшее {it}, при которых",
            ),
            Selector::Smallest(count) => {
                let count = numeral(count, lang);
                say!(
                    lang,
                    "The {count} least {it} for which",
                    "{count} наименьших {it}, при которых"
                )
            }
            Selector::Largest(count) => {
                let count = numeral(count, lang);
                say!(
                    lang,
                    "The {count} greatest {it} for which",
                    "{count} наибольших {it}, при которых"
                )
            }
            Selector::Count => {
                say!(lang, "The number of {it} for which", "Количество значений {it}, при которых")
            }
            Selector::Sum => {
                say!(lang, "The sum of all {it} for which", "Сумма значений {it}, при которых")
            }
            Selector::Product => say!(
                lang,
                "The product of all {it} for which",
                "Произведение значений {it}, при которых"
            ),
        };
        let mut sentences = vec![format!("{asked} {when}.")];
        sentences.extend(self.describe_conclusion(question, lang));
        if question.starts != self.starts {
            let start = super::start(&question.starts, lang);
            sentences.push(say!(lang, "The start here: {start}.", "Здесь в начале игры: {start}."));
        }
        sentences.join(" ")
    }

    fn describe_conclusion(&self, question: &Question, lang: Lang) -> Option<String> {
        let first = self.player(Side::First, lang);
        let answer = match question.then {
            None if question.is_descending => say!(lang, "in descending order", "по убыванию"),
            None => return None,
            Some(Then::Sum) => say!(lang, "their sum", "их сумма"),
            Some(Then::Product) => say!(lang, "their product", "их произведение"),
            Some(Then::Difference) => say!(lang, "their difference", "их разность"),
            Some(Then::Start) => {
                say!(lang, "the heaps of that start", "кучи в этой начальной позиции")
            }
            Some(Then::FirstMove(_)) => say!(
                lang,
                "the heaps once {first} has made the winning first move",
                "кучи после того, как {first} сделает выигрышный первый ход",
            ),
        };
        Some(say!(lang, "The answer is {answer}.", "В ответе — {answer}."))
    }

    pub(crate) fn describe_clause(&self, clause: Clause, lang: Lang) -> String {
        let player = self.player(clause.winner, lang);
        let time = match clause.claim {
            Claim::Wins => String::new(),
            Claim::WinsIn(1) | Claim::MayWinIn(1) => say!(lang, " in 1 move", " первым ходом"),
            Claim::WinsIn(moves) | Claim::MayWinIn(moves) => {
                let moves = wording::moves(moves, lang);
                say!(lang, " in at most {moves}", " не более чем за {moves}")
            }
        };
        match (clause.is_chance(), clause.is_negated) {
            (false, false) => {
                say!(
                    lang,
                    "{player} can force a win{time}",
                    "{player} может гарантированно выиграть{time}"
                )
            }
            (false, true) => say!(
                lang,
                "{player} cannot force a win{time}",
                "{player} не может гарантированно выиграть{time}",
            ),
            (true, false) => say!(
                lang,
                "{player} wins{time} in at least one play",
                "хотя бы в одной партии {player} выигрывает{time}",
            ),
            (true, true) => say!(
                lang,
                "there is no play in which {player} wins{time}",
                "ни в одной партии {player} не выигрывает{time}",
            ),
        }
    }
}

/// From two to five, as the first word of a Russian sentence and the second of an English one.
fn numeral(count: usize, lang: Lang) -> &'static str {
    lang.pick(["two", "three", "four", "five"], ["Два", "Три", "Четыре", "Пять"])[count - 2]
}

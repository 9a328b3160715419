//! A question in words.

use bestplay_text::Lang;

use crate::Task;
use crate::selector::Selector;
use crate::task::Question;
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
            Selector::Smallest(2) => {
                say!(lang, "The two least {it} for which", "Два наименьших {it}, при которых")
            }
            Selector::Largest(2) => {
                say!(lang, "The two greatest {it} for which", "Два наибольших {it}, при которых")
            }
            Selector::Smallest(_) => {
                say!(lang, "The three least {it} for which", "Три наименьших {it}, при которых")
            }
            Selector::Largest(_) => {
                say!(lang, "The three greatest {it} for which", "Три наибольших {it}, при которых")
            }
            Selector::Count => {
                say!(lang, "The number of {it} for which", "Количество значений {it}, при которых")
            }
            Selector::Sum => {
                say!(lang, "The sum of all {it} for which", "Сумма значений {it}, при которых")
            }
        };
        if question.starts == self.starts {
            return format!("{asked} {when}.");
        }
        let start = super::start(&question.starts, lang);
        say!(
            lang,
            "{asked} {when}. The start here: {start}.",
            "{asked} {when}. Здесь в начале игры: {start}."
        )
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

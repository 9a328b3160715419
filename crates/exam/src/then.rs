//! From the values that a selector picked to the answer that is written down.

use bestplay_engine::Control;
use bestplay_engine::game::{Game, Outcome};
use bestplay_engine::heap::{Side, solve};

use crate::selector::{Selector, overflow};
use crate::task::{Halt, Question};
use crate::text::Text;
use crate::when::Clause;
use crate::wording::{join, say, tuple};
use crate::{Error, StartSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Then {
    Sum,
    Product,
    Difference,
    /// The heaps of the one start that was picked.
    Start,
    /// The heaps after the first move that wins from it as this clause says.
    FirstMove(Clause),
}

impl Then {
    /// Reads the word, and checks that the rest of the question gives it what it needs.
    pub fn read(text: Text, selector: Selector, when: &[Clause]) -> Result<Self, Error> {
        let is_strategy =
            |it: &&Clause| it.winner == Side::First && !it.is_negated && !it.is_chance();
        let strategy =
            when.iter().filter(is_strategy).min_by_key(|it| it.plies().unwrap_or(u32::MAX));
        let then = text.choose(&[
            ("sum", Some(Self::Sum)),
            ("product", Some(Self::Product)),
            ("difference", Some(Self::Difference)),
            ("start", Some(Self::Start)),
            ("first-move", strategy.copied().map(Self::FirstMove)),
        ])?;
        use Selector::{Largest, MinMax, Smallest};
        let [english, russian] = match (then, selector) {
            (Some(then @ Self::Difference), MinMax | Smallest(2) | Largest(2))
            | (Some(then @ (Self::Start | Self::FirstMove(_))), Smallest(1) | Largest(1)) => {
                return Ok(then);
            }
            (Some(then @ (Self::Sum | Self::Product)), _) if selector.picks() => return Ok(then),
            (None, _) => [
                "a question in which the first player has a strategy",
                "вопрос о выигрышной стратегии первого игрока",
            ],
            (Some(Self::Difference), _) => ["a choice of two values", "выбор двух значений"],
            (Some(Self::Sum | Self::Product), _) => {
                ["a choice of some values", "выбор нескольких значений"]
            }
            _ => [
                "a choice of the least or the greatest value",
                "выбор наименьшего или наибольшего значения",
            ],
        };
        let error = Error::bad_input(|lang| {
            say!(lang, "this needs {english}", "для этого нужен {russian}")
        });
        Err(error.at(text.0, text.1, 0))
    }

    /// Whether the answer is heaps, whose order matters.
    pub fn is_position(self) -> bool {
        matches!(self, Self::Start | Self::FirstMove(_))
    }
}

impl Question {
    /// Whether the values of the answer are solutions.
    pub(crate) fn lists_solutions(&self) -> bool {
        self.selector.picks() && self.then.is_none()
    }

    /// The solutions in `set` that give this value.
    pub(crate) fn starts_with<'a>(
        &'a self,
        set: &'a StartSet,
        value: i64,
    ) -> impl Iterator<Item = Vec<i64>> + 'a {
        set.iter().filter(move |start| match &self.of {
            Some(formula) => self.starts.evaluate(formula, start) == Ok(value),
            None => *start == [value],
        })
    }

    /// The answer, from the values `picked` among the solutions in `set`.
    pub(crate) fn conclude(
        &self,
        mut picked: Vec<i64>,
        set: &StartSet,
        control: &Control,
    ) -> Result<Vec<i64>, Halt> {
        let total =
            |selector: Selector| selector.select(picked.iter().copied()).map_err(Halt::Worded);
        match (self.then, &picked[..]) {
            (None, _) => {
                if self.is_descending {
                    picked.reverse();
                }
                Ok(picked)
            }
            (Some(Then::Sum), _) => total(Selector::Sum),
            (Some(Then::Product), _) => total(Selector::Product),
            (Some(Then::Difference), &[less, more]) => {
                Ok(vec![more.checked_sub(less).ok_or_else(|| Halt::Worded(overflow()))?])
            }
            (Some(then), &[value]) if then.is_position() => {
                self.position(then, value, set, control)
            }
            _ => Ok(Vec::new()),
        }
    }

    fn position(
        &self,
        then: Then,
        value: i64,
        set: &StartSet,
        control: &Control,
    ) -> Result<Vec<i64>, Halt> {
        /// Enough to show that there is a choice.
        const MOST_SHOWN: usize = 4;
        let mut found = Vec::new();
        for values in self.starts_with(set, value).take(MOST_SHOWN) {
            let start = self.starts.position(&values)?;
            let mut positions = vec![start];
            if let Then::FirstMove(clause) = then {
                let solution = solve(&self.starts.only(&values), clause.plies(), control)?;
                positions.clear();
                self.starts.game().moves(&start, &mut positions)?;
                positions
                    .retain(|next| clause.is_forced(solution.outcome(next).map(Outcome::before)));
            }
            found.extend(positions.iter().map(|position| position.heaps().to_vec()));
        }
        found.sort_unstable();
        found.dedup();
        if found.len() > 1 {
            let (id, some) =
                (&self.id, join(found.iter().take(MOST_SHOWN).map(|it| tuple(it)), ", "));
            return Err(Halt::Worded(Error::bad_input(|lang| {
                say!(
                    lang,
                    "question {id} asks for one position, and several fit: {some}",
                    "в вопросе {id} нужна одна позиция, а подходят несколько: {some}",
                )
            })));
        }
        Ok(found.pop().unwrap_or_default())
    }
}

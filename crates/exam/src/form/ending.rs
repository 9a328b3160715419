//! When the game ends, and who has won then.

use bestplay_engine::heap::{Condition, Expression, Name, Op};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::boxes::{formula, number, required, unknowns};
use crate::pattern::threshold;
use crate::text::Text;
use crate::{Error, Field};

/// A condition on the heaps.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub(super) struct EndingForm {
    pub measure: Measure,
    pub sign: Sign,
    /// A number or an unknown, or else the whole formula.
    pub value: String,
}

/// What is compared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Measure {
    #[default]
    Sum,
    Product,
    Largest,
    Smallest,
    Formula,
}

/// How it is compared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Sign {
    #[default]
    AtLeast,
    More,
    AtMost,
    Less,
    Equal,
}

/// What becomes of the player who ends the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(super) enum LastMove {
    #[default]
    /// The statement's ending was not understood.
    Unchosen,
    Wins,
    Loses,
    /// Wins, unless a second condition holds too.
    Overshoot,
}

const MEASURES: [(Measure, Name); 4] = [
    (Measure::Sum, Name::Sum),
    (Measure::Product, Name::Product),
    (Measure::Largest, Name::Largest),
    (Measure::Smallest, Name::Smallest),
];
const SIGNS: [(Sign, Op); 5] = [
    (Sign::AtLeast, Op::AtLeast),
    (Sign::More, Op::Greater),
    (Sign::AtMost, Op::AtMost),
    (Sign::Less, Op::Less),
    (Sign::Equal, Op::Equal),
];

impl EndingForm {
    pub fn of_text(text: Option<&str>) -> Self {
        let Some(text) = text else { return Self::default() };
        let whole =
            || Self { measure: Measure::Formula, value: text.to_owned(), ..Self::default() };
        text.parse().ok().as_ref().and_then(Self::worded).unwrap_or_else(whole)
    }

    /// This blank, unless there is a text.
    pub fn or(self, text: Option<Text>) -> Self {
        text.map_or(self, |text| Self::of_text(Some(text.1)))
    }

    fn worded(condition: &Condition) -> Option<Self> {
        let (name, op, amount) = threshold(condition.expression())?;
        let (measure, _) = *MEASURES.iter().find(|it| it.1 == name)?;
        let (sign, _) = *SIGNS.iter().find(|it| it.1 == op)?;
        Some(Self { measure, sign, value: amount.to_string() })
    }

    pub fn text(&self, field: Field) -> Result<String, Error> {
        let measure = MEASURES.iter().find(|it| it.0 == self.measure);
        let sign = SIGNS.iter().find(|it| it.0 == self.sign);
        let Some((&(_, measure), (_, sign))) = measure.zip(sign) else {
            return required(&self.value, field);
        };
        if unknowns([self.value.as_str()]).is_empty() {
            number(&self.value, i64::MIN, field)?;
        }
        Ok(format!("{} {sign} {}", Expression::Name(measure), formula(&self.value)))
    }
}

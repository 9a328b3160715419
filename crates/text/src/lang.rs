//! The two languages of explanations, and their plurals.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A language that bestplay speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    /// English.
    #[default]
    En,
    /// Russian.
    Ru,
}

/// Formats the English or the Russian of two templates, as a [`Lang`] asks.
#[macro_export]
macro_rules! say {
    ($lang:expr, $english:literal, $russian:literal $(,)?) => {
        match $lang {
            $crate::Lang::En => format!($english),
            $crate::Lang::Ru => format!($russian),
        }
    };
}

impl Lang {
    /// The one of two wordings that is in this language.
    pub fn pick<T>(self, english: T, russian: T) -> T {
        match self {
            Self::En => english,
            Self::Ru => russian,
        }
    }

    /// The form of a noun that follows `count`: English for 1 and 2, Russian for 1, 2 and 5.
    pub fn plural<'a>(self, count: u64, english: [&'a str; 2], russian: [&'a str; 3]) -> &'a str {
        match (self, count % 10, count % 100) {
            (Self::En, ..) => english[usize::from(count != 1)],
            (Self::Ru, _, 11..=14) => russian[2],
            (Self::Ru, 1, _) => russian[0],
            (Self::Ru, 2..=4, _) => russian[1],
            (Self::Ru, ..) => russian[2],
        }
    }
}

impl FromStr for Lang {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.to_ascii_lowercase().as_str() {
            "en" => Ok(Self::En),
            "ru" => Ok(Self::Ru),
            _ => Err("the languages are en and ru"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plurals_follow_the_last_two_digits() {
        let noun = |lang: Lang, n| lang.plural(n, ["move", "moves"], ["ход", "хода", "ходов"]);
        assert_eq!([0, 1, 21].map(|n| noun(Lang::En, n)), ["moves", "move", "moves"]);
        assert_eq!(
            [0, 1, 2, 5, 11, 21, 112, 124].map(|n| noun(Lang::Ru, n)),
            ["ходов", "ход", "хода", "ходов", "ходов", "ход", "ходов", "хода"]
        );
    }
}

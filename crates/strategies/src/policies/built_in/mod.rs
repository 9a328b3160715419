//! The table of built-in strategies, from which help, charts and the page take what they show.

use std::num::NonZeroU16;

use bestplay_engine::guessing::{Game, Guess, Score};

use super::{GuessError, Question};

/// Declares each strategy's file and lists its entry.
macro_rules! table {
    ($($file:ident,)+) => {
        $(mod $file;)+
        static TABLE: &[BuiltIn] = &[$($file::ENTRY),+];
    };
}

table! {
    in_order,
    random,
    minimax,
    expected_size,
    entropy,
    most_parts,
    smart,
    optimal,
}

/// All that is known about one built-in strategy.
#[derive(Debug)]
#[non_exhaustive]
pub struct BuiltIn {
    /// The name on the command line and in results, without options.
    pub name: &'static str,
    /// Which guess it makes, in a few English words.
    pub help: &'static str,
    /// What a page calls it.
    pub label: Wording,
    /// One sentence for a newcomer.
    pub summary: Wording,
    /// Its red, green and blue in every chart. They stay distinct under colour blindness.
    pub colour: [u8; 3],
    /// Its shape in every chart, so that nothing is told by colour alone.
    pub marker: Marker,
    /// Whether its guesses depend on the seed.
    pub uses_seed: bool,
    /// Its default `width`, if it takes that option.
    pub width: Option<NonZeroU16>,
    pub(super) method: Method,
    /// Whether it ends in seconds on a game.
    pub(super) is_practical: fn(&Game) -> bool,
}

/// How a strategy chooses.
#[derive(Clone, Copy, Debug)]
pub(super) enum Method {
    /// By this function, which is also told whether it must guess a candidate.
    Own(fn(&Question<'_>, bool) -> Result<Guess, GuessError>),
    Scored(Score),
    /// By the search, narrowed to the recipe's width if it has one.
    Search,
}

/// A text in both languages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Wording {
    /// In English.
    pub en: &'static str,
    /// In Russian.
    pub ru: &'static str,
}

/// The shape of a series' points in a chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    /// A disc.
    Circle,
    /// A square.
    Square,
    /// A square on its corner.
    Diamond,
    /// A triangle that points up.
    Triangle,
    /// A triangle that points down.
    Wedge,
}

impl BuiltIn {
    /// Every built-in strategy, in the order in which lists show them.
    pub fn all() -> &'static [Self] {
        TABLE
    }

    /// Whether it looks to the end of the game, so that its policy remembers what it has found.
    pub fn searches(&self) -> bool {
        matches!(self.method, Method::Search)
    }

    /// The strategy of this name, whatever options follow it, as in `smart:width=8`.
    pub fn named(name: &str) -> Option<&'static Self> {
        let name = name.split(':').next()?;
        TABLE.iter().find(|entry| entry.name == name)
    }
}

//! A built-in strategy with its options, and their name.

use std::fmt;
use std::num::NonZeroU16;
use std::str::FromStr;

use bestplay_engine::Control;
use bestplay_engine::guessing::Game;

use super::player::Player;
use super::{BuiltIn, GuessError, Policy};

/// A built-in strategy with its options, written `NAME[:width=N][:consistent][:first=GUESS]`.
/// Options are read in any order, and `Display` writes them in this one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Recipe {
    /// Its place in [`BuiltIn::all`].
    entry: usize,
    width: Option<NonZeroU16>,
    consistent: bool,
    first: Option<First>,
}

/// The opening that a [`Recipe`] fixes.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum First {
    /// `first=best`: the distinct opening of least total, and then the lowest. A strategy that
    /// uses the seed is tried with seed 0.
    Best,
    /// `first=0012`: this guess, in lower case.
    Guess(String),
}

/// Why a text does not name a strategy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecipeError {
    /// No strategy has this name.
    #[error("no such strategy; choose from: {}", BuiltIn::all().iter().map(|it| it.name).collect::<Vec<_>>().join(", "))]
    Unknown,
    /// The width is malformed, or the strategy has none.
    #[error("write smart or smart:width=N, with N from 1 to {}", u16::MAX)]
    Width,
    /// There is no such option.
    #[error("no option {0:?}; there are consistent, first=GUESS, first=best and smart's width=N")]
    Option(String),
    /// An option is given twice.
    #[error("the option {0} is given twice")]
    Repeated(String),
}

impl Recipe {
    /// Every built-in strategy, with default options.
    pub fn all() -> Vec<Self> {
        (0..BuiltIn::all().len()).map(Self::plain).collect()
    }

    fn plain(entry: usize) -> Self {
        Self { entry, width: BuiltIn::all()[entry].width, consistent: false, first: None }
    }

    /// The strategy's entry in the table.
    pub fn built_in(&self) -> &'static BuiltIn {
        &BuiltIn::all()[self.entry]
    }

    /// How many guesses it tries in each position, if it has a width.
    pub fn width(&self) -> Option<NonZeroU16> {
        self.width
    }

    /// Whether it guesses only candidates, a fixed opening aside.
    pub fn is_consistent(&self) -> bool {
        self.consistent
    }

    /// Its fixed opening, which it plays when no turn has been played.
    pub fn first(&self) -> Option<&First> {
        self.first.as_ref()
    }

    /// A policy that plays this recipe in any game. Those of `smart` and `optimal` remember what
    /// they have worked out for the last game played, until they are dropped.
    pub fn policy(&self) -> Box<dyn Policy> {
        Box::new(Player::new(self.clone()))
    }

    /// The recipe as results for this game record it: its opening is checked and spelt as the game
    /// spells it, and `first=best` becomes the guess that it stands for. That takes long, and the
    /// control counts the openings tried.
    pub fn settle(&self, game: &Game, control: &Control) -> Result<Self, GuessError> {
        let opening = Player::new(self.clone()).opening(game, control)?;
        Ok(Self { first: opening.map(|it| First::Guess(game.guess_text(it))), ..self.clone() })
    }

    /// Whether a run that did not ask for this strategy by name should include it in this game.
    pub fn is_practical(&self, game: &Game) -> bool {
        (self.built_in().is_practical)(game)
    }
}

impl FromStr for Recipe {
    type Err = RecipeError;

    fn from_str(text: &str) -> Result<Self, RecipeError> {
        let text = text.trim().to_lowercase();
        let mut words = text.split(':');
        let name = words.next();
        let entry = BuiltIn::all().iter().position(|entry| Some(entry.name) == name);
        let mut recipe = Self::plain(entry.ok_or(RecipeError::Unknown)?);
        let mut seen = Vec::new();
        for option in words {
            let (key, value) = option.split_once('=').unwrap_or((option, ""));
            match (key, value) {
                _ if seen.contains(&key) => return Err(RecipeError::Repeated(key.to_owned())),
                ("width", _) => {
                    recipe.width =
                        Some(recipe.width.and(value.parse().ok()).ok_or(RecipeError::Width)?);
                }
                _ if option == "consistent" => recipe.consistent = true,
                ("first", "best") => recipe.first = Some(First::Best),
                ("first", _) if !value.is_empty() && !value.contains(char::is_whitespace) => {
                    recipe.first = Some(First::Guess(value.to_owned()));
                }
                _ => return Err(RecipeError::Option(option.to_owned())),
            }
            seen.push(key);
        }
        Ok(recipe)
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.built_in().name)?;
        if let Some(width) = self.width {
            write!(f, ":width={width}")?;
        }
        if self.consistent {
            f.write_str(":consistent")?;
        }
        match &self.first {
            Some(First::Best) => f.write_str(":first=best"),
            Some(First::Guess(guess)) => write!(f, ":first={guess}"),
            None => Ok(()),
        }
    }
}

//! The story that needs no file: two brothers take turns to accept a split of an estate or pass.

use std::fmt;

use bestplay_engine::tree::{BuildError, Builder, Number, Tree};
use bestplay_text::{Lang, say};

use crate::game::{Game, Telling};
use crate::table::add_round;

/// The dollars to divide. What the brothers do not take goes to charity.
pub const ESTATE: u32 = 1_010_000;

/// The story's offers, as Sam's share and Dave's.
pub const OFFERS: [[u32; 2]; 5] =
    [[100, 1], [10, 1_000], [10_000, 100], [1_000, 100_000], [1_000_000, 10_000]];

/// The most offers that the story may have.
pub const MAX_OFFERS: usize = 100;

/// Why offers do not fit the story.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OffersError {
    /// There are fewer than two, or more than [`MAX_OFFERS`].
    Count,
    /// The offer with this number, from 1, gives away more than the [`ESTATE`].
    OverEstate(usize),
}

impl OffersError {
    /// The cause, in a language.
    pub fn message(self, lang: Lang) -> String {
        match self {
            Self::Count => say!(
                lang,
                "there must be from 2 to {MAX_OFFERS} offers",
                "предложений должно быть от 2 до {MAX_OFFERS}"
            ),
            Self::OverEstate(offer) => say!(
                lang,
                "offer {offer} gives away more than the estate of ${ESTATE}",
                "в предложении {offer} сумма долей больше наследства (${ESTATE})"
            ),
        }
    }
}

impl fmt::Display for OffersError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message(Lang::En))
    }
}

impl std::error::Error for OffersError {}

impl Game {
    /// The story with these offers. Sam decides on the odd ones, Dave on the even ones, and the
    /// last is final.
    pub fn inheritance(offers: &[[u32; 2]]) -> Result<Self, OffersError> {
        if !(2..=MAX_OFFERS).contains(&offers.len()) {
            return Err(OffersError::Count);
        }
        if let Some(index) = offers.iter().position(|[a, b]| a.saturating_add(*b) > ESTATE) {
            return Err(OffersError::OverEstate(index + 1));
        }
        let tree = chain(offers).expect("a short chain for two players is a valid tree");
        Ok(Self::new(tree, Telling::Inheritance, "The inheritance"))
    }
}

impl Default for Game {
    /// The story with its own [`OFFERS`].
    fn default() -> Self {
        Self::inheritance(&OFFERS).expect("the story's offers fit its estate")
    }
}

fn chain(offers: &[[u32; 2]]) -> Result<Tree, BuildError> {
    let mut builder = Builder::new(["Sam", "Dave"])?;
    for (round, offer) in offers.iter().enumerate() {
        let is_last = round + 1 == offers.len();
        let shares = offer.map(|share| Number::from(i64::from(share)));
        add_round(&mut builder, (!is_last).then_some(round % 2), &shares, is_last)?;
    }
    builder.finish()
}

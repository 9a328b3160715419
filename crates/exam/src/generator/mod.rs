//! Makes up heap tasks: a test for a class, or one task to practise on.

mod kind;
mod marking;
mod pages;
mod rules;
mod variant;
mod wording;

use bestplay_engine::Control;
use rand_core::RngCore;
use rand_pcg::Pcg32;

pub use kind::Kind;
pub use marking::Mark;
pub use variant::{Question, Variant};

use self::rules::Dice;
use crate::Error;
use crate::wording::say;

/// The most variants that one test may have.
pub const MAX_VARIANTS: usize = 200;
/// The games tried for one variant. A few dozen are the most that it takes.
const MAX_ATTEMPTS: u32 = 2000;

/// Numbered variants, no two of which have the same answer to any question.
///
/// ```
/// use bestplay_engine::Control;
/// use bestplay_exam::generator::{ClassTest, Kind};
///
/// let test = ClassTest::generate(7, &[Kind::TwoHeaps], 2, &Control::new())?;
/// assert!(test.variants[0].statement().contains("две кучи"));
/// assert_eq!(test.variants[1].answers[1].values.len(), 2);
/// # Ok::<(), bestplay_exam::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct ClassTest {
    /// What makes this test again, with the same kinds.
    pub seed: u32,
    /// The number that its sheets and its key share. Unlike the seed, it may be shown to the class.
    pub set: u32,
    /// In order of their numbers.
    pub variants: Vec<Variant>,
}

impl ClassTest {
    /// Makes `count` variants, which take the kinds in turn; with none given, all have one growing
    /// heap. A larger count adds variants and leaves the earlier ones as they were.
    pub fn generate(
        seed: u32,
        kinds: &[Kind],
        count: usize,
        control: &Control,
    ) -> Result<Self, Error> {
        if !(1..=MAX_VARIANTS).contains(&count) {
            return Err(Error::too_large(|lang| {
                say!(
                    lang,
                    "a test has from 1 to {MAX_VARIANTS} variants",
                    "в работе может быть от 1 до {MAX_VARIANTS} вариантов",
                )
            }));
        }
        let mut dice = Dice::new(seed);
        let mut variants = Vec::new();
        control.begin(count as u64);
        for index in 0..count {
            let kind = kinds.get(index % kinds.len().max(1)).copied().unwrap_or_default();
            variants.push(next_variant(kind, &variants, &mut dice, &control.subtask())?);
            control.advance(1);
        }
        Ok(Self { seed, set: set_number(seed, kinds), variants })
    }
}

/// Four digits that depend on the seed and the kinds, and are too few to give the seed away.
fn set_number(seed: u32, kinds: &[Kind]) -> u32 {
    let kinds = if kinds.is_empty() { &[Kind::default()] } else { kinds };
    let stream = kinds.iter().fold(0u64, |stream, &kind| {
        stream.wrapping_mul(Kind::ALL.len() as u64 + 1).wrapping_add(kind as u64 + 1)
    });
    1000 + Pcg32::new(seed.into(), stream).next_u32() % 9000
}

fn next_variant(
    kind: Kind,
    earlier: &[Variant],
    dice: &mut Dice,
    control: &Control,
) -> Result<Variant, Error> {
    let number = earlier.len() + 1;
    for attempt in 0..MAX_ATTEMPTS {
        // The small answers get used up, so the games grow with each failure.
        let rules = rules::Rules::draw(kind, attempt.into(), dice);
        let Some(variant) = Variant::pose(number, kind, &rules, dice, control)? else { continue };
        if !earlier.iter().any(|other| other.shares_an_answer(&variant)) {
            return Ok(variant);
        }
    }
    Err(Error::too_large(|lang| {
        say!(
            lang,
            "no game with new answers was found for variant {number}; ask for fewer",
            "для варианта {number} не нашлось игры с новыми ответами; уменьшите число вариантов",
        )
    }))
}

//! The kernels, as the search asks for them.

use std::sync::OnceLock;

use super::families::{Buffers, Families};
use super::pairs::{MOST_MEMBERS, Pairs, Separates};
use super::scan::Gauge;
use super::symmetry::Twins;
use super::twins::ThinnedTables;
use super::{Features, MAX_ANSWERS, Space, Split, Table};
use crate::guessing::Game;
use crate::guessing::kernels::{Among, Kernels, Measure, PartOf, Parts, Visitor, Widest, scramble};
use crate::{Control, Stopped, VectorPath};

/// So many guesses show which answers are common on a set.
const SAMPLED_GUESSES: u64 = 16;
/// The thinned tables take an eighth of the spare memory, up to this.
const MOST_THINNED_BYTES: u64 = 64 << 20;

/// These games have no hard mode, so a guess is a member or any code.
pub(in crate::guessing) struct Digits {
    game: Game,
    features: Vec<Features>,
    all: Table,
    families: OnceLock<Families>,
    thinned: ThinnedTables,
}

pub(in crate::guessing) struct Set {
    members: Vec<u32>,
    features: Vec<Features>,
    table: Table,
}

#[derive(Default)]
pub(in crate::guessing) struct Scratch {
    /// The members of the part in hand.
    part: Vec<Features>,
    pairs: Pairs,
    buffers: Buffers,
}

impl Digits {
    /// Kernels that may take up to `spare` bytes, and the bytes that they leave.
    pub fn new(game: &Game, spare: u64) -> (Self, u64) {
        Self::on_path(game, spare, VectorPath::current())
    }

    pub(super) fn on_path(game: &Game, spare: u64, path: VectorPath) -> (Self, u64) {
        let (space, bytes) = (space(game), MOST_THINNED_BYTES.min(spare / 8));
        let features = space.features(&space.codes);
        let all = Table::new(space.rules, path, &features);
        let (families, thinned) = (OnceLock::new(), ThinnedTables::new(bytes));
        (Self { game: game.clone(), features, all, families, thinned }, spare - bytes)
    }

    fn families(&self) -> &Families {
        self.families.get_or_init(|| Families::new(&self.all, &self.features))
    }

    /// A bit for each answer whose part often nears `threshold`.
    fn common_answers(&self, set: &Set, threshold: u32) -> u64 {
        let (mut split, mut excess) = (Split::default(), [0; MAX_ANSWERS]);
        for sample in 1..=SAMPLED_GUESSES {
            self.split(set, (scramble(sample) % self.features.len() as u64) as u32, &mut split);
            for (excess, size) in excess.iter_mut().zip(split.sizes()) {
                *excess += size.saturating_sub(threshold * 5 / 8);
            }
        }
        let negligible = excess.iter().sum::<u32>() / 200;
        excess.iter().rfold(0, |common, &own| common << 1 | u64::from(own > negligible))
    }
}

fn space(game: &Game) -> &Space {
    game.tuned_space().expect("the caller has chosen the kernels by the game")
}

impl AsRef<[u32]> for Set {
    fn as_ref(&self) -> &[u32] {
        &self.members
    }
}

impl Kernels for Digits {
    type Set = Set;
    type Split = Split;
    type Scratch = Scratch;

    const GLANCES_BELOW: u32 = 32;

    fn set(&self, members: Vec<u32>) -> Set {
        let features: Vec<_> = members.iter().map(|&it| self.features[it as usize]).collect();
        Set { table: self.all.with_codes(&features), members, features }
    }

    #[inline]
    fn split(&self, set: &Set, guess: u32, split: &mut Split) {
        set.table.split(&self.features[guess as usize], split);
    }

    fn scan(
        &self,
        set: &Set,
        among: Among<'_>,
        measure: Measure<'_>,
        limit: u64,
        control: &Control,
        visit: Visitor<'_>,
    ) -> Result<(), Stopped> {
        let gauge = match measure {
            Measure::ExcessEstimate(&[threshold]) => {
                Gauge { measure, counted: self.common_answers(set, threshold) }
            }
            _ => measure.into(),
        };
        let (space, thinned) = (space(&self.game), &self.thinned);
        let for_twins;
        let (table, guesses) = match among {
            Among::Members => (&set.table, &set.members),
            // A proof's jobs come from this list, so it must not depend on which tables are built.
            _ if matches!(measure, Measure::Excess(_)) => {
                return self.all.scan(&set.features, gauge, limit, control, visit);
            }
            _ => {
                let twins = Twins::of(space.rules, &space.codes_of(&set.members));
                for_twins =
                    twins.and_then(|it| thinned.get(it, &space.codes, &self.features, &self.all));
                match &for_twins {
                    Some(thinned) => (&thinned.table, &thinned.guesses),
                    None => return self.all.scan(&set.features, gauge, limit, control, visit),
                }
            }
        };
        let visit = &mut |lane: usize, value| visit(guesses[lane] as usize, value);
        table.scan(&set.features, gauge, limit, control, visit)
    }

    /// The guess with the smallest expected part.
    fn favourite(&self, set: &Set, among: Among<'_>, control: &Control) -> Result<u32, Stopped> {
        let mut favourite = 0;
        self.scan(set, among, Measure::Squares, u64::MAX, control, &mut |guess, value| {
            favourite = guess as u32;
            value
        })?;
        Ok(favourite)
    }

    fn most_parts(&self, set: &Set, among: Among<'_>, control: &Control) -> Result<u32, Stopped> {
        match among {
            Among::Members => set.table.most_parts(&set.features, None, u32::MAX, control),
            _ => self.families().most_parts(
                &set.features,
                0..u32::MAX,
                &mut Buffers::default(),
                control,
            ),
        }
    }

    #[inline]
    fn widest(
        &self,
        of: PartOf<'_, Self>,
        among: Among<'_>,
        Scratch { part, buffers, .. }: &mut Scratch,
        control: &Control,
    ) -> Result<Widest, Stopped> {
        of.copy_to(part);
        let (size, mask) = (part.len() as u32, of.split.mask(of.part));
        let members = of.set.table.most_parts(part, Some(mask), of.at_most, control)?;
        if matches!(among, Among::Members) || members == of.at_most {
            return Ok(Widest { parts: members, by_member: true });
        }
        // One more part only makes up for not being a member, so such a guess need not be found.
        let no_gain = members + u32::from(members + 1 < size && size < Self::GLANCES_BELOW);
        let parts = self.families().most_parts(part, no_gain..of.at_most, buffers, control)?;
        Ok(Widest { parts, by_member: members == parts })
    }

    #[inline]
    fn member_separates(
        &self,
        of: PartOf<'_, Self>,
        scratch: &mut Scratch,
        control: &Control,
    ) -> Result<bool, Stopped> {
        let (set, mask) = (&of.set.features[..], of.split.mask(of.part));
        if set.len() > MOST_MEMBERS {
            let size = of.split.sizes()[of.part];
            return Ok(self.widest(of, Among::Members, scratch, control)?.parts == size);
        }
        let (rules, pairs) = (space(&self.game).rules, &mut scratch.pairs);
        Ok(Separates { rules, set, mask, pairs }.ask(self.all.dispatch))
    }

    #[inline]
    fn ceiling(&self, of: PartOf<'_, Self>, Scratch { part, buffers, .. }: &mut Scratch) -> u32 {
        of.copy_to(part);
        self.families().ceiling(part, buffers).min(of.at_most)
    }
}

impl PartOf<'_, Digits> {
    #[inline]
    fn copy_to(&self, features: &mut Vec<Features>) {
        features.clear();
        features.extend(self.split.lanes(self.part).map(|lane| self.set.features[lane]));
    }
}

//! Rearrangements of places and symbols that map a set of candidates onto itself.
//!
//! Two guesses related by one split the set alike and cost the same, so only the lowest needs
//! scoring. Each rearrangement is verified on the set; missing one costs time, never correctness.

use rustc_hash::FxHashSet;

use super::Space;
use crate::codes::{Code, Rules};
use crate::guessing::Game;

const PLACES: usize = Rules::MAX_LENGTH;
const SYMBOLS: usize = Rules::MAX_SYMBOLS;

/// How many candidates have each symbol at each place.
type Census = [[u32; PLACES]; SYMBOLS];

pub(in crate::guessing) struct Symmetry<'a> {
    codes: &'a [Code],
    /// For each symbol, the bit set of those that can be swapped with it, itself included.
    twins: [u16; SYMBOLS],
    /// At most one for each order of places; the identity is first.
    rearrangements: Vec<Rearrangement>,
}

#[derive(Clone, Copy)]
struct Rearrangement {
    /// The old place that each new place takes its symbol from.
    places: [u8; PLACES],
    /// The new name of each symbol.
    symbols: [u8; SYMBOLS],
}

impl<'a> Symmetry<'a> {
    /// The symmetry of these members, if they have any and the game's rule respects it.
    pub fn in_game(game: &'a Game, members: &[u32]) -> Option<Self> {
        let space = game.space().filter(|_| game.rule().is_symmetric() && !game.is_hard())?;
        Self::of(space, &space.codes_of(members))
    }

    /// The symmetry of these candidates, in ascending order, if they have any.
    pub fn of(space: &'a Space, candidates: &[Code]) -> Option<Self> {
        let finder = Finder::new(space.rules, candidates);
        let identity = Rearrangement::identity();
        let mut found = Found { all: vec![identity], orders: FxHashSet::default() };
        finder.try_orders(identity, finder.pinned, &finder.place_marks(), &mut found);
        let rearrangements = found.all;
        let twins = finder.twins();
        let is_trivial = rearrangements.len() == 1 && twins.iter().all(|it| it.is_power_of_two());
        (!is_trivial).then_some(Self { codes: &space.codes, twins, rearrangements })
    }

    /// Whether no known symmetry turns `guess` into a lower code.
    pub fn is_lowest(&self, guess: u32) -> bool {
        let guess = self.codes[guess as usize];
        self.rearrangements.iter().all(|rearrangement| !self.lowers(rearrangement, guess))
    }

    /// Whether a guess of just these symbols, one bit for each, can be the lowest of its kind.
    pub fn may_be_lowest(&self, used: u16) -> bool {
        self.twins.iter().all(|&twins| !skips_a_twin(used, twins))
    }

    /// Rearranges `guess`, giving each new symbol its lowest unused twin, and compares.
    fn lowers(&self, rearrangement: &Rearrangement, guess: Code) -> bool {
        // One nibble for each symbol holds its new name.
        let (mut names, mut named, mut taken) = (0u64, 0u16, 0u16);
        for (place, original) in guess.symbols().enumerate() {
            let symbol = rearrangement.symbol_at(guess, place) & 0xf;
            if named >> symbol & 1 == 0 {
                let name = (self.twins[usize::from(symbol)] & !taken).trailing_zeros();
                names |= u64::from(name) << (4 * symbol);
                named |= 1 << symbol;
                taken |= 1 << name;
            }
            let name = (names >> (4 * symbol) & 0xf) as u8;
            if name != original {
                return name < original;
            }
        }
        false
    }
}

/// For each symbol, the bit set of those that can be swapped with it, itself included.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Twins([u16; SYMBOLS]);

impl Twins {
    /// The twins of these candidates, in ascending order, if they have any.
    pub fn of(rules: Rules, candidates: &[Code]) -> Option<Self> {
        let twins = Finder::new(rules, candidates).twins();
        twins.iter().any(|it| !it.is_power_of_two()).then_some(Self(twins))
    }

    /// Whether each symbol of `guess` comes only after all its lower twins have.
    pub fn is_lowest(&self, guess: Code) -> bool {
        let mut used = 0;
        guess.symbols().all(|symbol| {
            used |= 1 << symbol;
            !skips_a_twin(used, self.0[usize::from(symbol)])
        })
    }
}

/// Whether the symbols in use leave out one of `twins` but have a higher one. Swapping those two
/// would give a lower guess.
pub(super) fn skips_a_twin(used: u16, twins: u16) -> bool {
    let unused = twins & !used;
    unused != 0 && (used & twins) >> unused.trailing_zeros() != 0
}

impl Rearrangement {
    fn identity() -> Self {
        Self { places: std::array::from_fn(|i| i as u8), symbols: std::array::from_fn(|i| i as u8) }
    }

    fn symbol_at(&self, code: Code, place: usize) -> u8 {
        self.symbols[usize::from(code.symbol(self.places[place].into()))]
    }

    fn then(&self, next: &Self) -> Self {
        Self {
            places: next.places.map(|place| self.places[usize::from(place)]),
            symbols: self.symbols.map(|symbol| next.symbols[usize::from(symbol)]),
        }
    }

    fn apply(&self, code: Code) -> Code {
        (0..code.length()).fold(Code::EMPTY, |image, place| image.then(self.symbol_at(code, place)))
    }
}

/// The rearrangements found so far.
struct Found {
    all: Vec<Rearrangement>,
    /// Their orders of places, the identity's aside.
    orders: FxHashSet<[u8; PLACES]>,
}

impl Found {
    fn has(&self, order: &Rearrangement) -> bool {
        order.places == self.all[0].places || self.orders.contains(&order.places)
    }

    /// A product of symmetries is a symmetry, and needs no verifying.
    fn add_with_products(&mut self, new: Rearrangement) {
        let mut index = 0;
        while let Some(&known) = self.all.get(index) {
            for product in [known.then(&new), new.then(&known)] {
                if !self.has(&product) {
                    self.orders.insert(product.places);
                    self.all.push(product);
                }
            }
            index += 1;
        }
    }
}

struct Finder<'a> {
    rules: Rules,
    candidates: &'a [Code],
    census: Census,
    /// How many leading places, and leading symbols, must stay as they are.
    pinned: usize,
}

impl<'a> Finder<'a> {
    fn new(rules: Rules, candidates: &'a [Code]) -> Self {
        let mut census: Census = Default::default();
        for code in candidates {
            for (place, symbol) in code.symbols().enumerate() {
                census[usize::from(symbol)][place] += 1;
            }
        }
        // Later guesses must stay legal, which pins the first place and the symbol 0.
        Self { rules, candidates, census, pinned: usize::from(!rules.allows_leading_zero()) }
    }

    fn keeps_candidates(&self, rearrangement: &Rearrangement) -> bool {
        // Every symmetry that respects the pins keeps the set of all codes.
        self.candidates.len() == self.rules.secrets()
            || self
                .candidates
                .iter()
                .all(|&code| self.candidates.binary_search(&rearrangement.apply(code)).is_ok())
    }

    fn twins(&self) -> [u16; SYMBOLS] {
        let mut twins: [u16; SYMBOLS] = std::array::from_fn(|symbol| 1 << symbol);
        for symbol in self.pinned..self.rules.symbols() {
            let is_twin = |&other: &usize| {
                let mut swap = Rearrangement::identity();
                swap.symbols.swap(symbol, other);
                self.census[symbol] == self.census[other] && self.keeps_candidates(&swap)
            };
            if let Some(other) = (self.pinned..symbol).find(is_twin) {
                let class = twins[other] | 1 << symbol;
                (0..=symbol).filter(|s| class >> s & 1 == 1).for_each(|s| twins[s] = class);
            }
        }
        twins
    }

    /// A number per place that renaming symbols cannot change: only equal places may trade.
    fn place_marks(&self) -> [u64; PLACES] {
        std::array::from_fn(|place| {
            self.census
                .iter()
                .map(|row| u64::from(row[place]).wrapping_pow(3))
                .fold(0, u64::wrapping_add)
        })
    }

    /// Tries every order of the places from `next` on.
    fn try_orders(
        &self,
        mut order: Rearrangement,
        next: usize,
        marks: &[u64; PLACES],
        found: &mut Found,
    ) {
        if next == self.rules.length() {
            if !found.has(&order)
                && let Some(new) = self.rename_to_fit(order)
                && self.keeps_candidates(&new)
            {
                found.add_with_products(new);
            }
            return;
        }
        for other in (next..self.rules.length()).filter(|&other| marks[other] == marks[next]) {
            order.places.swap(next, other);
            self.try_orders(order, next + 1, marks, found);
            order.places.swap(next, other);
        }
    }

    /// Renames the symbols so that the census is unchanged under this order of places.
    fn rename_to_fit(&self, mut order: Rearrangement) -> Option<Rearrangement> {
        let mut taken = 0u16;
        for symbol in self.pinned..self.rules.symbols() {
            let moved = order.places.map(|place| self.census[symbol][usize::from(place)]);
            let name = (self.pinned..self.rules.symbols())
                .find(|&name| taken >> name & 1 == 0 && self.census[name] == moved)?;
            taken |= 1 << name;
            order.symbols[symbol] = name as u8;
        }
        Some(order)
    }
}

//! One key for all the sets that differ only by the order of places and the names of symbols.
//!
//! Such sets cost the same. Places and symbols are put in an order that depends on the set's
//! shape, and the key is that of the set so rearranged. Whatever order comes out, the rearranged
//! set is a true image: a poor order misses a likeness, and never invents one.

use super::memo::Key;
use crate::codes::Rules;
use crate::guessing::Game;

const PLACES: usize = Rules::MAX_LENGTH;
const SYMBOLS: usize = Rules::MAX_SYMBOLS;

/// A number for each symbol at each place.
type Cells = [[u64; SYMBOLS]; PLACES];

pub(super) struct Shapes {
    /// The symbols of each code, four bits each, the first lowest.
    codes: Vec<u32>,
    length: usize,
    symbols: usize,
    /// How many leading places, and leading symbols, must stay as they are.
    pinned: usize,
}

impl Shapes {
    pub fn of(game: &Game) -> Option<Self> {
        let rules = game.digits().filter(|_| game.rule().is_symmetric() && !game.is_hard())?;
        let pack = |guess| game.word(guess).iter().rfold(0, |code, &it| code << 4 | u32::from(it));
        Some(Self {
            codes: game.guesses().map(pack).collect(),
            length: rules.length(),
            symbols: rules.symbols(),
            pinned: usize::from(!rules.allows_leading_zero()),
        })
    }

    pub fn key(&self, members: impl Iterator<Item = u32>, buffer: &mut Vec<u32>) -> Key {
        buffer.clear();
        buffer.extend(members.map(|member| self.codes[member as usize]));
        match self.length {
            4 => self.key_of(buffer, 4),
            5 => self.key_of(buffer, 5),
            length => self.key_of(buffer, length.min(PLACES)),
        }
    }

    /// Inlined, so that the loops over places unroll for the usual lengths.
    #[inline(always)]
    fn key_of(&self, codes: &[u32], length: usize) -> Key {
        let cells =
            |code: u32| (0..length).map(move |place| (place, (code >> (4 * place) & 15) as usize));
        let mut census: Cells = [[0; _]; _];
        for (place, symbol) in codes.iter().flat_map(|&code| cells(code)) {
            census[place][symbol] += 1;
        }
        // A code is marked by how common its symbols are, and a cell by the codes that it holds.
        for symbol in 0..self.symbols {
            let total: u64 = census[..length].iter().map(|row| row[symbol]).sum();
            census[..length]
                .iter_mut()
                .for_each(|row| row[symbol] = mix(row[symbol] << 24 | total));
        }
        let mut marks: Cells = [[0; _]; _];
        for &code in codes {
            let mark =
                mix(cells(code).fold(0, |sum: u64, it| sum.wrapping_add(census[it.0][it.1])));
            cells(code).for_each(|it| marks[it.0][it.1] = marks[it.0][it.1].wrapping_add(mark));
        }
        let places: [u32; PLACES] = self.ranks(length, |place| {
            marks[place][..self.symbols].iter().fold(0, |sum, &it| sum.wrapping_add(mix(it)))
        });
        let names: [u32; SYMBOLS] = self.ranks(self.symbols, |symbol| {
            let at = |place: usize| marks[place][symbol].rotate_left(7 * places[place]);
            (0..length).map(at).fold(0, u64::wrapping_add)
        });
        let image = |code| cells(code).map(|it| names[it.1] << (4 * places[it.0])).sum::<u32>();
        codes.iter().fold(Key::default(), |key, &code| key + Key::of_image(image(code)))
    }

    /// The rank of each of so many things by its mark, with the pinned ones first.
    #[inline(always)]
    fn ranks<const N: usize>(&self, count: usize, mark: impl Fn(usize) -> u64) -> [u32; N] {
        let mut marks = [i32::MAX; N];
        for (index, slot) in marks[..count].iter_mut().enumerate() {
            let mark = if index < self.pinned { 0 } else { (mark(index) >> 39) as i32 + 1 };
            *slot = mark << 4 | index as i32;
        }
        marks.map(|own| marks.iter().map(|&other| u32::from(other < own)).sum())
    }
}

fn mix(number: u64) -> u64 {
    let number = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (number ^ number >> 29).wrapping_mul(number | 1)
}

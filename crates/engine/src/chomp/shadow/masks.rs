//! For each shape of a small block, the shapes that its being a loss makes wins.

use std::sync::OnceLock;

use super::bits::{self, Line};
use super::layout::{SMALL_BITS, SMALL_LINES};
use crate::chomp::ranking::Ranking;
use crate::chomp::{Board, Shape};

/// More than the shorter side of any box whose positions can be counted.
pub(super) const MAX_ROWS: usize = 32;

/// A bitmap over a small block.
pub(super) type Mask = [Line; SMALL_LINES];
pub(super) const BLANK: Mask = [Line::EMPTY; SMALL_LINES];

/// The masks of the widest small block with some number of rows. Narrower blocks are prefixes of
/// it, and share them.
pub(super) struct Masks {
    pub width: usize,
    pub ranking: Ranking,
    pub facts: Box<[Facts; SMALL_BITS]>,
    /// Each shape, and those with a move into it.
    pub wins: Box<[Mask; SMALL_BITS]>,
    /// Each shape, and the wider ones that are the same once cut to its width.
    pub wider: Box<[Mask; SMALL_BITS]>,
}

/// What the solver needs to know about a shape without working out its rows.
#[derive(Clone, Copy, Default)]
pub(super) struct Facts {
    /// The rank of the rows after the first, in a block of one row fewer.
    pub rest: u16,
    pub first_two_are_equal: bool,
    /// The number of non-empty rows.
    pub height: u8,
}

impl Masks {
    /// The memory of one set of masks.
    pub const BYTES: u64 = (SMALL_BITS * (2 * size_of::<Mask>() + size_of::<Facts>())) as u64;

    /// The masks for two or more rows, built on first use.
    #[inline]
    pub fn of(rows: usize) -> &'static Self {
        static ALL: [OnceLock<Masks>; MAX_ROWS] = [const { OnceLock::new() }; MAX_ROWS];
        ALL[rows].get_or_init(|| Self::new(rows as u32))
    }

    fn new(rows: u32) -> Self {
        let block = (1..)
            .map(|cols| Board { rows, cols })
            .take_while(|board| board.positions() < Some(SMALL_BITS as u64))
            .last()
            .expect("a single column is small");
        let ranking = Ranking::new(Shape::from(block).rows()).expect("the block is small");
        let (mut facts, mut wins, mut wider) =
            (table(Facts::default()), table(BLANK), table(BLANK));
        for rank in 0..ranking.len() as usize {
            let mut shape = ranking.shape(rank as u64);
            facts[rank] = Facts {
                rest: (rank as u64 - ranking.rank(&shape[..1])) as u16,
                first_two_are_equal: shape[0] == shape[1],
                height: shape.partition_point(|&length| length > 0) as u8,
            };
            bits::set(&mut wins[rank], rank);
            ranking.for_each_move_into(&shape, |win| bits::set(&mut wins[rank], win as usize));
            for width in (0..=shape[0]).rev() {
                shape.iter_mut().for_each(|length| *length = width.min(*length));
                bits::set(&mut wider[ranking.rank(&shape) as usize], rank);
            }
        }
        Self { width: block.cols as usize, ranking, facts, wins, wider }
    }
}

/// An array that never passes through the stack.
fn table<T: Copy>(value: T) -> Box<[T; SMALL_BITS]> {
    vec![value; SMALL_BITS].try_into().ok().expect("the lengths are the same")
}

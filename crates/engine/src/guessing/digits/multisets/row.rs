//! 64 one-byte lanes on any vector path.

use crate::codes::Rules;
use crate::guessing::lanes::{Bytes, Dispatch, Lanes, Work};

pub(super) const LANES: usize = 64;
pub(super) const PLACES: usize = Rules::MAX_LENGTH;
/// A sheet shows this many columns, so that a `u8` pick needs no bounds check.
pub(super) const WINDOW: usize = 256;

/// A byte for each lane.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Column(pub [u8; LANES]);

pub(super) const BLANK: Column = Column([0; LANES]);

/// Columns of zeros and ones.
pub(super) type Sheet = [Column; WINDOW];
/// The columns of a sheet that one candidate adds up, one for each place.
pub(super) type Picks = [u8; PLACES];

#[inline(always)]
pub(super) fn sheet(columns: &[Column]) -> &Sheet {
    columns.first_chunk().expect("the last sheet is padded")
}

/// The lanes of a block that has `count` things in it, or is full.
#[inline(always)]
pub(super) fn first_lanes(count: usize) -> u64 {
    if count < LANES { (1 << count) - 1 } else { u64::MAX }
}

/// Work that is compiled once for each path and each length. `run` and all that it calls must be
/// `#[inline(always)]`, to be compiled with the path's instructions.
pub(super) trait Kernel {
    type Output;
    fn run<B: Bytes, const LENGTH: usize>(self) -> Self::Output;
}

/// Runs the kernels for one path and one length. Only the innermost loops are kernels: compiling
/// their callers for each length too would gain little and triple the code.
#[derive(Clone, Copy)]
pub(super) struct Runner {
    pub dispatch: Dispatch,
    pub length: usize,
}

impl Runner {
    #[inline]
    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match self.length {
            4 => self.dispatch.work(OfLength::<K, 4>(kernel)),
            5 => self.dispatch.work(OfLength::<K, 5>(kernel)),
            6 => self.dispatch.work(OfLength::<K, 6>(kernel)),
            7 => self.dispatch.work(OfLength::<K, 7>(kernel)),
            8 => self.dispatch.work(OfLength::<K, 8>(kernel)),
            _ => unreachable!("shorter codes are not scanned by multiset"),
        }
    }
}

struct OfLength<K, const LENGTH: usize>(K);

impl<K: Kernel, const LENGTH: usize> Work for OfLength<K, LENGTH> {
    type Output = K::Output;

    #[inline(always)]
    fn run<V: Lanes, B: Bytes>(self) -> K::Output {
        self.0.run::<B, LENGTH>()
    }
}

/// A [`Column`] in registers. A path with wide ones uses only the first one or two.
#[derive(Clone, Copy)]
pub(super) struct Row<B>([B; 4]);

/// Defines the methods of [`Bytes`] that take two registers.
macro_rules! pairwise {
    ($($name:ident)+) => {$(
        #[inline(always)]
        pub fn $name(mut self, other: Self) -> Self {
            for index in 0..Self::REGISTERS {
                self.0[index] = self.0[index].$name(other.0[index]);
            }
            self
        }
    )+};
}

impl<B: Bytes> Row<B> {
    const REGISTERS: usize = LANES / B::LANES;

    pairwise!(equals is_below minus plus wrapping_plus min max);

    #[inline(always)]
    pub fn splat(byte: u8) -> Self {
        Self([B::splat(byte); 4])
    }

    #[inline(always)]
    pub fn read(column: &Column) -> Self {
        let mut row = Self::splat(0);
        for index in 0..Self::REGISTERS {
            row.0[index] = B::read(&column.0[index * B::LANES..]);
        }
        row
    }

    #[inline(always)]
    pub fn column(self) -> Column {
        let mut column = BLANK;
        for index in 0..Self::REGISTERS {
            self.0[index].write(&mut column.0[index * B::LANES..]);
        }
        column
    }

    #[inline(always)]
    pub fn look_up(mut self, table: &[u8; 16]) -> Self {
        for index in 0..Self::REGISTERS {
            self.0[index] = self.0[index].look_up(table);
        }
        self
    }

    #[inline(always)]
    pub fn at_least(self, least: u8) -> u64 {
        let mut lanes = 0;
        for index in 0..Self::REGISTERS {
            lanes |= self.0[index].at_least(least) << (index * B::LANES);
        }
        lanes
    }
}

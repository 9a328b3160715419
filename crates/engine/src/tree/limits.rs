//! The limits that keep a small file from using up the memory or the day.

/// A limit on trees and their solving. Later releases may raise any of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Limit {
    /// The nodes of a tree.
    #[error("the tree has more than {} nodes", self.value())]
    Nodes,
    /// The bytes of a tree's labels and numbers, and again of the numbers that solving keeps.
    #[error("the labels and numbers take more than {} MiB", self.value() >> 20)]
    Bytes,
    /// The digits of the numerator or the denominator of a number in a tree.
    #[error("a number has more than {} digits", self.value())]
    Digits,
    /// The distinct equilibrium payoffs of any subgame.
    #[error("ties lead to more than {} distinct equilibrium payoffs", self.value())]
    Payoffs,
    /// The steps of arithmetic beyond an allowance for each node. A step is about one operation on
    /// short numbers; long fractions and ties take many.
    #[error("ties or long fractions need more than {} extra steps of arithmetic", self.value())]
    Steps,
}

impl Limit {
    /// The most that is allowed.
    pub const fn value(self) -> usize {
        match self {
            Self::Nodes => 4_000_000,
            Self::Bytes => 128 << 20,
            Self::Digits => 10_000,
            Self::Payoffs => 100_000,
            Self::Steps => 50_000_000,
        }
    }

    pub(super) fn check(self, amount: usize) -> Result<(), Self> {
        if amount > self.value() { Err(self) } else { Ok(()) }
    }
}

//! What is known about the cost of a set, and the bounds that its size alone gives.

/// The cost of a set that cannot be solved within the cap; above every real cost.
pub(super) const IMPOSSIBLE: u32 = (1 << 28) - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cost {
    Exactly(u32),
    AtLeast(u32),
}

impl Cost {
    /// The least that the cost can be.
    pub fn floor(self) -> u32 {
        let (Self::Exactly(value) | Self::AtLeast(value)) = self;
        value
    }

    pub fn is_exact(self) -> bool {
        matches!(self, Self::Exactly(_))
    }

    /// Combines this with a lower bound from elsewhere.
    pub fn at_least(self, floor: u32) -> Self {
        match self {
            Self::AtLeast(own) => Self::AtLeast(own.max(floor)),
            exact => exact,
        }
    }
}

/// What has been learnt about one set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Knowledge {
    pub cost: Cost,
    /// No guess splits the set, and so no subset of it, into more parts.
    pub most_parts: u32,
    /// Whether the cost already holds all that a probe can prove.
    pub is_probed: bool,
}

impl Knowledge {
    pub fn new(cost: Cost, most_parts: u32) -> Self {
        Self { cost, most_parts, is_probed: false }
    }
}

/// The most secrets that 1, 2, 3, ... guesses can find, while that is below `size`.
pub(super) fn capacities(size: u32, most_parts: u32) -> impl Iterator<Item = u32> {
    std::iter::successors(Some(1u32), move |found| found.checked_mul(most_parts.max(2)))
        .take_while(move |&found| found < size)
}

/// Each secret takes one guess, and one more for each capacity that it does not fit in.
pub(super) fn by_size(size: u32, most_parts: u32, guesses_left: u32) -> Cost {
    let (mut floor, mut depth) = (size, 1);
    for found in capacities(size, most_parts) {
        floor += size - found;
        depth += 1;
    }
    match size {
        _ if depth > guesses_left => Cost::AtLeast(IMPOSSIBLE),
        ..=2 => Cost::Exactly(floor),
        _ => Cost::AtLeast(floor),
    }
}

/// The cost of a set of three or more whose best member splits it into `parts` parts.
pub(super) fn by_members(size: u32, parts: u32, guesses_left: u32) -> Cost {
    match size - parts {
        0 => Cost::Exactly(2 * size - 1),
        // One pair is left, which costs one extra guess; a non-member can do no better.
        1 if guesses_left >= 3 => Cost::Exactly(2 * size),
        _ => Cost::AtLeast(2 * size),
    }
}

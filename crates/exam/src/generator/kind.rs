//! The families of games that the generator draws from.

use std::fmt;
use std::str::FromStr;

use bestplay_text::Lang;

/// A family of games of about the same difficulty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// One heap that grows.
    #[default]
    OneHeap,
    /// Two heaps that grow.
    TwoHeaps,
    /// One heap that shrinks.
    Shrinking,
    /// Two heaps that shrink.
    TwoShrinking,
    /// One heap that grows, and going too far loses.
    Overshoot,
    /// One heap that grows, and a last move may not be repeated.
    Ban,
}

impl Kind {
    /// Every kind.
    pub const ALL: [Self; 6] = [
        Self::OneHeap,
        Self::TwoHeaps,
        Self::Shrinking,
        Self::TwoShrinking,
        Self::Overshoot,
        Self::Ban,
    ];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::OneHeap => "one-heap",
            Self::TwoHeaps => "two-heaps",
            Self::Shrinking => "shrinking",
            Self::TwoShrinking => "two-shrinking",
            Self::Overshoot => "overshoot",
            Self::Ban => "ban",
        }
    }

    /// What it is, in a few words.
    pub fn label(self, lang: Lang) -> &'static str {
        match self {
            Self::OneHeap => lang.pick("one growing heap", "одна растущая куча"),
            Self::TwoHeaps => lang.pick("two growing heaps", "две растущие кучи"),
            Self::Shrinking => lang.pick("one shrinking heap", "одна убывающая куча"),
            Self::TwoShrinking => lang.pick("two shrinking heaps", "две убывающие кучи"),
            Self::Overshoot => lang.pick("going too far loses", "перебор проигрывает"),
            Self::Ban => lang.pick("a ban on repeating a move", "запрет на повтор хода"),
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Kind {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let known = Self::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(text));
        known.ok_or_else(|| format!("the kinds are {}", Self::ALL.map(Self::name).join(", ")))
    }
}

//! The language of a chart's words.

/// A language that a chart can be drawn in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lang {
    /// English.
    #[default]
    En,
    /// Russian, with decimal commas.
    Ru,
}

impl Lang {
    /// The one of two wordings that is in this language.
    pub(super) fn pick<T>(self, english: T, russian: T) -> T {
        match self {
            Self::En => english,
            Self::Ru => russian,
        }
    }
}

//! Ways to choose the next guess in any guessing game.

mod built_in;

pub use built_in::{BuiltIn, Marker, Wording};

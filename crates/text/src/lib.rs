//! Internal to bestplay, with no stable API: decoding, spreadsheet CSV, languages, escaping and
//! tree drawings.

pub mod diagram;
pub mod escape;
#[cfg(feature = "native")]
pub mod file;
pub mod sheet;

mod decode;
mod lang;
mod place;

pub use decode::{DecodeError, decode, normalize};
pub use lang::Lang;
pub use place::Place;

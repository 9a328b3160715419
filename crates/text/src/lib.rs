//! Internal to bestplay, with no stable API: decoding, spreadsheet CSV, languages, error codes,
//! escaping and tree drawings.

pub mod diagram;
pub mod escape;
#[cfg(feature = "native")]
pub mod file;
pub mod sheet;

mod decode;
mod error_code;
mod lang;
mod place;

pub use decode::{DecodeError, decode, normalize};
pub use error_code::ErrorCode;
pub use lang::Lang;
pub use place::Place;

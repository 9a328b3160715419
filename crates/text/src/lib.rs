//! Internal to bestplay, with no stable API: decoding, spreadsheet CSV, languages, escaping and
//! tree drawings.

mod lang;

pub use lang::Lang;

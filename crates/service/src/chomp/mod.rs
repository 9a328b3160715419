//! Chomp: a game on the page, and the winning bites of any board or position.

#[cfg(feature = "native")]
mod answer;
#[cfg(feature = "native")]
mod csv_file;
#[cfg(feature = "native")]
mod drawing;
mod play;
#[cfg(feature = "native")]
mod solve;
#[cfg(feature = "native")]
mod survey;

pub use play::{ChompGame, PlayRequest};
#[cfg(feature = "native")]
pub use solve::{ChompReply, ChompRequest};

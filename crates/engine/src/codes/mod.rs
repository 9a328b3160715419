//! Code-guessing games.

//! Guessers.

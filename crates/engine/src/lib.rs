//! Rules and exact solvers for code guessing, heap games, Chomp and payoff trees.
//!
//! Nothing here touches files, the terminal or the network. Long work takes a [`Control`] and
//! runs on the current rayon pool; errors and proofs come back as data.
//!
//! Items that this documentation hides serve bestplay's own crates, and may change in any release.

pub mod chomp;
pub mod codes;
pub mod game;
pub mod guessing;
pub mod heap;
pub mod tree;

mod control;
mod vector_path;

pub use control::{Control, Progress, Stopped};
pub use vector_path::{VectorPath, VectorPathError};

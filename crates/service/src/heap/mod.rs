//! Heap games: solving a task, playing it, and tasks made for practice and for a class.

#[cfg(feature = "native")]
mod class_folder;
#[cfg(feature = "native")]
mod findings;
mod first_start;
mod form;
mod generated;
mod given;
mod play;
mod solve;

#[cfg(feature = "native")]
pub use class_folder::{ClassFolder, ClassFolderRequest};
#[cfg(feature = "native")]
pub use findings::{Findings, HeapRequest, Overrides};
pub use form::FormRequest;
pub use generated::{ClassTestPages, ClassTestRequest, Kinds, Practice, PracticeRequest};
pub use play::{HeapMatch, PlayRequest};
pub use solve::{ExplainRequest, Proof, SolveRequest, Solved, StartsPage, StartsRequest};

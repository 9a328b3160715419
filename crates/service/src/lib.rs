//! Internal to bestplay, with no stable API: every operation that a user can ask for.
//!
//! An operation is a request type with a `run` method, which takes a [`Context`] and returns a
//! typed reply or an [`Error`]. All that two front ends could decide differently is decided here.
//! The command line and Python build requests; the page sends JSON to [`Service::call`].
//!
//! What needs files, processes or a clock is behind the default `native` feature.

#[cfg(feature = "native")]
pub mod bench;
pub mod chomp;
pub mod codes;
#[cfg(feature = "native")]
pub mod compare;
#[cfg(feature = "native")]
pub mod gate;
pub mod heap;
#[cfg(feature = "native")]
pub mod machine;
pub mod routes;
pub mod tree;

mod context;
mod error;
#[cfg(feature = "native")]
mod files;
#[cfg(feature = "native")]
mod job;
#[cfg(feature = "native")]
mod reply;
mod request;
#[cfg(feature = "native")]
mod selection;
#[cfg(feature = "native")]
mod steps;
#[cfg(feature = "native")]
mod words;

pub use bestplay_engine::Control;
pub use bestplay_text::{ErrorCode, Lang};
pub use context::{Context, Executor, Observer, Pace};
pub use error::{Error, Refusal};
#[cfg(feature = "native")]
pub use files::Input;
#[cfg(feature = "native")]
pub use job::Job;
#[cfg(feature = "native")]
pub use reply::Reply;
pub use routes::Service;
#[cfg(feature = "native")]
pub use selection::SelectionRequest;
#[cfg(feature = "native")]
pub use words::WordsRequest;

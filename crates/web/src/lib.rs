//! Internal to bestplay: the local server and its page. Its routes are a promise, and
//! `docs/web.md` describes them; its Rust items are not.
//!
//! The server keeps no games. The page sends a whole game with each request, `api` replays it
//! with the other crates, and `jobs` gives that work threads of its own.

mod api;
mod assets;
mod error;
mod guard;
mod jobs;
mod limits;
mod server;
#[cfg(test)]
mod tests;

pub use jobs::Work;
pub use server::Server;

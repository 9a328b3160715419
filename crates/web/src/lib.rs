//! Internal to bestplay: the local server and its page. Its routes are a promise, and
//! `docs/web.md` describes them; its Rust items are not.
//!
//! Every request goes to `bestplay-service`, and `jobs` gives that work threads of its own.

mod assets;
mod guard;
mod jobs;
mod limits;
mod refusal;
mod server;
#[cfg(test)]
mod tests;

pub use jobs::Work;
pub use server::Server;

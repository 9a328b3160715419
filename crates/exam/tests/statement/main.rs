//! The statement reader and the generator, as their users meet them.

mod generated;
mod wordings;

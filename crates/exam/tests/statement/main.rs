//! The statement reader and the generator, as their users meet them.

mod wordings;

//! The statement reader and the generator, as their users meet them.

mod collected;
mod damage;
mod generated;
mod properties;
mod published;
mod wordings;

//! From text to parses: tokens, word forms, the notation of the grammar and its matcher. Nothing
//! here knows about games; the phrases are in `../phrases`.

mod check;
mod grammar;
mod lexicon;
mod markup;
mod matcher;
mod notation;
mod objects;
mod openings;
mod signals;
mod tag;
mod terminals;
mod tokens;

pub(super) use lexicon::inflects;
pub(super) use matcher::{Matcher, Node, Parse};
pub(super) use objects::call_stones;
pub(super) use signals::{List, Signal};
pub(super) use tag::Tag;
pub(super) use tokens::{Token, tokenize};

//! From text to parses: tokens, word forms, the notation of the grammar and its matcher. Nothing
//! here knows about games; the phrases are in `../phrases`.

mod check;
mod grammar;
mod lexicon;
mod markup;
mod matcher;
mod notation;
mod tag;
mod tokens;

pub(super) use grammar::Grammar;
pub(super) use lexicon::inflects;
pub(super) use matcher::{Matcher, Node, Parse};
pub(super) use tag::Tag;
pub(super) use tokens::{Token, tokenize};

//! Ways to look into what a parse noted.

use crate::statement::Doubt;
use crate::statement::syntax::{Node, Tag};

/// The tags among some nodes, each with what it holds.
pub(super) fn tags(nodes: &[Node]) -> impl Iterator<Item = (Tag, &[Node])> {
    nodes.iter().filter_map(|node| match node {
        Node::Tag(tag, parts) => Some((*tag, &parts[..])),
        _ => None,
    })
}

/// What the first tag of this name holds.
pub(super) fn find(nodes: &[Node], wanted: Tag) -> Option<&[Node]> {
    tags(nodes).find(|(tag, _)| *tag == wanted).map(|(_, parts)| parts)
}

pub(super) fn has(nodes: &[Node], wanted: Tag) -> bool {
    find(nodes, wanted).is_some()
}

/// The numbers among some nodes. A spelled number is the sum of its words.
pub(super) fn numbers(nodes: &[Node]) -> Vec<i64> {
    let value = |node: &Node| match node {
        Node::Number(number) => Some(*number),
        Node::Tag(Tag::Spelled, words) => Some(numbers(words).iter().sum()),
        _ => None,
    };
    nodes.iter().filter_map(value).collect()
}

pub(super) fn number(nodes: &[Node]) -> Result<i64, Doubt> {
    numbers(nodes).first().copied().ok_or(Doubt::Unsupported)
}

pub(super) fn letters(nodes: &[Node]) -> impl Iterator<Item = char> {
    nodes.iter().filter_map(|node| match node {
        Node::Letter(letter) => Some(*letter),
        _ => None,
    })
}

/// Whether a sentence has a clause of one of these kinds.
pub(in crate::statement) fn says(nodes: &[Node], kinds: &[Tag]) -> bool {
    tags(nodes).any(|(tag, _)| kinds.contains(&tag))
}

/// The task numbers in a sentence's headings.
pub(in crate::statement) fn headings(nodes: &[Node]) -> impl Iterator<Item = i64> {
    tags(nodes).filter(|(tag, _)| *tag == Tag::Number).filter_map(|(_, parts)| numbers(parts).pop())
}

//! Where each node and branch goes, in pixels. A tree grows to the right, one row per leaf; a
//! chain runs downwards, so that its width does not depend on its length.

use super::{Diagram, Entry};

pub const MARGIN: i32 = 12;
/// Longer texts are cut short, and shown whole in a tooltip.
pub const MAX_TEXT: usize = 60;

/// The room in which branches spread before they level out.
const FAN: i32 = 32;
/// The room for an arrowhead and the space around a branch's label.
const BRANCH_PADDING: i32 = 24;
const ROW_GAP: i32 = 10;
/// The height of a link of a chain, and its distance from the left edge of its nodes.
const LINK: i32 = 38;
const LINK_INSET: i32 = 22;
/// Shorter chains are drawn as ordinary trees.
const MIN_CHAIN: usize = 4;

/// The box of a node: its left edge, the height of its middle, and its size.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Frame {
    pub fn right(self) -> i32 {
        self.x + self.width
    }

    pub fn top(self) -> i32 {
        self.y - self.height / 2
    }

    pub fn bottom(self) -> i32 {
        self.y + self.height / 2
    }
}

/// The course of a branch.
pub enum Course {
    /// From a point, curving until `level_x`, and then level to the tip.
    Across { from: (i32, i32), level_x: i32, tip: (i32, i32) },
    /// Straight down.
    Down { x: i32, from_y: i32, tip_y: i32 },
}

impl Course {
    pub fn between(parent: Frame, child: Frame) -> Self {
        if child.x == parent.x {
            let x = parent.x + LINK_INSET;
            return Self::Down { x, from_y: parent.bottom(), tip_y: child.top() };
        }
        let from = (parent.right(), parent.y);
        Self::Across { from, level_x: parent.right() + FAN, tip: (child.x, child.y) }
    }

    /// The start of the label's baseline.
    pub fn label_at(&self) -> (i32, i32) {
        match *self {
            Self::Across { level_x, tip, .. } => (level_x + 2, tip.1 - 7),
            Self::Down { x, tip_y, .. } => (x + 12, tip_y - 15),
        }
    }
}

/// A generous guess at the width of a text, since the viewer chooses the font.
pub fn text_width(text: &str) -> i32 {
    let width = |c: char| match c {
        ' ' | '\u{a0}' | ',' | '.' | ':' | ';' | '(' | ')' | '/' | 'i' | 'j' | 'l' | 't' => 5,
        'm' | 'w' | 'M' | 'W' | '%' | '@' | 'ж' | 'ш' | 'щ' | 'ю' | 'ф' | '\u{1100}'.. => 14,
        _ if c.is_uppercase() => 11,
        _ => 9,
    };
    text.chars().take(MAX_TEXT).map(width).sum()
}

/// The frame of every node, by its number.
pub fn frames(diagram: &Diagram) -> Vec<Frame> {
    let entries = &diagram.entries;
    let mut frames: Vec<_> = entries.iter().map(unplaced_frame).collect();
    match chain(entries) {
        Some(links) => place_chain(entries, &links, &mut frames),
        None => place_tree(entries, &mut frames),
    }
    frames
}

fn unplaced_frame(entry: &Entry) -> Frame {
    let text = text_width(&entry.node.label).max(text_width(&entry.node.note) * 7 / 8);
    let height = if entry.node.note.is_empty() { 28 } else { 42 };
    Frame { x: MARGIN, y: 0, width: (text + 18).max(2 * LINK_INSET), height }
}

/// The inner nodes from the root down, if none of them has two inner children.
fn chain(entries: &[Entry]) -> Option<Vec<usize>> {
    let mut links = vec![Diagram::ROOT];
    loop {
        let children = entries[*links.last()?].children.iter();
        let mut inner = children.filter(|&&child| !entries[child].children.is_empty());
        match (inner.next(), inner.next()) {
            (Some(&next), None) => links.push(next),
            (None, _) => return (links.len() >= MIN_CHAIN).then_some(links),
            _ => return None,
        }
    }
}

/// The left edge that leaves room for a node and the branch to its child.
fn beyond(parent: Frame, child: &Entry) -> i32 {
    parent.right() + FAN + text_width(&child.branch) + BRANCH_PADDING
}

fn place_chain(entries: &[Entry], links: &[usize], frames: &mut [Frame]) {
    let leaves = |link: usize| {
        entries[link].children.iter().copied().filter(|&child| entries[child].children.is_empty())
    };
    let width = links.iter().map(|&link| frames[link].width).max().unwrap_or(0);
    let (mut top, mut leaf_x) = (MARGIN + ROW_GAP, 0);
    for &link in links {
        frames[link] = Frame { y: top + frames[link].height / 2, width, ..frames[link] };
        let mut bottom = frames[link].bottom();
        for (row, leaf) in leaves(link).enumerate() {
            let below = bottom + ROW_GAP + frames[leaf].height / 2;
            frames[leaf].y = if row == 0 { frames[link].y } else { below };
            bottom = bottom.max(frames[leaf].bottom());
            leaf_x = leaf_x.max(beyond(frames[link], &entries[leaf]));
        }
        top = bottom + LINK;
    }
    links.iter().flat_map(|&link| leaves(link)).for_each(|leaf| frames[leaf].x = leaf_x);
}

fn place_tree(entries: &[Entry], frames: &mut [Frame]) {
    let mut level = vec![Diagram::ROOT];
    while !level.is_empty() {
        let branches = || {
            level.iter().flat_map(|&node| entries[node].children.iter().map(move |&to| (node, to)))
        };
        let x = branches().map(|(node, to)| beyond(frames[node], &entries[to])).max().unwrap_or(0);
        level = branches().map(|(_, to)| to).collect();
        level.iter().for_each(|&node| frames[node].x = x);
    }

    let pitch = frames.iter().map(|frame| frame.height).max().unwrap_or(0) + ROW_GAP;
    let mut y = MARGIN + pitch / 2;
    let mut pending = vec![Diagram::ROOT];
    while let Some(node) = pending.pop() {
        if entries[node].children.is_empty() {
            frames[node].y = y;
            y += pitch;
        }
        pending.extend(entries[node].children.iter().rev());
    }
    // A child's number is above its parent's, so children are placed first.
    for (node, entry) in entries.iter().enumerate().rev() {
        if let (Some(&first), Some(&last)) = (entry.children.first(), entry.children.last()) {
            frames[node].y = frames[first].y.midpoint(frames[last].y);
        }
    }
}

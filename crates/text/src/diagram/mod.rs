//! A labelled tree drawn as SVG, with some of its branches marked.
//!
//! A page can restyle the drawing, which uses no style sheet: node `N` is
//! `<g class="node" data-node="N">`, holding a `rect`, a `.label` and a `.note`, and the branch
//! into it is `<g class="branch MARK" data-branch="N">`, holding a `path`, an `.arrow` and a
//! `.label`. In a page, a branch also names its `data-parent`, so that nodes can be folded.
//!
//! ```
//! use bestplay_text::diagram::{Diagram, Mark, Node};
//!
//! let mut diagram = Diagram::new("A choice", Node::new("Ann"));
//! diagram.branch(Diagram::ROOT, "stay", Mark::Plain, Node::new("(0, 0)"))?;
//! diagram.branch(Diagram::ROOT, "go", Mark::Chosen, Node::new("(1, 2)").with_note("the best"))?;
//! diagram.explain(Mark::Chosen, "Ann's choice");
//! assert!(diagram.svg().contains(r#"class="branch chosen" data-branch="2""#));
//! # Ok::<(), bestplay_text::diagram::TooManyNodes>(())
//! ```

mod layout;
mod svg;

/// The most nodes that a drawing may have.
pub const MAX_NODES: usize = 5_000;

/// The tree has more than [`MAX_NODES`] nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a drawing may have at most {MAX_NODES} nodes")]
pub struct TooManyNodes;

/// How a branch stands out. Each mark has its own line, so none relies on colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// A thin line.
    Plain,
    /// A dashed line.
    Tied,
    /// An arrow.
    Chosen,
    /// A heavy arrow with a bold label.
    Played,
}

/// The text of a node: a label, and a smaller note below it.
#[derive(Clone, Debug)]
pub struct Node {
    label: String,
    note: String,
}

impl Node {
    /// A node with no note.
    pub fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), note: String::new() }
    }

    /// Sets the note.
    #[must_use]
    pub fn with_note(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }
}

/// A node with the branch that leads to it.
#[derive(Clone, Debug)]
struct Entry {
    node: Node,
    branch: String,
    mark: Mark,
    children: Vec<usize>,
}

/// A tree to draw. Nodes are numbered from 0 in the order in which they are added.
#[derive(Clone, Debug)]
pub struct Diagram {
    title: String,
    entries: Vec<Entry>,
    legend: Vec<(Mark, String)>,
}

impl Diagram {
    /// The number of the root.
    pub const ROOT: usize = 0;

    /// A tree of one node. The title is what a screen reader says for the picture.
    pub fn new(title: impl Into<String>, root: Node) -> Self {
        let root =
            Entry { node: root, branch: String::new(), mark: Mark::Plain, children: Vec::new() };
        Self { title: title.into(), entries: vec![root], legend: Vec::new() }
    }

    /// Adds a branch from the node numbered `parent` to a new node, and returns that one's number.
    pub fn branch(
        &mut self,
        parent: usize,
        label: impl Into<String>,
        mark: Mark,
        node: Node,
    ) -> Result<usize, TooManyNodes> {
        let number = self.entries.len();
        if number == MAX_NODES {
            return Err(TooManyNodes);
        }
        self.entries[parent].children.push(number);
        self.entries.push(Entry { node, branch: label.into(), mark, children: Vec::new() });
        Ok(number)
    }

    /// Says what a mark means, in a legend below the tree, if some branch has that mark.
    pub fn explain(&mut self, mark: Mark, meaning: impl Into<String>) {
        self.legend.push((mark, meaning.into()));
    }

    /// The drawing as a file of its own: dark on white, wherever it is shown.
    pub fn svg(&self) -> String {
        svg::Picture::new(self, true).to_string()
    }

    /// The drawing as an element of a page, light or dark, in that page's text colour.
    pub fn inline_svg(&self) -> String {
        svg::Picture::new(self, false).to_string()
    }
}

//! Writing a game as an `.efg` file, with an information set for each node and an outcome for each
//! leaf. A leaf's label goes to its outcome, because Gambit lets those repeat.

use std::borrow::Cow;
use std::collections::HashSet;
use std::fmt::{self, Display, Formatter};

use bestplay_engine::tree::{Kind, Node};

use super::tidy;
use crate::Game;

pub struct Written<'g>(pub &'g Game);

impl Display for Written<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Game { tree, title, comment, .. } = self.0;
        write!(f, "EFG 2 R {} {{", label(title))?;
        tree.players().iter().try_for_each(|name| write!(f, " {}", label(name)))?;
        writeln!(f, " }}\n{}\n", Quoted(comment.into()))?;

        let mut decisions = vec![0; tree.players().len()];
        let (mut lotteries, mut leaves) = (0, 0);
        let mut taken = HashSet::new();
        for node in tree.nodes() {
            match node.kind() {
                Kind::Decision(player) => {
                    decisions[player] += 1;
                    let label = unique_label(node, &mut taken);
                    write!(f, "p {label} {} {} \"\" {{", player + 1, decisions[player])?;
                }
                Kind::Chance => {
                    lotteries += 1;
                    write!(f, "c {} {lotteries} \"\" {{", unique_label(node, &mut taken))?;
                }
                Kind::Leaf(payoffs) => {
                    leaves += 1;
                    write!(f, "t \"\" {leaves} {} {{ {}", label(node.label()), payoffs[0])?;
                    payoffs[1..].iter().try_for_each(|payoff| write!(f, ", {payoff}"))?;
                    writeln!(f, " }}")?;
                    continue;
                }
            }
            for child in node.children() {
                write!(f, " {}", label(child.action()))?;
                child.probability().map_or(Ok(()), |share| write!(f, " {share}"))?;
            }
            writeln!(f, " }} 0")?;
        }
        Ok(())
    }
}

fn label(text: &str) -> Quoted<'_> {
    Quoted(tidy(text.into()))
}

/// Gambit refuses two nodes with one label, so a repeat gets the node's index after it.
fn unique_label<'t>(node: Node<'t>, taken: &mut HashSet<Cow<'t, str>>) -> Quoted<'t> {
    let Quoted(mut text) = label(node.label());
    while !text.is_empty() && !taken.insert(text.clone()) {
        text = format!("{text} #{}", node.index()).into();
    }
    Quoted(text)
}

struct Quoted<'a>(Cow<'a, str>);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        // A backslash would escape the closing quote. Reading a label drops the space again.
        let padding = if self.0.ends_with('\\') { " " } else { "" };
        write!(f, "\"{}{padding}\"", self.0.replace('"', "\\\""))
    }
}

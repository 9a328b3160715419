//! Writing a game as an `.efg` file, with an information set for each node and an outcome for each
//! leaf.

use std::fmt::{self, Display, Formatter};

use bestplay_engine::tree::Kind;

use super::needs_padding;
use crate::Game;

pub struct Written<'g>(pub &'g Game);

impl Display for Written<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Game { tree, title, comment, .. } = self.0;
        write!(f, "EFG 2 R {} {{", Quoted(title))?;
        tree.players().iter().try_for_each(|name| write!(f, " {}", Quoted(name)))?;
        writeln!(f, " }}\n{}\n", Quoted(comment))?;

        let mut decisions = vec![0; tree.players().len()];
        let (mut lotteries, mut leaves) = (0, 0);
        for node in tree.nodes() {
            let label = Quoted(node.label());
            match node.kind() {
                Kind::Decision(player) => {
                    decisions[player] += 1;
                    write!(f, "p {label} {} {} \"\" {{", player + 1, decisions[player])?;
                }
                Kind::Chance => {
                    lotteries += 1;
                    write!(f, "c {label} {lotteries} \"\" {{")?;
                }
                Kind::Leaf(payoffs) => {
                    leaves += 1;
                    write!(f, "t {label} {leaves} \"\" {{ {}", payoffs[0])?;
                    payoffs[1..].iter().try_for_each(|payoff| write!(f, ", {payoff}"))?;
                    writeln!(f, " }}")?;
                    continue;
                }
            }
            for child in node.children() {
                write!(f, " {}", Quoted(child.action()))?;
                child.probability().map_or(Ok(()), |share| write!(f, " {share}"))?;
            }
            writeln!(f, " }} 0")?;
        }
        Ok(())
    }
}

struct Quoted<'a>(&'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let padding = if needs_padding(self.0) { " " } else { "" };
        write!(f, "\"{}{padding}\"", self.0.replace('"', "\\\""))
    }
}

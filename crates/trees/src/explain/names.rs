//! How sentences name players, moves, nodes and numbers. Whatever could be long is cut short.

use std::iter;

use bestplay_engine::tree::{Node, Number};
use bestplay_text::escape::shorten;
use bestplay_text::say;

use super::Explanation;
use crate::game::Telling;
use crate::table::TAKE;

const MAX_LABEL: usize = 60;
/// The most items of a list, and the most moves of a route, that a sentence spells out.
pub const MAX_ITEMS: usize = 12;
const MAX_ROUTE: usize = 6;
/// Fractions with more decimals than this stay fractions.
const MAX_DECIMALS: u32 = 6;

impl Explanation<'_> {
    pub(super) fn player(self, index: usize) -> String {
        let number = index + 1;
        match self.game.tree.players()[index].as_str() {
            name if self.game.telling == Telling::Inheritance => {
                self.lang.pick(name, ["Сэм", "Дэйв"][index]).to_owned()
            }
            "" => say!(self.lang, "Player {number}", "Игрок {number}"),
            name if name.parse::<u8>().is_ok() => say!(self.lang, "Player {name}", "Игрок {name}"),
            name => shorten(name, MAX_LABEL),
        }
    }

    /// The move that leads to `node`. One with no name goes by the number of that node.
    pub(super) fn action(self, node: Node) -> String {
        match (self.game.telling, node.action()) {
            (Telling::Tree, "") => format!("#{}", node.index()),
            (Telling::Tree, action) => shorten(action, MAX_LABEL),
            (_, TAKE) => self.lang.pick(TAKE, "взять").to_owned(),
            (_, pass) => self.lang.pick(pass, "пас").to_owned(),
        }
    }

    pub(super) fn quoted(self, text: &str) -> String {
        say!(self.lang, "“{text}”", "«{text}»")
    }

    /// Where a node is, to open a sentence: `Offer 3`, or `After “left → up”`.
    pub(super) fn place(self, node: Node) -> String {
        // Each round of a chain is a decision and a leaf.
        let round = node.index() / 2 + 1;
        match self.game.telling {
            Telling::Inheritance => say!(self.lang, "Offer {round}", "Предложение {round}"),
            Telling::TakeOrPass => say!(self.lang, "Round {round}", "Раунд {round}"),
            Telling::Tree => match shorten(node.label(), MAX_LABEL).as_str() {
                "" => self.route(node),
                label => format!("{} ({label})", self.route(node)),
            },
        }
    }

    fn route(self, node: Node) -> String {
        let moves = iter::successors(Some(node), |node| node.parent());
        let moves = moves.filter(|node| node.index() > 0).take(MAX_ROUTE + 1);
        let mut moves: Vec<_> = moves.map(|node| self.action(node)).collect();
        let mut number = String::new();
        if let Some(earlier) = moves.get_mut(MAX_ROUTE) {
            *earlier = "…".to_owned();
            let index = node.index();
            number = say!(self.lang, ", at node {index}", ", в вершине {index}");
        }
        moves.reverse();
        let route = self.quoted(&moves.join(" → "));
        match moves.len() {
            0 => say!(self.lang, "At the start", "В начале"),
            _ => say!(self.lang, "After {route}{number}", "После {route}{number}"),
        }
    }

    /// `a, b and c`.
    pub(super) fn and(self, items: impl Iterator<Item = String>) -> String {
        let mut items: Vec<_> = items.take(MAX_ITEMS + 1).collect();
        if let Some(extra) = items.get_mut(MAX_ITEMS) {
            *extra = say!(self.lang, "so on", "так далее");
        }
        let last = items.pop().unwrap_or_default();
        let others = items.join(", ");
        if items.is_empty() {
            last
        } else {
            say!(self.lang, "{others} and {last}", "{others} и {last}")
        }
    }

    /// `(3, 1)`, with semicolons where the numbers may have commas.
    pub(super) fn vector(self, payoffs: &[Number]) -> String {
        let is_money = self.game.telling == Telling::Inheritance;
        let separator = self.lang.pick(if is_money { "; " } else { ", " }, "; ");
        format!("({})", joined(payoffs.iter().map(|it| self.amount(it)), separator, MAX_ITEMS))
    }

    pub(super) fn amount(self, number: &Number) -> String {
        let text = number.to_string();
        match decimal(&text) {
            _ if self.game.telling == Telling::Inheritance => format!("${}", self.grouped(&text)),
            Some(decimal) => decimal.replace('.', self.lang.pick(".", ",")),
            None => self.abridged(text),
        }
    }

    /// A whole number in groups of three digits.
    pub(super) fn grouped(self, digits: &str) -> String {
        if digits.len() > MAX_LABEL {
            return self.abridged(digits.to_owned());
        }
        let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
        groups.collect::<Vec<_>>().join(self.lang.pick(",", "\u{a0}"))
    }

    pub(super) fn abridged(self, number: String) -> String {
        let abridge = |part: &str| match part.trim_start_matches('-').len() {
            ..=MAX_LABEL => part.to_owned(),
            digits => {
                let noun = self.lang.plural(
                    digits as u64,
                    ["digit", "digits"],
                    ["цифра", "цифры", "цифр"],
                );
                format!("{}… [{digits} {noun}]", &part[..20])
            }
        };
        number.split('/').map(abridge).collect::<Vec<_>>().join("/")
    }
}

/// At most `most` items, and an ellipsis if there are more.
pub fn joined(items: impl Iterator<Item = String>, separator: &str, most: usize) -> String {
    let shown = items.take(most + 1).enumerate();
    let shown: Vec<_> = shown.map(|(at, item)| if at < most { item } else { "…".into() }).collect();
    shown.join(separator)
}

/// `4/5` as `0.8`, if the decimal is exact and short.
fn decimal(fraction: &str) -> Option<String> {
    let (above, below) = fraction.split_once('/')?;
    let (above, below): (i64, u64) = (above.parse().ok()?, below.parse().ok()?);
    let places = (1..=MAX_DECIMALS).find(|&places| 10u64.pow(places).is_multiple_of(below))?;
    let (whole, rest) = (above.unsigned_abs() / below, above.unsigned_abs() % below);
    let sign = if above < 0 { "-" } else { "" };
    let decimals = rest * (10u64.pow(places) / below);
    Some(format!("{sign}{whole}.{decimals:0width$}", width = places as usize))
}

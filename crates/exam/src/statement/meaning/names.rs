//! Who plays, and with what.

use super::{ensure, numbers, settle};
use crate::statement::Doubt;
use crate::statement::syntax::{Node, Token, inflects};

/// The names that a statement may use without introducing them.
const USUAL: [&str; 2] = ["петя", "ваня"];

const OBJECTS: [(&str, [&str; 3]); 10] = [
    ("кам", ["камень", "камня", "камней"]),
    ("конфет", ["конфета", "конфеты", "конфет"]),
    ("палоч", ["палочка", "палочки", "палочек"]),
    ("спич", ["спичка", "спички", "спичек"]),
    ("монет", ["монета", "монеты", "монет"]),
    ("фиш", ["фишка", "фишки", "фишек"]),
    ("орех", ["орех", "ореха", "орехов"]),
    ("шарик", ["шарик", "шарика", "шариков"]),
    ("жетон", ["жетон", "жетона", "жетонов"]),
    ("карандаш", ["карандаш", "карандаша", "карандашей"]),
];

/// The forms of the objects that the statement names first.
pub(in crate::statement) fn objects(tokens: &[Token]) -> [&'static str; 3] {
    let named = |token: &Token| OBJECTS.iter().find(|(stem, _)| token.text.starts_with(stem));
    tokens.iter().find_map(named).unwrap_or(&OBJECTS[0]).1
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Players {
    /// In lower case, in the order of introduction.
    introduced: Option<[String; 2]>,
    /// Which of them moves first.
    opener: Option<usize>,
}

impl Players {
    pub fn introduce(&mut self, parts: &[Node]) -> Result<(), Doubt> {
        match parts {
            [Node::Tag("numbered", one), Node::Tag("numbered", other)] => {
                ensure(numbers(one) == [0] && numbers(other) == [1], Doubt::Unknown)
            }
            [one, other] => {
                let names = [name(one)?, name(other)?].map(str::to_owned);
                settle(&mut self.introduced, names)
            }
            _ => Err(Doubt::Unknown),
        }
    }

    /// Notes that the named player has this turn, from 0.
    pub fn set_turn(&mut self, parts: &[Node], turn: usize, too_late: bool) -> Result<(), Doubt> {
        let opener = self.index(parts.first().ok_or(Doubt::Unknown)?)? ^ turn;
        ensure(!too_late || opener == self.opener.unwrap_or(0), Doubt::Inconsistent)?;
        settle(&mut self.opener, opener)
    }

    pub fn have_order(&self) -> bool {
        self.opener.is_some() || self.introduced.is_none()
    }

    /// The turn, from 0, of the player whom these nodes name.
    pub fn turn(&self, parts: &[Node]) -> Result<usize, Doubt> {
        match parts {
            [Node::Number(turn)] => Ok(*turn as usize),
            [named] => Ok(self.index(named)? ^ self.opener.unwrap_or(0)),
            _ => Err(Doubt::Unknown),
        }
    }

    /// Whether the name is in the nominative, if it is a name.
    pub fn is_nominative(&self, parts: &[Node]) -> Option<bool> {
        let name = name(parts.first()?).ok()?;
        Some(self.names().contains(&name))
    }

    pub fn in_turn_order(&self) -> [String; 2] {
        [0, 1].map(|turn| {
            let mut letters = self.names()[turn ^ self.opener.unwrap_or(0)].chars();
            letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
        })
    }

    fn names(&self) -> [&str; 2] {
        self.introduced.as_ref().map_or(USUAL, |names| names.each_ref().map(String::as_str))
    }

    fn index(&self, node: &Node) -> Result<usize, Doubt> {
        let form = name(node)?;
        match self.names().map(|nominative| inflects(nominative, form)) {
            [true, false] => Ok(0),
            [false, true] => Ok(1),
            [true, true] => Err(Doubt::Ambiguous),
            [false, false] => Err(Doubt::Unknown),
        }
    }
}

fn name(node: &Node) -> Result<&str, Doubt> {
    match node {
        Node::Word(name) => Ok(name),
        Node::Tag("petya", _) => Ok("петя"),
        Node::Tag("vanya", _) => Ok("ваня"),
        Node::Tag("of_petya", _) => Ok("пети"),
        Node::Tag("of_vanya", _) => Ok("вани"),
        _ => Err(Doubt::Unknown),
    }
}

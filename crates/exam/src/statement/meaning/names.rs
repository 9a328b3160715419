//! Who plays, and in which order.

use super::{ensure, numbers, settle};
use crate::statement::Doubt;
use crate::statement::syntax::{Node, Tag, inflects};

/// The names that a statement may use without introducing them.
const USUAL: [&str; 2] = ["петя", "ваня"];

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
            [Node::Tag(Tag::Numbered, one), Node::Tag(Tag::Numbered, other)] => {
                ensure(numbers(one) == [0] && numbers(other) == [1], Doubt::Unknown)
            }
            [one, other] => {
                let names = [name(one)?, name(other)?];
                settle(&mut self.introduced, names)
            }
            // «Петя (первый) и Ваня (второй)»
            [one, Node::Tag(Tag::InOrder, _), other] => {
                settle(&mut self.introduced, [name(one)?, name(other)?])?;
                settle(&mut self.opener, 0)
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

    pub fn are_called(&self, word: &str) -> bool {
        self.names().into_iter().any(|full| is_called(full, word, inflects))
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
        Some(self.names().into_iter().any(|full| is_called(full, &name, |word, form| word == form)))
    }

    pub fn in_turn_order(&self) -> [String; 2] {
        let capitalized = |word: &str| -> String {
            let mut letters = word.chars();
            letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
        };
        [0, 1].map(|turn| {
            let words = self.names()[turn ^ self.opener.unwrap_or(0)].split(' ');
            words.map(capitalized).collect::<Vec<_>>().join(" ")
        })
    }

    fn names(&self) -> [&str; 2] {
        self.introduced.as_ref().map_or(USUAL, |names| names.each_ref().map(String::as_str))
    }

    fn index(&self, node: &Node) -> Result<usize, Doubt> {
        let form = name(node)?;
        match self.names().map(|full| is_called(full, &form, inflects)) {
            [true, false] => Ok(0),
            [false, true] => Ok(1),
            [true, true] => Err(Doubt::Ambiguous),
            [false, false] => Err(Doubt::Unknown),
        }
    }
}

/// Whether each word of `form` is one of the full name's: «Мороза» calls «Дед Мороз».
fn is_called(full: &str, form: &str, matches: fn(&str, &str) -> bool) -> bool {
    form.split(' ').all(|said| full.split(' ').any(|word| matches(word, said)))
}

fn name(node: &Node) -> Result<String, Doubt> {
    let word: &str = match node {
        Node::Word(word) => word,
        Node::Tag(Tag::FullName, words) => {
            return Ok(words.iter().map(name).collect::<Result<Vec<_>, _>>()?.join(" "));
        }
        Node::Tag(Tag::Petya, _) => "петя",
        Node::Tag(Tag::Vanya, _) => "ваня",
        Node::Tag(Tag::OfPetya, _) => "пети",
        Node::Tag(Tag::OfVanya, _) => "вани",
        _ => return Err(Doubt::Unknown),
    };
    Ok(word.to_owned())
}

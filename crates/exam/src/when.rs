//! What a question asks of a start: `second wins in 2 and not second wins in 1`.

use std::fmt;
use std::iter::Peekable;

use bestplay_engine::game::Outcome;
use bestplay_engine::heap::{Fault, Side};
use bestplay_text::Lang;

use crate::task::USUAL_PLAYERS;
use crate::wording::say;
use crate::{Error, Field};

const MAX_CLAUSES: usize = 16;
/// The most moves in `wins in N`.
const MAX_MOVES: u32 = 1_000_000;
/// The most moves in `may win in N`, which bounds the depth of its recursion.
const MAX_CHANCE_MOVES: u32 = 50;

/// One clause, such as `not first wins in 1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Clause {
    pub is_negated: bool,
    pub winner: Side,
    pub claim: Claim,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Claim {
    /// A strategy wins, however long it takes.
    Wins,
    /// A strategy wins by this move of the winner's.
    WinsIn(u32),
    /// Some play ends in a win by this move of the winner's.
    MayWinIn(u32),
}

impl Clause {
    /// The moves of both players within which the win must come.
    pub fn plies(self) -> Option<u32> {
        let (Claim::WinsIn(moves) | Claim::MayWinIn(moves)) = self.claim else { return None };
        Some(2 * moves - u32::from(self.winner == Side::First))
    }

    pub fn is_chance(self) -> bool {
        matches!(self.claim, Claim::MayWinIn(_))
    }

    /// Whether best play gives the win that this clause speaks of, leaving its `not` aside.
    #[inline]
    pub fn is_forced(self, outcome: Option<Outcome>) -> bool {
        match (outcome, self.winner) {
            (Some(Outcome::Win(plies)), Side::First)
            | (Some(Outcome::Loss(plies)), Side::Second) => {
                self.plies().is_none_or(|most| plies <= most)
            }
            _ => false,
        }
    }
}

impl fmt::Display for Clause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let not = if self.is_negated { "not " } else { "" };
        let winner = if self.winner == Side::First { "first" } else { "second" };
        match self.claim {
            Claim::Wins => write!(f, "{not}{winner} wins"),
            Claim::WinsIn(moves) => write!(f, "{not}{winner} wins in {moves}"),
            Claim::MayWinIn(moves) => write!(f, "{not}{winner} may win in {moves}"),
        }
    }
}

/// A player is `first` or `second`, or has one of the names in `players` or else the usual ones.
pub(crate) fn parse(
    text: &str,
    field: Field,
    players: Option<&[String; 2]>,
) -> Result<Vec<Clause>, Error> {
    let offsets = pieces(text).scan(0, |end, piece| {
        *end += piece.len();
        Some((*end - piece.len(), piece))
    });
    let words = offsets.filter(|(_, piece)| !piece.trim().is_empty()).peekable();
    let mut reader = Reader { text, field, players, words };
    let mut clauses = vec![reader.clause()?];
    while reader.words.peek().is_some() {
        if clauses.len() == MAX_CLAUSES {
            return Err(reader.fail(|lang| {
                say!(
                    lang,
                    "at most {MAX_CLAUSES} clauses",
                    "условий может быть не больше {MAX_CLAUSES}"
                )
            }));
        }
        reader.expect("and", "`and`")?;
        clauses.push(reader.clause()?);
    }
    Ok(clauses)
}

struct Reader<'a, Words: Iterator> {
    text: &'a str,
    field: Field,
    players: Option<&'a [String; 2]>,
    words: Peekable<Words>,
}

impl<'a, Words: Iterator<Item = (usize, &'a str)>> Reader<'a, Words> {
    fn clause(&mut self) -> Result<Clause, Error> {
        let is_negated = self.take("not");
        let winner = if self.take("first") || self.take_name(0) {
            Side::First
        } else if self.take_name(1) {
            Side::Second
        } else {
            self.expect("second", "first | second").map(|()| Side::Second)?
        };
        let claim = if self.take("may") {
            self.expect("win", "`win`")?;
            self.expect("in", "`in`")?;
            Claim::MayWinIn(self.moves(MAX_CHANCE_MOVES)?)
        } else {
            self.expect("wins", "wins | may win")?;
            if self.take("in") { Claim::WinsIn(self.moves(MAX_MOVES)?) } else { Claim::Wins }
        };
        Ok(Clause { is_negated, winner, claim })
    }

    fn take_name(&mut self, player: usize) -> bool {
        let name = self.players.map_or(USUAL_PLAYERS[player][1], |names| &names[player]);
        let spellings = USUAL_PLAYERS.iter().find(|it| it[1] == name).map_or([name; 2], |it| *it);
        spellings.iter().any(|name| self.take(name))
    }

    fn moves(&mut self, most: u32) -> Result<u32, Error> {
        let number = self.words.peek().and_then(|(_, word)| word.parse().ok());
        let Some(number) = number.filter(|number| (1..=most).contains(number)) else {
            return Err(self.fail(|lang| {
                say!(
                    lang,
                    "expected a number of moves from 1 to {most}",
                    "здесь ожидается число ходов от 1 до {most}",
                )
            }));
        };
        self.words.next();
        Ok(number)
    }

    fn take(&mut self, wanted: &str) -> bool {
        self.words.next_if(|(_, word)| word.to_lowercase() == wanted.to_lowercase()).is_some()
    }

    fn expect(&mut self, wanted: &str, spelled: &'static str) -> Result<(), Error> {
        if self.take(wanted) {
            return Ok(());
        }
        let (fault, example) =
            (Fault::Expected(spelled), "second wins in 2 and not second wins in 1");
        Err(self.fail(|lang| {
            say!(lang, "{fault}, as in `{example}`", "здесь ожидается {spelled}, как в `{example}`")
        }))
    }

    fn fail(&mut self, cause: impl Fn(Lang) -> String) -> Error {
        let offset = self.words.peek().map_or(self.text.len(), |&(offset, _)| offset);
        Error::bad_input(cause).at(self.field, self.text, offset)
    }
}

/// Cuts a text into words, numbers and single other characters.
fn pieces(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let word = rest.find(|c: char| !c.is_alphanumeric()).unwrap_or(rest.len());
        let (piece, after) = rest.split_at(word.max(rest.chars().next()?.len_utf8()));
        rest = after;
        Some(piece)
    })
}

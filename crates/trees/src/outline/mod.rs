//! The indented outline: one line for each move, saying what it leads to.
//!
//! ```text
//! players: Ann, Bob
//! Ann
//!   left: Bob
//!     up: 3, 1
//!     down: 0, 0
//!   right: chance
//!     heads (1/2): 4, 0
//!     tails (1/2): 0, 4
//! ```

mod lines;
mod numbers;

use bestplay_engine::tree::{BuildError, Builder};
use bestplay_text::escape::excerpt;
use bestplay_text::sheet::DecimalMark;

use crate::error::{Fault, Problem};
use crate::game::{Game, MAX_PLAYERS, Telling};
use crate::names::{check_players, find_name, is_one_of};
use lines::{Line, Outline};

const CHANCE: [&str; 5] = ["chance", "nature", "случай", "природа", "жребий"];

/// Whether the text has a line that lists the players.
pub fn recognises(text: &str) -> bool {
    lines::heading(text).is_some()
}

pub fn read(text: &str) -> Result<Game, Fault> {
    let heading = lines::heading(text).ok_or_else(|| Fault::at(0, Problem::UnknownFormat))?;
    let at_players = |problem| Fault::at(offset_in(text, heading.players), problem);
    let names = heading.players.split([',', ';']).map(str::trim).filter(|name| !name.is_empty());
    let players: Vec<_> = names.take(MAX_PLAYERS + 1).collect();
    check_players(&players).map_err(at_players)?;
    let mut builder = Builder::new(players.clone()).map_err(|error| at_players(error.into()))?;

    let is_leaf = |node| {
        let payoffs = numbers::payoffs(node, players.len(), Some(DecimalMark::Point));
        payoffs.is_ok_and(|payoffs| payoffs.len() == players.len())
    };
    if let Some((line, _)) = heading.moves(text).find(|&(_, node)| is_leaf(node)) {
        return Err(Fault::at(offset_in(text, line), Problem::MoveAbovePlayers));
    }

    let outline = Outline::parse(text, heading.body)?;
    let mark = numbers::decimal_mark(outline.lines().iter().map(|line| line.node));
    for line in outline.lines() {
        add_node(&mut builder, &outline, line, &players, mark)
            .map_err(|(piece, problem)| Fault::at(offset_in(text, piece), *problem))?;
    }
    let tree = builder.finish().map_err(|error| Fault::at(text.len(), error))?;
    Ok(Game::new(tree, Telling::Tree, heading.title))
}

/// A problem with the piece of the text that has it.
type Blame<'a> = (&'a str, Box<Problem>);

fn blame(piece: &str, problem: impl Into<Problem>) -> Blame<'_> {
    (piece, Box::new(problem.into()))
}

fn add_node<'a>(
    builder: &mut Builder,
    outline: &Outline<'a>,
    line: &Line<'a>,
    players: &[&str],
    mark: Option<DecimalMark>,
) -> Result<(), Blame<'a>> {
    let node = line.node;
    let moves = outline.moves(line);
    let added = match moves.clone().next() {
        None => match numbers::payoffs(node, players.len(), mark) {
            Ok(payoffs) => builder.leaf("", &payoffs),
            Err(_) if mover(node, players).is_some() => Err(BuildError::NoMoves),
            Err(blame) => return Err(blame),
        },
        Some(first) => match mover(node, players) {
            Some(Mover::Player(index)) => builder.decision("", index, moves),
            Some(Mover::Chance) => builder.chance("", &numbers::lottery(moves)?),
            None if numbers::payoffs(node, players.len(), mark).is_ok() => {
                return Err(blame(first, Problem::Indentation));
            }
            None => return Err(blame(node, Problem::UnknownPlayer(excerpt(node)))),
        },
    };
    added.map_err(|error| blame(node, error))
}

enum Mover {
    Player(usize),
    Chance,
}

fn mover(name: &str, players: &[&str]) -> Option<Mover> {
    let chance = || is_one_of(name, &CHANCE).then_some(Mover::Chance);
    find_name(players, name).map(Mover::Player).or_else(chance)
}

/// The offset of `piece`, which is a slice of `text`.
fn offset_in(text: &str, piece: &str) -> usize {
    piece.as_ptr().addr() - text.as_ptr().addr()
}

//! Reading an `.efg` file in one pass, straight into the builder.

use std::borrow::Cow;
use std::collections::hash_map::Entry;

use bestplay_engine::tree::{Builder, Number};
use bestplay_text::Place;
use bestplay_text::escape::excerpt;
use rustc_hash::FxHashMap;

use super::lexer::{Lexer, Wanted};
use super::numbering::Numbering;
use super::outcomes::Outcomes;
use crate::error::{Fault, Problem};
use crate::game::{Game, Telling};

const HEADER: Wanted = &["`EFG 2 R`", "«EFG 2 R»"];
const NODE: Wanted = &["a node (`p`, `c` or `t`)", "вершина («p», «c» или «t»)"];
const PLAYER: Wanted = &["a player's number", "номер игрока"];
const SET: Wanted = &["an information set's number", "номер информационного множества"];
const END: Wanted = &["no more nodes after the last leaf", "конец файла"];

type Lottery<'a> = Vec<(Cow<'a, str>, Number)>;

struct Reader<'a> {
    text: &'a str,
    lexer: Lexer<'a>,
    players: Vec<Cow<'a, str>>,
    builder: Builder,
    outcomes: Outcomes<'a>,
    /// The offset of the label of each information set, by its player and its number.
    sets: FxHashMap<u32, Numbering<u32>>,
    lotteries: FxHashMap<u32, Lottery<'a>>,
}

pub fn read(text: &str) -> Result<Game, Fault> {
    let mut lexer = Lexer::new(text);
    if lexer.keyword(&["EFG", "NFG"], HEADER)? == 1 {
        return Err(Fault::at(0, Problem::StrategicForm));
    }
    lexer.keyword(&["2"], HEADER)?;
    lexer.keyword(&["R", "D"], HEADER)?;
    let title = lexer.label()?;
    let players_offset = lexer.offset();
    let players = list(&mut lexer, Lexer::label)?;
    let builder = Builder::new(players.iter().map(|name| &**name))
        .map_err(|error| Fault::at(players_offset, error))?;
    let comment = if lexer.sees(b'"') { lexer.verbatim()?.into_owned() } else { String::new() };

    let outcomes = Outcomes::new(players.len());
    let (sets, lotteries) = Default::default();
    let mut reader = Reader { text, lexer, players, builder, outcomes, sets, lotteries };
    while !reader.builder.is_complete() {
        reader.node()?;
    }
    // Gambit reads no further, so its files may end in remarks. More nodes are a slip.
    let rest = reader.lexer.offset();
    if text[rest..].lines().any(starts_node) {
        return Err(reader.lexer.unexpected(END));
    }
    let ignored_from_line = (!reader.lexer.is_done()).then(|| Place::of(text, rest).line);
    let tree = reader.builder.finish().map_err(|error| Fault::at(text.len(), error))?;
    Ok(Game { comment, ignored_from_line, ..Game::new(tree, Telling::Tree, title) })
}

fn starts_node(line: &str) -> bool {
    let mut lexer = Lexer::new(line);
    lexer.keyword(&["p", "c", "t"], NODE).is_ok() && lexer.sees(b'"')
}

impl<'a> Reader<'a> {
    fn node(&mut self) -> Result<(), Fault> {
        let letter = self.lexer.keyword(&["p", "c", "t"], NODE)?;
        let label = self.lexer.label()?;
        match letter {
            0 => self.decision(&label),
            1 => self.chance(&label),
            _ => self.leaf(&label),
        }
    }

    fn decision(&mut self, label: &str) -> Result<(), Fault> {
        let offset = self.lexer.offset();
        let player = self.lexer.integer(PLAYER)?;
        let index = (player as usize).wrapping_sub(1);
        let Some(name) = self.players.get(index) else {
            return Err(Fault::at(offset, Problem::UnknownPlayer(player.to_string())));
        };
        let offset = self.lexer.offset();
        let set = self.lexer.integer(SET)?;
        let sets = self.sets.entry(player).or_default();
        if let Some(first) = sets.get(set) {
            let line = Place::of(self.text, first as usize).line;
            let label = excerpt(&Lexer::new(&self.text[first as usize..]).label()?);
            return Err(Fault::at(
                offset,
                Problem::ImperfectInformation(excerpt(name), set, label, line),
            ));
        }
        sets.insert(set, self.lexer.offset() as u32);
        if !self.lexer.sees(b'"') {
            return Err(self.lexer.undescribed(offset));
        }
        self.lexer.label()?;
        let offset = self.lexer.offset();
        let actions = list(&mut self.lexer, Lexer::label)?;
        self.payment()?;
        let added = self.builder.decision(label, index, actions.iter().map(|action| &**action));
        added.map_err(|error| Fault::at(offset, error))
    }

    fn chance(&mut self, label: &str) -> Result<(), Fault> {
        let set_offset = self.lexer.offset();
        let set = self.lexer.integer(SET)?;
        let mut offset = set_offset;
        if self.lexer.sees(b'"') {
            self.lexer.label()?;
            offset = self.lexer.offset();
            let mut lottery = list(&mut self.lexer, |lexer| Ok((lexer.label()?, lexer.number()?)))?;
            lottery.shrink_to_fit();
            match self.lotteries.entry(set) {
                Entry::Vacant(entry) => drop(entry.insert(lottery)),
                Entry::Occupied(entry) if *entry.get() == lottery => {}
                Entry::Occupied(_) => return Err(Fault::at(set_offset, Problem::Redescribed)),
            }
        } else if !self.lotteries.contains_key(&set) {
            return Err(self.lexer.undescribed(set_offset));
        }
        self.payment()?;
        let moves = self.lotteries[&set].iter().map(|(action, share)| (&**action, share.clone()));
        let added = self.builder.chance(label, &moves.collect::<Vec<_>>());
        added.map_err(|error| Fault::at(offset, error))
    }

    fn leaf(&mut self, label: &str) -> Result<(), Fault> {
        let offset = self.lexer.offset();
        let added = match self.outcomes.read(&mut self.lexer)? {
            Some(outcome) if label.is_empty() => self.builder.leaf(outcome.label, outcome.payoffs),
            Some(outcome) => self.builder.leaf(label, outcome.payoffs),
            None => self.builder.leaf(label, &vec![Number::ZERO; self.players.len()]),
        };
        added.map_err(|error| Fault::at(offset, error))
    }

    /// Reads the outcome of an inner node.
    fn payment(&mut self) -> Result<(), Fault> {
        let offset = self.lexer.offset();
        let Some(outcome) = self.outcomes.read(&mut self.lexer)? else { return Ok(()) };
        self.builder.pay(outcome.payoffs).map_err(|error| Fault::at(offset, error))
    }
}

fn list<'a, T>(
    lexer: &mut Lexer<'a>,
    item: impl Fn(&mut Lexer<'a>) -> Result<T, Fault>,
) -> Result<Vec<T>, Fault> {
    let mut items = Vec::new();
    lexer.open()?;
    while !lexer.close()? {
        items.push(item(lexer)?);
        lexer.eat(b',');
    }
    Ok(items)
}

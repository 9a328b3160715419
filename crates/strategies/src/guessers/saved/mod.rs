//! A strategy saved as text: a header line, then one line of turns for each secret.
//!
//! ```text
//! bestplay-strategy 1 bulls:2x3
//! 01=2b0c
//! 01=1b0c 02=2b0c
//! ```

mod error;

use std::collections::HashMap;

use bestplay_engine::Control;
use bestplay_engine::codes::{Code, Plan, Rules, Turn};

use self::error::Cause;
pub use self::error::SavedError;
use super::{GuessError, Guesser, Situation};

const MAGIC: &str = "bestplay-strategy";
const VERSION: &str = "1";

/// A guesser that replays a saved strategy. Its name is `saved:NAME`.
#[derive(Clone, Debug)]
pub struct Saved {
    name: String,
    rules: Rules,
    /// The guess at each node of the tree, the root first, with the line that first gave it.
    guesses: Vec<(Code, usize)>,
    /// The node that follows a turn played at a node.
    next: HashMap<(usize, Turn), usize>,
}

impl Saved {
    /// Writes a plan that starts from the beginning of the game.
    pub fn write(rules: &Rules, plan: &Plan) -> String {
        let mut text = format!("{MAGIC} {VERSION} {rules}\n");
        for (secret, _) in plan.guesses_per_secret() {
            let turns: Vec<_> = plan.play(secret).iter().map(Turn::to_string).collect();
            text += &turns.join(" ");
            text.push('\n');
        }
        text
    }

    /// Reads a strategy and checks that it finds every secret. Lines above the header, blank
    /// lines and lines that begin with `#` are skipped.
    pub fn parse(name: &str, text: &str) -> Result<Self, SavedError> {
        let first_word = |text| str::split_whitespace(text).next().unwrap_or_default();
        let mut lines = (1..)
            .zip(text.lines().map(str::trim))
            .filter(|(_, text)| !text.is_empty() && !text.starts_with('#'));
        let (line, header) = lines
            .find(|&(_, text)| first_word(text).eq_ignore_ascii_case(MAGIC))
            .ok_or(Cause::NoHeader.anywhere())?;
        let rules = read_header(header).map_err(|cause| cause.at(line))?;
        let mut saved =
            Self { name: name.to_owned(), rules, guesses: Vec::new(), next: HashMap::new() };
        let mut found = Vec::new();
        for (line, text) in lines {
            let turns = read_game(rules, text).map_err(|cause| cause.at(line))?;
            saved.insert(line, &turns)?;
            found.extend(turns.last().map(|turn| turn.guess));
        }
        found.sort_unstable();
        match rules.codes().into_iter().find(|secret| found.binary_search(secret).is_err()) {
            Some(secret) => Err(Cause::Missing { secret }.anywhere()),
            None => Ok(saved),
        }
    }

    /// The game that the strategy plays.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    fn insert(&mut self, line: usize, turns: &[Turn]) -> Result<(), SavedError> {
        let mut node = 0;
        for &turn in turns {
            if node == self.guesses.len() {
                self.guesses.push((turn.guess, line));
            }
            let (guess, earlier) = self.guesses[node];
            if guess != turn.guess {
                return Err(Cause::Conflict { guess: turn.guess, earlier }.at(line));
            }
            if !turn.wins() {
                node = *self.next.entry((node, turn)).or_insert(self.guesses.len());
            }
        }
        Ok(())
    }
}

fn read_header(text: &str) -> Result<Rules, Cause> {
    let mut words = text.split_whitespace().skip(1);
    match [words.next(), words.next(), words.next()] {
        [Some(VERSION), Some(game), None] => game.parse().map_err(Cause::Game),
        [Some(version), ..] if version != VERSION && version.parse::<u32>().is_ok() => {
            Err(Cause::Version)
        }
        _ => Err(Cause::Header),
    }
}

/// The turns of one line, checked against the secret that its last turn finds.
fn read_game(rules: Rules, text: &str) -> Result<Vec<Turn>, Cause> {
    let read = |(number, word)| {
        if number > Plan::MAX_GUESSES {
            return Err(Cause::TooLong);
        }
        rules.parse_turn(word).map_err(|error| Cause::Turn { number, error })
    };
    let turns = (1..).zip(text.split_whitespace()).map(read).collect::<Result<Vec<_>, _>>()?;
    let secret = match turns.split_last() {
        Some((last, rest)) if last.wins() && !rest.iter().any(|turn| turn.wins()) => last.guess,
        _ => return Err(Cause::Unfinished),
    };
    match turns.iter().find(|turn| !turn.allows(secret)) {
        Some(&turn) => Err(Cause::Misscored { turn, secret }),
        None => Ok(turns),
    }
}

impl Guesser for Saved {
    fn name(&self) -> String {
        format!("saved:{}", self.name)
    }

    fn prepare(&self, rules: &Rules, _control: &Control) -> Result<(), GuessError> {
        if *rules != self.rules {
            return Err(GuessError::failed(format!(
                "it was saved for {}, not {rules}",
                self.rules
            )));
        }
        Ok(())
    }

    fn guess(&self, situation: &Situation<'_>) -> Result<Code, GuessError> {
        self.prepare(&situation.rules(), situation.control)?;
        let follow = |node, &turn| self.next.get(&(node, turn)).copied();
        match situation.turns().iter().try_fold(0, follow) {
            Some(node) => Ok(self.guesses[node].0),
            None => Err(GuessError::failed("the saved strategy never plays these turns")),
        }
    }
}

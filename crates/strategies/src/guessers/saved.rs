//! A strategy saved as text: a header line, then one line of turns for each secret.
//!
//! ```text
//! bestplay-strategy 1 bulls:2x3
//! 01=2b0c
//! 01=1b0c 02=2b0c
//! ```

use std::collections::HashMap;

use bestplay_engine::Control;
use bestplay_engine::codes::{Code, Plan, Rules, RulesError, Turn, TurnError};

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

/// Why a text is not a saved strategy. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say what each field is")]
pub enum SavedError {
    #[error(
        "no line such as '{MAGIC} {VERSION} bulls:4x10'; `bestplay codes optimal --save` writes these files"
    )]
    NoHeader,
    #[error("line {line}: this bestplay reads format version {VERSION} only; upgrade it")]
    Version { line: usize },
    #[error("line {line}: {error}")]
    Game { line: usize, error: RulesError },
    #[error("line {line}, turn {turn}: {error}")]
    Turn { line: usize, turn: usize, error: TurnError },
    #[error("line {line}: a line must end with its one winning turn")]
    Unfinished { line: usize },
    #[error("line {line}: {turn} is scored wrongly for this line's secret, {secret}")]
    Misscored { line: usize, turn: Turn, secret: Code },
    #[error(
        "line {line}: it guesses {guess} where line {earlier}, after the same turns, guesses otherwise"
    )]
    Conflict { line: usize, guess: Code, earlier: usize },
    #[error("no line finds the secret {secret}; is the file cut short?")]
    Missing { secret: Code },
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
        let mut lines = (1..)
            .zip(text.lines())
            .map(|(line, text)| (line, text.split_whitespace().collect::<Vec<_>>()))
            .filter(|(_, words)| words.first().is_some_and(|word| !word.starts_with('#')));
        let (line, header) = lines
            .find(|(_, words)| words[0].eq_ignore_ascii_case(MAGIC))
            .ok_or(SavedError::NoHeader)?;
        let rules: Rules = match header[1..] {
            [VERSION, game] => game.parse().map_err(|error| SavedError::Game { line, error })?,
            [version, ..] if version != VERSION && version.parse::<u32>().is_ok() => {
                return Err(SavedError::Version { line });
            }
            _ => return Err(SavedError::NoHeader),
        };
        let mut saved =
            Self { name: name.to_owned(), rules, guesses: Vec::new(), next: HashMap::new() };
        let mut found = Vec::new();
        for (line, words) in lines {
            let turns = read_game(rules, line, &words)?;
            saved.insert(line, &turns)?;
            found.extend(turns.last().map(|turn| turn.guess));
        }
        found.sort_unstable();
        match rules.codes().into_iter().find(|secret| found.binary_search(secret).is_err()) {
            Some(secret) => Err(SavedError::Missing { secret }),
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
                return Err(SavedError::Conflict { line, guess: turn.guess, earlier });
            }
            if !turn.wins() {
                node = *self.next.entry((node, turn)).or_insert(self.guesses.len());
            }
        }
        Ok(())
    }
}

/// The turns of one line, checked against the secret that its last turn finds.
fn read_game(rules: Rules, line: usize, words: &[&str]) -> Result<Vec<Turn>, SavedError> {
    let read = |(turn, word): (usize, &&str)| {
        rules.parse_turn(word).map_err(|error| SavedError::Turn { line, turn, error })
    };
    let turns = (1..).zip(words).map(read).collect::<Result<Vec<_>, _>>()?;
    if turns.iter().position(|turn| turn.wins()) != Some(turns.len() - 1) {
        return Err(SavedError::Unfinished { line });
    }
    let secret = turns[turns.len() - 1].guess;
    match turns.iter().find(|turn| !turn.allows(secret)) {
        Some(&turn) => Err(SavedError::Misscored { line, turn, secret }),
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

//! A strategy saved as text: a header line, then one line of turns for each secret.
//!
//! ```text
//! bestplay-strategy 1 bulls:2x3
//! 01=2b0c
//! 01=1b0c 02=2b0c
//! ```
//!
//! For a game of words the header ends with the list's fingerprint: `list=w0123456789abcdef`.

mod error;
mod lines;

use std::collections::HashMap;

use bestplay_engine::Control;
use bestplay_engine::guessing::{Game, GameError, Guess, Step, Tree, WordList};

use self::error::Cause;
pub use self::error::SavedError;
use super::{GuessError, Policy, Question};

const MAGIC: &str = "bestplay-strategy";
const VERSION: &str = "1";
const LIST: &str = "list=";

/// A policy that replays a saved strategy. Its name is `saved:NAME`.
#[derive(Clone, Debug)]
pub struct SavedTree {
    name: String,
    game: Game,
    /// The guess at each node of the tree, the root first, with the line that first gave it.
    guesses: Vec<(Guess, usize)>,
    /// The node that follows a turn played at a node.
    next: HashMap<(usize, Step), usize>,
}

impl SavedTree {
    /// Writes a tree that starts from the beginning of the game.
    pub fn write(game: &Game, tree: &Tree) -> String {
        let line = |(secret, _)| tree.play(game, secret).into_iter().map(|it| game.step_text(it));
        write_lines(game, tree.guesses_per_secret().into_iter().map(line))
    }

    /// The game that a text's header names, so that a caller can load its list.
    pub fn game_name(text: &str) -> Option<&str> {
        lines::header(&mut lines::of(text)).ok()?.1.split_whitespace().nth(2)
    }

    /// Reads a strategy and checks that it finds every secret. Lines above the header, blank
    /// lines and lines that begin with `#` are skipped. A game of words takes its list from `lists`.
    pub fn parse(name: &str, text: &str, lists: &[WordList]) -> Result<Self, SavedError> {
        Self::parse_with(name, text, |game| Game::parse(game, lists))
    }

    /// As [`parse`](Self::parse), with the caller's own way from the header's name to a game.
    pub fn parse_with(
        name: &str,
        text: &str,
        game: impl FnOnce(&str) -> Result<Game, GameError>,
    ) -> Result<Self, SavedError> {
        let mut lines = lines::of(text);
        let (line, header) = lines::header(&mut lines)?;
        let game = lines::read_header(header, game).map_err(|cause| cause.at(line))?;
        let (name, secrets) = (name.to_owned(), game.secrets());
        let mut saved = Self { name, game, guesses: Vec::new(), next: HashMap::new() };
        let mut found = vec![false; secrets.len()];
        for (line, text) in lines {
            let (secret, steps) = lines::read_game(&saved.game, text).map_err(|it| it.at(line))?;
            let no_secret = |_| Cause::NoSecret(saved.game.guess_text(secret)).at(line);
            found[secrets.binary_search(&secret).map_err(no_secret)?] = true;
            saved.insert(line, &steps)?;
        }
        match found.iter().position(|found| !found).map(|index| secrets[index]) {
            Some(secret) => {
                Err(Cause::Missing { secret: saved.game.guess_text(secret) }.anywhere())
            }
            None => Ok(saved),
        }
    }

    /// The game that the strategy plays.
    pub fn game(&self) -> &Game {
        &self.game
    }

    fn insert(&mut self, line: usize, steps: &[Step]) -> Result<(), SavedError> {
        let mut node = 0;
        for &step in steps {
            if node == self.guesses.len() {
                self.guesses.push((step.guess, line));
            }
            let (guess, earlier) = self.guesses[node];
            if guess != step.guess {
                let guess = self.game.guess_text(step.guess);
                return Err(Cause::Conflict { guess, earlier }.at(line));
            }
            if step.answer != self.game.win() {
                node = *self.next.entry((node, step)).or_insert(self.guesses.len());
            }
        }
        Ok(())
    }
}

/// The header, and a line for each list of turns.
pub(crate) fn write_lines(
    game: &Game,
    lines: impl Iterator<Item: Iterator<Item = String>>,
) -> String {
    let list = game.fingerprint().map(|it| format!(" {LIST}{it}")).unwrap_or_default();
    let mut text = format!("{MAGIC} {VERSION} {game}{list}\n");
    text.extend(lines.map(|turns| Vec::from_iter(turns).join(" ") + "\n"));
    text
}

impl Policy for SavedTree {
    fn name(&self) -> String {
        format!("saved:{}", self.name)
    }

    fn prepare(&self, game: &Game, _control: &Control) -> Result<(), GuessError> {
        if *game == self.game {
            return Ok(());
        }
        Err(GuessError::failed(match game.to_string() == self.game.to_string() {
            true => format!("it was saved for {game} with other words"),
            false => format!("it was saved for {}, not {game}", self.game),
        }))
    }

    fn guess(&self, question: &Question<'_>) -> Result<Guess, GuessError> {
        self.prepare(question.position.game(), question.control)?;
        let follow = |node, &step| self.next.get(&(node, step)).copied();
        match question.position.steps().iter().try_fold(0, follow) {
            Some(node) => Ok(self.guesses[node].0),
            None => Err(GuessError::failed("the saved strategy never plays these turns")),
        }
    }
}

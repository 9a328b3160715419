//! An outside program as a guesser. For each line that it reads, the program prints one guess:
//!
//! ```text
//! bulls:4x10 7 0123=0b1c 1456=1b0c
//! ```
//!
//! The line has the game, the history's seed and the turns so far, so the program needs no state
//! and each thread can ask its own copy. A sample plays a whole game on one thread, so there it may
//! keep some.

mod lists;
mod process;

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::{self, ThreadId};
use std::time::Duration;

use bestplay_engine::codes::Code;
use bestplay_engine::guessing::{Guess, Tree};
use bestplay_strategies::guessers::{GuessError, Guesser, Situation};
use bestplay_strategies::policies::{Policy, Question};
use bestplay_text::escape;

use self::lists::ListFolder;
use self::process::{Fault, Process};
use crate::Error;
use crate::measure::LastGuess;

/// A guesser and a policy that asks another program. Its name is `bot:NAME`. In a game of words,
/// `BESTPLAY_WORDS` names a folder with `LIST-secrets.txt` and `LIST-guesses.txt`.
///
/// The program starts at the first guess. It and all that it started are killed when it fails or
/// when the `Bot` is dropped.
///
/// ```no_run
/// use bestplay_engine::Control;
/// use bestplay_harness::{Bot, Settings, measure_guesser};
///
/// let bot = Bot::new("mine", "python3 bot.py")?.deterministic(true);
/// let results = measure_guesser(&bot, &"bulls:4x10".parse()?, &Settings::default(), &Control::new())?;
/// println!("{}", results.codes[0].mean());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Bot {
    name: String,
    words: Vec<String>,
    deterministic: bool,
    time_limit: Duration,
    idle: Mutex<HashMap<ThreadId, Running>>,
}

/// One thread's copy of the program. It ends before its lists are removed.
#[derive(Debug)]
struct Running {
    process: Process,
    lists: Option<ListFolder>,
}

impl Bot {
    /// The time that a bot has for each guess, starting up included, unless another is set.
    pub const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(10);

    /// `command` is split into words at spaces outside quotes, and run without a shell.
    pub fn new(name: &str, command: &str) -> Result<Self, Error> {
        let split = if cfg!(windows) { split_keeping_backslashes } else { shell_words::split };
        let words = split(command)
            .map_err(|_| Error::bad_input("a quote in the bot's command is never closed"))?;
        if name.trim().is_empty() || words.is_empty() {
            return Err(Error::bad_input("a bot needs a name and a command"));
        }
        Ok(Self {
            name: name.trim().to_owned(),
            words,
            deterministic: false,
            time_limit: Self::DEFAULT_TIME_LIMIT,
            idle: Mutex::default(),
        })
    }

    /// Says whether the program ignores the seed, so that one repeat is enough.
    #[must_use]
    pub fn deterministic(self, deterministic: bool) -> Self {
        Self { deterministic, ..self }
    }

    /// Sets the time for each guess.
    #[must_use]
    pub fn time_limit(self, time_limit: Duration) -> Self {
        Self { time_limit, ..self }
    }

    fn idle(&self) -> MutexGuard<'_, HashMap<ThreadId, Running>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// This thread's copy, which is started anew if the game has other lists.
    fn take_copy(&self, question: &Question) -> Result<Running, GuessError> {
        let list = question.position.game().list();
        let waiting = self.idle().remove(&thread::current().id());
        let fits = |it: &Running| {
            list.is_none_or(|list| it.lists.as_ref().is_some_and(|it| it.holds(list)))
        };
        if let Some(running) = waiting.filter(fits) {
            return Ok(running);
        }
        let lists = list.map(ListFolder::write).transpose();
        let lists = lists.map_err(|cause| {
            GuessError::failed(format!("cannot write the bot's lists: {cause}"))
        })?;
        let process = Process::start(&self.words, lists.as_ref().map(ListFolder::variable))
            .map_err(|cause| {
                GuessError::failed(format!(
                    "cannot start `{}`: {cause}",
                    escape::line(&self.words[0])
                ))
            })?;
        Ok(Running { process, lists })
    }

    fn ask(&self, process: &mut Process, question: &Question) -> Result<Guess, Fault> {
        let (position, game) = (question.position, question.position.game());
        let played: String =
            position.steps().iter().map(|&it| format!(" {}", game.step_text(it))).collect();
        let line = format!("{game} {}{played}", question.seed);
        let answer = process.exchange(line, self.time_limit, question.control)?;
        let legal =
            game.parse_guess(&answer).and_then(|guess| position.check_guess(guess).map(|()| guess));
        legal.map_err(|error| {
            let answer = escape::excerpt(&answer);
            Fault::Misbehaved(format!("printed `{answer}`, which is not a legal guess: {error}"))
        })
    }
}

impl Policy for Bot {
    fn name(&self) -> String {
        format!("bot:{}", self.name)
    }

    fn uses_seed(&self) -> bool {
        !self.deterministic
    }

    fn guess(&self, question: &Question<'_>) -> Result<Guess, GuessError> {
        let (mut running, position) = (self.take_copy(question)?, question.position);
        let guess = match self.ask(&mut running.process, question) {
            Ok(guess) => guess,
            Err(fault) => return Err(running.process.stop_for(fault)),
        };
        // The walk would stop here too, but it could not say what the bot was sent.
        if position.steps().len() + 1 >= Tree::MAX_GUESSES
            && let Some(&secret) = position.candidates().iter().find(|&&secret| secret != guess)
        {
            let secret = position.game().guess_text(secret);
            let what = format!("did not find the secret {secret} in {} guesses", Tree::MAX_GUESSES);
            let complaint = running.process.stop_for(Fault::Misbehaved(what));
            return Err(GuessError::failed(LastGuess { guess, complaint }));
        }
        self.idle().insert(thread::current().id(), running);
        Ok(guess)
    }
}

impl Guesser for Bot {
    fn name(&self) -> String {
        Policy::name(self)
    }

    fn uses_seed(&self) -> bool {
        Policy::uses_seed(self)
    }

    fn guess(&self, situation: &Situation<'_>) -> Result<Code, GuessError> {
        let position = situation.history.position();
        let guess =
            Policy::guess(self, &Question::new(position, situation.seed, situation.control))?;
        Ok(position.game().code(guess).expect("a game that has Rules has codes"))
    }
}

/// On Windows a backslash parts the folders of a path, and escapes nothing. It is hidden from the
/// splitter as NUL, which no command can hold.
fn split_keeping_backslashes(command: &str) -> Result<Vec<String>, shell_words::ParseError> {
    let words = shell_words::split(&command.replace('\\', "\0"))?;
    Ok(words.iter().map(|word| word.replace('\0', r"\")).collect())
}

#[cfg(test)]
mod tests {
    #[test]
    fn windows_paths_keep_their_backslashes_in_any_quotes() {
        let command = r#"C:\bin\py.exe "C:\My bots\" '\\host\share\bot.py'"#;
        assert_eq!(
            super::split_keeping_backslashes(command).unwrap(),
            [r"C:\bin\py.exe", r"C:\My bots\", r"\\host\share\bot.py"]
        );
    }
}

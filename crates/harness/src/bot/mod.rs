//! An outside program as a guesser. For each line that it reads, the program prints one guess:
//!
//! ```text
//! bulls:4x10 7 0123=0b1c 1456=1b0c
//! ```
//!
//! The line has the game, the history's seed and the turns so far, so the program keeps no state
//! and each thread can ask its own copy.

mod process;

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use bestplay_engine::codes::{Code, Plan};
use bestplay_strategies::guessers::{GuessError, Guesser, Situation};
use bestplay_text::escape;

use self::process::{Fault, Process};
use crate::Error;

/// A guesser that asks another program. Its name is `bot:NAME`.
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
    idle: Mutex<Vec<Process>>,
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

    fn idle(&self) -> MutexGuard<'_, Vec<Process>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn ask(&self, process: &mut Process, situation: &Situation) -> Result<Code, Fault> {
        let (rules, turns) = (situation.rules(), situation.turns());
        let played: String = turns.iter().map(|turn| format!(" {turn}")).collect();
        let line = format!("{rules} {}{played}", situation.seed);
        let answer = process.exchange(line, self.time_limit, situation.control)?;
        let guess = rules.parse_code(&answer).map_err(|error| {
            let answer = escape::excerpt(&answer);
            Fault::Misbehaved(format!("printed `{answer}`, which is not a legal guess: {error}"))
        })?;
        // The walk would stop here too, but it could not say what the bot was sent.
        match situation.candidates().iter().find(|&&secret| secret != guess) {
            Some(secret) if turns.len() + 1 >= Plan::MAX_GUESSES => Err(Fault::Misbehaved(
                format!("did not find the secret {secret} in {} guesses", Plan::MAX_GUESSES),
            )),
            _ => Ok(guess),
        }
    }
}

impl Guesser for Bot {
    fn name(&self) -> String {
        format!("bot:{}", self.name)
    }

    fn uses_seed(&self) -> bool {
        !self.deterministic
    }

    fn guess(&self, situation: &Situation<'_>) -> Result<Code, GuessError> {
        let waiting = self.idle().pop();
        let mut process =
            waiting.map_or_else(|| Process::start(&self.words), Ok).map_err(|cause| {
                GuessError::failed(format!(
                    "cannot start `{}`: {cause}",
                    escape::line(&self.words[0])
                ))
            })?;
        match self.ask(&mut process, situation) {
            Ok(guess) => {
                self.idle().push(process);
                Ok(guess)
            }
            Err(fault) => {
                self.idle().clear();
                Err(process.stop_for(fault))
            }
        }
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

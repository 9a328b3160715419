//! The flags that choose games and strategies.

use bestplay_service::{SelectionRequest, WordsRequest};

use crate::strategy_help;

const OTHERS: &str = "bot:NAME or saved:NAME. A built-in one takes the options :consistent, :first=GUESS and :first=best, and smart :width=N (repeatable)";

#[derive(clap::Args)]
#[command(next_help_heading = "Selection")]
pub struct SelectionArgs {
    /// A guessing game: bulls:4x10, mastermind:4x6:bulls-only, wordle:en:hard, bulls:ru, or a range
    /// of sizes such as mastermind:3-5x4-8 (repeatable)
    #[arg(long = "game", value_name = "GAME")]
    games: Vec<String>,
    #[command(flatten)]
    words: WordsArgs,
    #[arg(long = "strategy", value_name = "STRATEGY")]
    #[arg(help = strategy_help::short(OTHERS), long_help = strategy_help::long(OTHERS))]
    strategies: Vec<String>,
    /// How often to play whatever depends on the seed [default: 10]
    #[arg(long, value_name = "N")]
    repeats: Option<u32>,
    /// The seed of all randomness, below 2^32 [default: 1]
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    /// A program that answers each line with a guess, run without a shell (repeatable)
    #[arg(long = "bot", value_name = "NAME=COMMAND", value_parser = named)]
    bots: Vec<(String, String)>,
    /// This bot ignores the seed, so one repeat is enough (repeatable)
    #[arg(long, value_name = "NAME")]
    deterministic: Vec<String>,
    /// The time that a bot has for each guess, starting up included [default: 10]
    #[arg(long, value_name = "SECONDS")]
    bot_timeout: Option<f64>,
    /// A strategy file from `codes optimal --save` (repeatable)
    #[arg(long, value_name = "NAME=FILE", value_parser = named)]
    saved: Vec<(String, String)>,
}

#[derive(clap::Args)]
pub struct WordsArgs {
    /// A list for games such as wordle:NAME, from a file of secrets and one of further guesses:
    /// one word a line, CSV or JSON. en and ru are built in (repeatable)
    #[arg(long, value_name = "NAME=SECRETS[,GUESSES]")]
    pub words: Vec<WordsRequest>,
}

impl From<SelectionArgs> for SelectionRequest {
    fn from(args: SelectionArgs) -> Self {
        let SelectionArgs {
            games,
            words: WordsArgs { words },
            strategies,
            repeats,
            seed,
            bots,
            deterministic,
            bot_timeout,
            saved,
        } = args;
        let saved = saved.into_iter().map(|(name, file)| (name, file.into())).collect();
        let functions = Vec::new();
        Self {
            games,
            words,
            strategies,
            repeats,
            seed,
            bots,
            deterministic,
            bot_timeout,
            saved,
            functions,
        }
    }
}

pub fn named(text: &str) -> Result<(String, String), &'static str> {
    // A name may itself begin with `=`.
    let equals = text.char_indices().skip(1).find(|&(_, c)| c == '=');
    match equals.map(|(at, _)| (text[..at].trim(), &text[at + 1..])) {
        Some((name, value)) if !name.is_empty() && !value.trim().is_empty() => {
            Ok((name.to_owned(), value.to_owned()))
        }
        _ => Err("write a name, then `=`, then the command or the file"),
    }
}

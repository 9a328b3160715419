//! The flags that several of the `codes` commands take.

use std::path::PathBuf;

use bestplay_service::SelectionRequest;
use bestplay_service::codes::{Played, TreeFiles};

use crate::selection::{WordsArgs, named};
use crate::strategy_help;

pub const TURNS_HELP: &str =
    "The turns so far, such as 1208=1b2c (also 1208=1A2B or 1208=1,2) or salet=bybbg";
const OTHERS: &str = "with any of :consistent and :first=GUESS; or the one --bot or --saved";

#[derive(clap::Args)]
pub struct GameArgs {
    /// bulls:4x10, mastermind:4x6, wordle:en, wordle:en:hard, bulls:ru, ... [default: bulls:4x10]
    #[arg(long)]
    game: Option<String>,
    #[command(flatten)]
    words: WordsArgs,
}

#[derive(clap::Args)]
#[group(id = "contender")]
pub struct StrategyArgs {
    #[arg(long, help = strategy_help::short(OTHERS), long_help = strategy_help::long(OTHERS))]
    strategy: Option<String>,
    /// A program that answers each line with a guess, run without a shell
    #[arg(long, value_name = "NAME=COMMAND", value_parser = named)]
    bot: Option<(String, String)>,
    /// The time that the bot has for each guess, starting up included [default: 10]
    #[arg(long, value_name = "SECONDS")]
    bot_timeout: Option<f64>,
    /// A strategy file from `codes optimal --save` or `codes export`
    #[arg(long, value_name = "NAME=FILE", value_parser = named)]
    saved: Option<(String, String)>,
    /// The seed of a strategy that uses one [default: 1]
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
}

#[derive(clap::Args)]
pub struct FileArgs {
    /// Write the strategy as text, for --saved; whole games only
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Write the strategy as a Graphviz graph
    #[arg(long, value_name = "FILE")]
    dot: Option<PathBuf>,
}

impl GameArgs {
    pub fn after(self, turns: Vec<String>) -> Played {
        Played { game: self.game, words: self.words.words, turns }
    }

    pub fn played_by(self, args: StrategyArgs) -> SelectionRequest {
        SelectionRequest {
            games: Vec::from_iter(self.game),
            words: self.words.words,
            strategies: Vec::from_iter(args.strategy),
            seed: args.seed,
            bots: Vec::from_iter(args.bot),
            bot_timeout: args.bot_timeout,
            saved: Vec::from_iter(args.saved.map(|(name, file)| (name, file.into()))),
            ..SelectionRequest::default()
        }
    }
}

impl From<FileArgs> for TreeFiles {
    fn from(FileArgs { save, dot }: FileArgs) -> Self {
        Self { save, dot }
    }
}

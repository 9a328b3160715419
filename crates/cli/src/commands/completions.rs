//! `bestplay completions`.

use bestplay_service::Error;
use clap::CommandFactory;
use clap_complete::Shell;

use crate::Cli;
use crate::output::{self, Status};

/// Print a completion script for your shell
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bestplay completions bash > ~/.local/share/bash-completion/completions/bestplay
  bestplay completions powershell >> $PROFILE")]
pub struct Args {
    /// The shell to complete in
    shell: Shell,
}

pub fn run(args: &Args) -> Result<Status, Error> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "bestplay", &mut script);
    output::line(String::from_utf8_lossy(&script).trim_end())?;
    Ok(Status::Done)
}

//! `bestplay chart`.

use std::path::PathBuf;

use bestplay_service::Error;
use bestplay_service::bench::{ChartRequest, DEFAULT_FOLDER};

use crate::output::Status;
use crate::session::Session;

/// Redraw the charts and the report from the CSV files of a folder
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bestplay chart
  bestplay chart my-results")]
pub struct Args {
    /// A folder that `bench` has filled
    #[arg(default_value = DEFAULT_FOLDER)]
    dir: PathBuf,
}

pub fn run(Args { dir }: Args, session: &Session) -> Result<Status, Error> {
    session.print(&ChartRequest { dir }.run(&session.context())?)
}

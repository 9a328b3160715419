//! `bestplay chomp`.

use crate::commands::Verdict;
use crate::failure::{ErrorCode, Failure};
use crate::session::Session;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args, _session: &Session) -> Result<Verdict, Failure> {
    Err(Failure::new(ErrorCode::Usage, "this command is not built yet"))
}

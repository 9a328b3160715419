//! `bestplay chart`.

use std::path::PathBuf;

use bestplay_harness::{Folder, Results, Table};
use serde_json::json;

use crate::commands::Verdict;
use crate::commands::bench::DEFAULT_FOLDER;
use crate::failure::{ErrorCode, Failure};
use crate::output;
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

pub fn run(args: Args, session: &Session) -> Result<Verdict, Failure> {
    let nothing_to_draw = || {
        let dir = args.dir.display();
        let message =
            format!("there are no results in {dir}; `bestplay bench --out DIR` writes them");
        Failure::new(ErrorCode::BadInput, message)
    };
    // Locking would create the folder.
    if !Table::all().iter().any(|table| args.dir.join(table.file_name()).exists()) {
        return Err(nothing_to_draw());
    }
    let folder = Folder::lock(&args.dir)?;
    let results = folder.read()?;
    if results.is_empty() {
        return Err(nothing_to_draw());
    }
    warn(&results);
    folder.redraw(&results)?;
    let report = args.dir.join("README.md");
    if session.json {
        output::json(&json!({ "report": report.to_string_lossy() }))?;
    } else {
        output::line(format_args!("Redrew {} and its charts.", report.display()))?;
    }
    Ok(Verdict::Done)
}

pub fn warn(results: &Results) {
    for warning in results.warnings() {
        output::note(format_args!("warning: {warning}"));
    }
}

//! `bestplay chart`.

use std::collections::BTreeSet;
use std::path::PathBuf;

use bestplay_harness::{Folder, Results, Table};
use bestplay_text::escape;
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
    warn_of_unranked(&results);
    folder.redraw(&results)?;
    let report = args.dir.join("README.md");
    if session.json {
        output::json(&json!({ "report": report.to_string_lossy() }))?;
    } else {
        output::line(format_args!("Redrew {} and its charts.", report.display()))?;
    }
    Ok(Verdict::Done)
}

/// A strategy is drawn only if `codes.csv` has it, so a misspelt name would vanish unnoticed.
pub fn warn_of_unranked(results: &Results) {
    let counted = results.histogram.iter().map(|row| (&row.game, &row.strategy));
    let listed = results.secrets.iter().map(|row| (&row.game, &row.strategy));
    let mut pairs: BTreeSet<_> = counted.chain(listed).collect();
    for row in &results.codes {
        pairs.remove(&(&row.game, &row.strategy));
    }
    for (game, strategy) in pairs {
        let (game, strategy) = (escape::line(game), escape::line(strategy));
        output::note(format_args!(
            "warning: {strategy} on {game} is not in codes.csv, so its other rows are not drawn"
        ));
    }
}

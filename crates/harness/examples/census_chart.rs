//! Draws the Chomp census from the two tables that `scripts/census.py` writes.
//!
//! ```sh
//! cargo run -p bestplay-harness --example census_chart bench-results/census
//! ```

use std::error::Error;
use std::path::PathBuf;

use bestplay_engine::chomp::Board;
use bestplay_harness::{Chart, Results, Table};
use bestplay_text::file;
use bestplay_text::sheet::Sheet;

const MAX_BYTES: u64 = 1 << 20;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("name the census folder")?);

    let mut finds = Results::default();
    finds.read_csv(Table::Chomp, &file::read(&folder.join("openings.csv"), MAX_BYTES)?)?;

    let limits = file::read(&folder.join("limits.csv"), MAX_BYTES)?;
    let (mut searched, mut published) = (Vec::new(), Vec::new());
    for limit in Sheet::parse(&limits, &["rows", "cols", "published_cols"])?.rows() {
        let rows = limit.cell("rows").whole()?;
        searched.push(Board::new(rows, limit.cell("cols").whole()?)?);
        published.push(Board::new(rows, limit.cell("published_cols").whole()?)?);
    }

    let chart = Chart::chomp_census(&finds.chomp, &searched, &published).ok_or("no limits")?;
    file::write(&folder.join("census.svg"), chart.svg())?;
    file::write(&folder.join("census.png"), chart.png())?;
    Ok(())
}

//! Runs strategies in parallel and reports on them: CSV, charts and a regression gate.
//!
//! Measuring and reporting are separate. Each `measure_` function returns [`Results`], the rows of
//! the CSV files. A [`Chart`] is drawn from rows alone, a [`Folder`] keeps them with their report,
//! and a [`Baseline`] holds a strategy to the rows that it once had.
//!
//! ```
//! use bestplay_engine::Control;
//! use bestplay_harness::{Results, Settings, Table, measure_guesser};
//! use bestplay_strategies::guessers::Strategy;
//!
//! let (rules, settings, control) = ("mastermind:4x6".parse()?, Settings::default(), Control::new());
//! let mut results = Results::default();
//! for strategy in [Strategy::InOrder, Strategy::Minimax] {
//!     results.merge(measure_guesser(&*strategy.guesser(), &rules, &settings, &control)?);
//! }
//! assert_eq!(results.ranking("mastermind:4x6")[0].row.strategy, "minimax");
//! assert!(results.to_csv(Table::Codes).contains("minimax,1296,1,1,5801,4.476080,,5"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The default feature `native` holds what needs files, processes, a clock or a font: [`Folder`],
//! [`Bot`], lists of words, timings and PNG. Without it the crate
//! builds for WebAssembly.

#![cfg_attr(not(feature = "native"), allow(dead_code, reason = "some helpers serve folders alone"))]

#[cfg(feature = "native")]
mod bot;
mod charts;
mod contrast;
mod error;
#[cfg(feature = "native")]
mod folder;
mod gate;
mod measure;
#[cfg(feature = "native")]
mod report;
mod results;
mod rows;
mod selection;
mod statistics;
mod summary;
mod warnings;
#[cfg(feature = "native")]
mod words;

pub use bestplay_text::Lang;
#[cfg(feature = "native")]
pub use bot::Bot;
pub use charts::Chart;
pub use contrast::{Contrast, Contrasts, Measurement, Race};
pub use error::{Error, ErrorKind};
#[cfg(feature = "native")]
pub use folder::Folder;
pub use gate::{Baseline, Change, Comparison, Leeway};
pub use measure::{
    ChompMatches, Sample, Settings, irreproducible_turns, measure_chomp, measure_guesser,
    measure_heaps, measure_policy, measure_sample, play_chomp,
};
pub use results::{Results, Table};
pub use rows::{
    ChompRow, CodeRow, HeapRow, HistogramRow, MatchRow, Outcome, SampleGameRow, SampleRow,
    SecretRow, TimingRow, Winner,
};
pub use summary::{PlayerRecord, Standing};
#[cfg(feature = "native")]
pub use words::{WordFile, built_in_list};

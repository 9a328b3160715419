//! One module per command: its arguments, and the request that they make.

mod bench;
mod chart;
mod check;
mod chomp;
mod codes;
mod compare;
mod completions;
mod heap;
mod heap_generate;
mod serve;
mod tree;

use bestplay_service::Error;
use clap::Subcommand;

use crate::output::Status;
use crate::session::Session;

#[derive(Subcommand)]
pub enum Command {
    Bench(bench::Args),
    Chart(chart::Args),
    Check(check::Args),
    Compare(compare::Args),
    Codes(codes::Args),
    Heap(Box<heap::Args>),
    HeapGenerate(heap_generate::Args),
    Chomp(chomp::Args),
    Tree(tree::Args),
    Serve(serve::Args),
    Completions(completions::Args),
}

impl Command {
    pub fn run(self, session: &Session) -> Result<Status, Error> {
        match self {
            Self::Bench(args) => bench::run(args, session),
            Self::Chart(args) => chart::run(args, session),
            Self::Check(args) => check::run(args, session),
            Self::Compare(args) => compare::run(args, session),
            Self::Codes(args) => codes::run(args, session),
            Self::Heap(args) => heap::run(*args, session),
            Self::HeapGenerate(args) => heap_generate::run(args, session),
            Self::Chomp(args) => chomp::run(args, session),
            Self::Tree(args) => tree::run(args, session),
            Self::Serve(args) => serve::run(args, session),
            Self::Completions(args) => completions::run(&args),
        }
    }
}

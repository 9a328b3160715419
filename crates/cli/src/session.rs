//! The options that every command shares, and the threads and memory that they set.

use bestplay_engine::VectorPath;
use bestplay_service::{Context, Control, Error, ErrorCode, Reply, machine};
use bytesize::ByteSize;
use clap::{Args, value_parser};

use crate::output::{self, Status};
use crate::terminal::Terminal;

#[derive(Args)]
#[command(next_help_heading = "Options of every command")]
pub struct SessionArgs {
    /// Print the result as one JSON object
    #[arg(long, global = true)]
    pub json: bool,
    /// Threads to use [default: one per core]
    #[arg(long, global = true, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// Memory budget, such as 500MiB or 4GB [default: 90% of the free memory]
    #[arg(long, global = true, value_name = "SIZE")]
    memory: Option<ByteSize>,
}

/// What a running command needs besides its own arguments.
pub struct Session {
    pub json: bool,
    pub control: Control,
    pub terminal: Terminal,
}

impl Session {
    pub fn start(args: &SessionArgs) -> Result<Self, Error> {
        VectorPath::from_env().map_err(Error::usage)?;
        rayon::ThreadPoolBuilder::new()
            .num_threads(args.jobs.map_or(0, usize::from))
            .build_global()
            .map_err(|error| {
                let message = format!("cannot start the threads: {error}; lower --jobs");
                Error::caused(ErrorCode::Io, message)
            })?;
        let default = || machine::default_memory(rayon::current_num_threads());
        let control =
            Control::new().with_memory(args.memory.map_or_else(default, |it| it.as_u64()));
        Ok(Self { json: args.json, terminal: Terminal::new(control.clone()), control })
    }

    pub fn context(&self) -> Context<'_> {
        Context {
            lang: machine::locale_language(),
            control: &self.control,
            observer: &self.terminal,
            executor: None,
        }
    }

    pub fn print(&self, reply: &impl Reply) -> Result<Status, Error> {
        output::reply(reply, self.json)
    }
}

//! The options that every command shares, and the threads and memory that they set.

use bestplay_engine::{Control, VectorPath};
use bestplay_text::Lang;
use bytesize::ByteSize;
use clap::{Args, value_parser};
use sysinfo::System;

use crate::failure::{ErrorCode, Failure};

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
}

impl Session {
    pub fn start(args: &SessionArgs) -> Result<Self, Failure> {
        VectorPath::from_env().map_err(|error| Failure::new(ErrorCode::Usage, error))?;
        rayon::ThreadPoolBuilder::new()
            .num_threads(args.jobs.map_or(0, usize::from))
            .build_global()
            .map_err(|error| {
                let message = format!("cannot start the threads: {error}; lower --jobs");
                Failure::new(ErrorCode::Io, message)
            })?;
        let memory = args.memory.map_or_else(default_memory, |size| size.as_u64());
        Ok(Self { json: args.json, control: Control::new().with_memory(memory) })
    }
}

/// The language of the user's locale.
pub fn locale_language() -> Lang {
    let locale = sys_locale::get_locale().unwrap_or_default();
    locale.get(..2).and_then(|code| code.parse().ok()).unwrap_or_default()
}

fn default_memory() -> u64 {
    let mut system = System::new();
    system.refresh_memory();
    // Where the system does not tell, sysinfo reports 0, and would panic on a container's limits.
    if system.available_memory() == 0 {
        return Control::DEFAULT_MEMORY;
    }
    let container = system.cgroup_limits().map_or(u64::MAX, |limits| limits.total_memory);
    system.available_memory().min(container).min(free_address_space()) / 10 * 9
}

/// What `ulimit -v` leaves once the program is loaded and each thread has reserved its heap.
#[cfg(target_os = "linux")]
fn free_address_space() -> u64 {
    use rustix::process::{Resource, getrlimit};
    const RESERVE: u64 = 66 << 20;
    let reserved = RESERVE * (rayon::current_num_threads() as u64 + 2);
    let limit = getrlimit(Resource::As).current;
    limit.map_or(u64::MAX, |limit| limit.saturating_sub(reserved).max(limit / 8))
}

#[cfg(not(target_os = "linux"))]
fn free_address_space() -> u64 {
    u64::MAX
}

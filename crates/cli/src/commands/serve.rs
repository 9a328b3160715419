//! `bestplay serve`: the web page.

use std::io::{self, ErrorKind};

use bestplay_service::{Error, ErrorCode};
use bestplay_web::{Server, Work};
use serde::Serialize;

use crate::output::{self, Status};
use crate::session::Session;

/// Open a web page to play and explore all four games
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The port of 127.0.0.1 to listen on, or 0 for any free one
    #[arg(long, value_name = "N", default_value_t = 8040)]
    port: u16,
    /// Print the address without opening a browser
    #[arg(long)]
    no_open: bool,
}

const EXAMPLES: &str = "\
Examples:
  bestplay serve                      open the page in your browser
  bestplay serve --port 0 --no-open   take any free port and print the address";

#[derive(Serialize)]
struct Address<'a> {
    url: &'a str,
}

pub fn run(args: Args, session: &Session) -> Result<Status, Error> {
    let server = Server::bind(args.port).map_err(|error| port_failure(args.port, &error))?;
    let url = format!("http://{}/", server.address());
    if session.json {
        output::json(&Address { url: &url })?;
    } else {
        output::line(format_args!("The page is at {url}\nPress Ctrl+C to stop."))?;
    }
    if !args.no_open && open::that_detached(&url).is_err() {
        output::note("No browser could be started: open that address yourself.");
    }
    server.run(spawn_in_new_pool, session.control.memory()).map_err(|error| {
        Error::caused(ErrorCode::Io, format_args!("the server has stopped: {error}"))
    })?;
    Ok(Status::Done)
}

/// Gives work as many threads as `--jobs` allows. They end when the work does.
fn spawn_in_new_pool(work: Work) -> io::Result<()> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(rayon::current_num_threads()).build();
    pool.map_err(io::Error::other)?.spawn(work);
    Ok(())
}

fn port_failure(port: u16, error: &io::Error) -> Error {
    let cause = match error.kind() {
        ErrorKind::AddrInUse => format!(
            "port {port} is in use, perhaps by another bestplay at http://127.0.0.1:{port}/"
        ),
        _ => format!("cannot listen on port {port}: {error}"),
    };
    let advice = "choose another with --port N, or any free one with --port 0";
    Error::caused(ErrorCode::Io, format_args!("{cause}; {advice}"))
}

//! `bestplay chomp`: who wins a board or a position, and with which bites.

mod answer;
mod boards;
mod csv_file;
mod drawing;

use std::fmt::Display;
use std::path::PathBuf;

use bestplay_engine::Control;
use bestplay_engine::chomp::{
    self, Board, ChompError, GrundyValues, Shape, ShapeError, confirm_bites,
};
use bestplay_text::escape;

use self::answer::Answer;
use crate::commands::Verdict;
use crate::failure::{ErrorCode, Failure};
use crate::progress::{self, Clock};
use crate::session::Session;
use crate::steps::Setbacks;

/// Find the winning bites of a Chomp board or position
///
/// The poison is row 1, column 1, drawn bottom left. A bite takes its cell and everything above it
/// and to its right. Whoever must take the poison loses.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A board as ROWSxCOLS, or a position as its row lengths from the poison's row up
    #[arg(value_name = "BOARD|POSITION")]
    subject: String,
    /// Report every board within this one, each as soon as it is decided
    #[arg(long)]
    all: bool,
    /// Add the Sprague-Grundy value, with the poison alone as 0
    #[arg(long)]
    grundy: bool,
    /// Check the winning bites by a second, much slower method
    #[arg(long, conflicts_with = "all")]
    confirm: bool,
    /// Write the reported boards to a CSV file
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
}

const EXAMPLES: &str = "\
Examples:
  bestplay chomp 7x4                           the winning bites of 7 rows by 4 columns
  bestplay chomp 5,5,3,1                       any position, by its row lengths
  bestplay chomp 12x12 --grundy                also the Sprague-Grundy value
  bestplay chomp 10x42 --all --csv boards.csv  every board up to 10x42, in one pass";

pub fn run(args: Args, session: &Session) -> Result<Verdict, Failure> {
    let text = &args.subject;
    match text.parse::<Board>() {
        Ok(board) => boards::run(board, &args, session),
        Err(ShapeError::NotABoard) => match text.parse() {
            Ok(shape) => run_position(shape, &args, session),
            Err(error @ ShapeError::NotAShape) => {
                Err(bad_subject(text, format_args!("{}, and {error}", ShapeError::NotABoard)))
            }
            Err(error) => Err(refusal(text, &error)),
        },
        Err(error) => Err(refusal(text, &error)),
    }
}

fn run_position(shape: Shape, args: &Args, session: &Session) -> Result<Verdict, Failure> {
    if args.all || args.csv.is_some() {
        let bounds = shape.bounds();
        let message = format!("--all and --csv need a board, such as {bounds}, not a position");
        return Err(Failure::new(ErrorCode::Usage, message));
    }
    let grundy = grundy_values(&shape, args, session)?.and_then(|values| values.of(&shape));
    let bites = watched("Solving", args, session, |control| chomp::winning_bites(&shape, control))?;
    conclude(Answer::of_position(shape, bites, grundy), Setbacks::default(), args, session)
}

/// It needs far more time and memory than the winning bites, so it goes first, to be refused first.
fn grundy_values(
    outline: &Shape,
    args: &Args,
    session: &Session,
) -> Result<Option<GrundyValues>, Failure> {
    let values = |control: &Control| GrundyValues::new(outline.clone(), control);
    args.grundy.then(|| watched("Grundy values", args, session, values)).transpose()
}

/// Confirms the answer if that is asked for, and prints it whatever else has failed.
fn conclude(
    mut answer: Answer,
    mut setbacks: Setbacks,
    args: &Args,
    session: &Session,
) -> Result<Verdict, Failure> {
    if args.confirm {
        let check = |control: &Control| confirm_bites(&answer.shape(), &answer.bites, control);
        let checked = watched("Confirming", args, session, check);
        setbacks.survive(checked.map(|agrees| answer.confirmed = Some(agrees)));
    }
    let verdict =
        if answer.confirmed == Some(false) { Verdict::CheckFailed } else { Verdict::Done };
    setbacks.conclude(session.json, &answer.to_string(), &answer, verdict)
}

fn watched<T>(
    label: &str,
    args: &Args,
    session: &Session,
    work: impl FnOnce(&Control) -> Result<T, ChompError>,
) -> Result<T, Failure> {
    let control = &session.control;
    progress::watch(label, Clock::Remaining, control, |_| work(control))
        .map_err(|error| unsolved(&args.subject, error))
}

fn refusal(text: &str, error: &ShapeError) -> Failure {
    match error {
        ShapeError::SideTooLong => too_large(text, error),
        _ => bad_subject(text, error),
    }
}

fn unsolved(text: &str, error: ChompError) -> Failure {
    match error {
        ChompError::Stopped(stopped) => stopped.into(),
        _ => too_large(text, error),
    }
}

fn bad_subject(text: &str, cause: impl Display) -> Failure {
    Failure::new(ErrorCode::BadInput, format_args!("{}: {cause}", escape::excerpt(text)))
}

fn too_large(text: &str, cause: impl Display) -> Failure {
    let text = escape::excerpt(text);
    Failure::new(ErrorCode::TooLarge, format_args!("{text}: {cause}; choose a smaller one"))
}

//! `bestplay heap`.

use std::num::ParseIntError;
use std::path::PathBuf;

use bestplay_exam::QuestionDraft;
use bestplay_service::heap::{HeapRequest, Overrides};
use bestplay_service::{Error, Input, Lang};

use crate::output::Status;
use crate::session::Session;

/// Solve a game of heaps: an exam task in Russian, a task file, or rules given as flags
#[derive(clap::Args)]
#[command(after_help = "\
Flags replace the same fields of FILE. With no rules at all, the game is +1, +3, *2 to at least 21.

Examples:
  bestplay heap statement.txt                      answer tasks 19-21 from their text
  bestplay heap -                                  paste the text, then Ctrl-D (Windows: Ctrl-Z)
  bestplay heap task.toml --explain 31 --svg 31.svg
  bestplay heap --start \"7,S\" --moves \"+1,*2\" --end \">=77\" --table
  bestplay heap --moves \"-2,-5,/3\" --end \"<=19\" --when \"second wins in 1\" --answer min
  bestplay heap statement.txt --save-python solution.py")]
pub struct Args {
    /// A statement in Russian or a task file; - reads standard input
    file: Option<PathBuf>,

    /// The moves, with commas between them, such as "+1, *2, /3 if x % 3 == 0"
    #[arg(long, allow_hyphen_values = true, help_heading = "Rules")]
    moves: Option<String>,
    /// When the game ends, such as ">=21" or "product >= 144"
    #[arg(long, value_name = "CONDITION", help_heading = "Rules")]
    end: Option<String>,
    /// One to three heaps, such as "7,S" [default: S]
    #[arg(long, value_name = "HEAPS", help_heading = "Rules")]
    start: Option<String>,
    /// The values of the unknowns, such as 1..69, "1<=S<=69" or "S>=20" [default: from 1]
    #[arg(long, allow_hyphen_values = true, help_heading = "Rules")]
    range: Option<String>,
    /// When the player who ends the game loses, such as ">112"
    #[arg(long, value_name = "CONDITION", help_heading = "Rules")]
    bust: Option<String>,
    /// What becomes of the player who ends the game [default: wins]
    #[arg(long, value_parser = ["wins", "loses"], ignore_case = true, help_heading = "Rules")]
    last_move: Option<String>,
    /// Whose last move may not be repeated
    #[arg(long, value_name = "WHOSE", value_parser = ["opponent", "own"], ignore_case = true, help_heading = "Rules")]
    no_repeat: Option<String>,

    /// Ask this in place of the task's questions, such as "second may win in 1"
    #[arg(long, value_name = "CONDITION", help_heading = "Question")]
    when: Option<String>,
    /// all, min, max, min-max, two-smallest or two-largest (up to five), count, sum or product
    /// [default: all]
    #[arg(long, value_name = "SELECTOR", requires = "when", help_heading = "Question")]
    answer: Option<String>,
    /// Select among the values of this formula, such as "K+S"
    #[arg(long, value_name = "FORMULA", requires = "when", help_heading = "Question")]
    of: Option<String>,
    /// Answer with the sum, product or difference of the selected values, or with the heaps of their
    /// start or after its first-move
    #[arg(long, value_name = "WHAT", requires = "when", help_heading = "Question")]
    then: Option<String>,
    /// ascending or descending [default: ascending]
    #[arg(long, requires = "when", help_heading = "Question")]
    order: Option<String>,
    /// A key to check, such as 31,34 or "31 34"
    #[arg(long, value_name = "KEY", value_parser = key, requires = "when", help_heading = "Question")]
    expect: Option<Key>,

    /// List every start with its winner, distance and winning moves
    #[arg(long, help_heading = "Output")]
    table: bool,
    /// Prove the result of one start, such as 10 or K=5,S=7
    #[arg(long, value_name = "S", allow_negative_numbers = true, help_heading = "Output")]
    explain: Option<String>,
    /// Draw the proof of --explain
    #[arg(long, value_name = "FILE", requires = "explain", help_heading = "Output")]
    svg: Option<PathBuf>,
    /// Print only a Python program that answers the questions
    #[arg(long, conflicts_with_all = ["table", "explain"], help_heading = "Output")]
    python: bool,
    /// Write that program to a file, in UTF-8 whatever the shell
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    save_python: Option<PathBuf>,
    /// Write the rules and questions, as far as they were understood, as a task file
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    save_task: Option<PathBuf>,
    /// en or ru [default: the statement's language, then the locale's]
    #[arg(long, help_heading = "Output")]
    lang: Option<Lang>,
}

/// A name of its own keeps clap from reading the list as a repeated flag.
type Key = Vec<i64>;

fn key(text: &str) -> Result<Key, ParseIntError> {
    text.split([',', ' ']).filter(|number| !number.is_empty()).map(str::parse).collect()
}

pub fn run(args: Args, session: &Session) -> Result<Status, Error> {
    let Args { moves, end, start, range, bust, last_move, no_repeat, .. } = args;
    let Args { answer, of, then, order, expect, .. } = args;
    let question = args.when.map(|when| QuestionDraft {
        when,
        answer,
        of,
        then,
        order,
        expect,
        ..Default::default()
    });
    let Args { file, table, explain, svg, python, save_python, save_task, lang, .. } = args;
    let request = HeapRequest {
        input: file.map(Input::File),
        overrides: Overrides { moves, end, start, range, bust, last_move, no_repeat, question },
        table,
        explain,
        svg,
        python,
        save_python,
        save_task,
        lang,
    };
    session.print(&request.run(&session.context())?)
}

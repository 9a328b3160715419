//! `bestplay tree`: backward induction on a payoff tree.

mod json;

use std::path::{Path, PathBuf};

use bestplay_engine::tree::{self, Equilibrium, Solution, SolveError, Tree};
use bestplay_text::{Lang, diagram, file, say};
use bestplay_trees::{Explanation, Format, Game, MAX_FILE_BYTES, Problem, limit_message};

use crate::commands::Verdict;
use crate::failure::{ErrorCode, Failure};
use crate::session::{Session, locale_language};
use crate::{files, output};

/// The most equilibria that `--all` lists, and the most nodes and payoffs that they may have
/// between them.
const MAX_LISTED: usize = 10_000;
const MAX_LISTED_SIZE: usize = 2_000_000;

/// Solve a payoff tree by backward induction, and explain the reasoning
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// An outline, a take-or-pass table in CSV or a Gambit .efg file; - reads standard input
    /// [default: the inheritance story]
    file: Option<PathBuf>,
    /// List the equilibria: up to 10,000, and fewer of a tree with over 200 nodes
    #[arg(long)]
    all: bool,
    /// Draw the tree with the chosen branches marked
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Write the tree in Gambit's format
    #[arg(long, value_name = "FILE")]
    export_efg: Option<PathBuf>,
    /// The language of the explanation, and of mistakes in FILE [default: that of the locale]
    #[arg(long, value_name = "en|ru")]
    lang: Option<Lang>,
}

const EXAMPLES: &str = "\
Examples:
  bestplay tree                             two brothers divide an inheritance
  bestplay tree homework.txt --svg tree.svg solve an outline and draw it
  bestplay tree game.efg --all --json       every equilibrium of a Gambit file

An outline has a line for each move, saying who moves next or what each player gets:
  players: Ann, Bob
  Ann
    left: Bob
      up: 3, 1
      down: 0, 0
    right: chance
      heads (1/2): 4, 0
      tails (1/2): 0, 4

A table has a row for each round. Passing leads to the next row, and the last must be taken:
  mover,Ann,Bob
  Ann,2,0
  Bob,1,3
  Ann,4,2";

pub fn run(args: Args, session: &Session) -> Result<Verdict, Failure> {
    files::check_outputs(args.file.as_deref(), &[&args.svg, &args.export_efg])?;
    let lang = args.lang.unwrap_or_else(locale_language);
    let game = args.file.as_deref().map_or_else(|| Ok(Game::default()), |path| read(path, lang))?;
    let tree = game.tree();
    if args.svg.is_some() && tree.nodes().len() > diagram::MAX_NODES {
        return Err(too_large_to_draw(tree, lang));
    }
    let solution = tree::solve(tree, &session.control).map_err(|error| unsolved(error, lang))?;
    let listed = args.all.then(|| list(tree, &solution)).transpose();
    let listed = listed.map_err(|error| unsolved(error, lang))?;
    let explanation = Explanation::new(&game, &solution, lang);

    if let Some(path) = &args.svg {
        files::write(
            path,
            explanation.diagram().map_err(|_| too_large_to_draw(tree, lang))?.svg(),
        )?;
    }
    if let Some(path) = &args.export_efg {
        file::write_with(path, |out| write!(out, "{}", game.efg()))?;
    }
    if session.json {
        output::json(&json::Solved::new(&game, &solution, listed.as_ref()))?;
    } else {
        output::line(text(explanation, listed.as_ref()))?;
    }
    Ok(Verdict::Done)
}

fn read(path: &Path, lang: Lang) -> Result<Game, Failure> {
    Game::read(&files::read(path, MAX_FILE_BYTES)?, Format::of_path(path)).map_err(|error| {
        let code = match error.problem {
            Problem::ImperfectInformation(..) => ErrorCode::ImperfectInformation,
            _ if error.is_too_large() => ErrorCode::TooLarge,
            _ => ErrorCode::BadInput,
        };
        Failure::new(code, format_args!("{}: {}", files::name(path), error.message(lang)))
    })
}

fn too_large_to_draw(tree: &Tree, lang: Lang) -> Failure {
    let (nodes, most) = (tree.nodes().len(), diagram::MAX_NODES);
    let message = say!(
        lang,
        "the tree has {nodes} nodes, and a drawing may have at most {most}; drop --svg",
        "вершин в дереве {nodes}, а на рисунке может быть не больше {most}; уберите --svg",
    );
    Failure::new(ErrorCode::TooLarge, message)
}

fn unsolved(error: SolveError, lang: Lang) -> Failure {
    match error {
        SolveError::Stopped(stopped) => stopped.into(),
        SolveError::Limit(limit) => Failure::new(ErrorCode::TooLarge, limit_message(limit, lang)),
        _ => Failure::new(ErrorCode::BadInput, error),
    }
}

/// The equilibria that `--all` shows.
struct Listed<'t> {
    equilibria: Vec<Equilibrium<'t>>,
    complete: bool,
}

fn list<'t>(tree: &Tree, solution: &Solution<'t>) -> Result<Listed<'t>, SolveError> {
    let size = tree.nodes().len() * tree.players().len().div_ceil(4);
    let most = (MAX_LISTED_SIZE / size).clamp(1, MAX_LISTED);
    let equilibria: Vec<_> = solution.equilibria().take(most).collect::<Result<_, _>>()?;
    let complete = *solution.count() == (equilibria.len() as i64).into();
    Ok(Listed { equilibria, complete })
}

fn text(explanation: Explanation, listed: Option<&Listed>) -> String {
    let mut sections = vec![explanation.report()];
    if let Some(Listed { equilibria, complete }) = listed {
        sections.extend((1..).zip(equilibria).map(|(number, it)| explanation.entry(number, it)));
        sections.extend((!complete).then(|| explanation.list_is_cut(equilibria.len())));
    }
    sections.join("\n\n")
}

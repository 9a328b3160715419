//! What a run measures. All of it is checked before any of it starts.

use bestplay_engine::chomp::{Board, survey_memory};
use bestplay_engine::{Control, Stopped};
use bestplay_harness::{ChompMatches, Results, Settings, measure_chomp, measure_heaps, play_chomp};
use bestplay_text::{ErrorCode, escape};

use super::guessing::Guessing;
use super::spread;
use super::step::{Measured, Step};
use super::tasks::{self, HeapTask};
use super::{BenchRequest, Kind};
use crate::selection::Selection;
use crate::steps::{Setbacks, Steps};
use crate::{Context, Error};

const DEFAULT_SOLVED_SIDE: u32 = 16;
const DEFAULT_PLAYED_SIDE: u32 = 10;

pub struct Work {
    selection: Selection,
    settings: Settings,
    pub guessing: Guessing,
    heaps: Vec<HeapTask>,
    chomp: Option<Boxes>,
}

struct Boxes {
    solved: Board,
    played: Board,
}

/// What a run measured.
pub struct Run {
    pub settings: Settings,
    pub results: Results,
    /// The Chomp boards that were solved but are too large to play on.
    pub skipped: Vec<Board>,
}

impl Work {
    pub fn new(request: &BenchRequest, context: &Context) -> Result<Self, Error> {
        let selection = Selection::new(&request.selection, context)?;
        let mut settings = selection.settings(Settings::default());
        settings.per_secret = request.per_secret;
        let named = [
            (
                Kind::Codes,
                selection.is_given() || request.sample.is_some(),
                "the choice of code games and strategies",
            ),
            (Kind::Heaps, !request.heaps.is_empty(), "--heap"),
            (Kind::Chomp, request.chomp.is_some(), "--chomp"),
        ];
        let anything_named = named.iter().any(|(_, is_named, _)| *is_named);
        let [codes, heaps, chomp] = named.map(|(kind, is_named, flag)| {
            let runs = if request.only.is_empty() {
                is_named || !anything_named
            } else {
                request.only.contains(&kind)
            };
            if is_named && !runs {
                context.note(format_args!("--only leaves {flag} unused"));
            }
            runs
        });
        let guessing = codes.then(|| Guessing::new(request, &selection, &settings, context));
        Ok(Self {
            guessing: guessing.transpose()?.unwrap_or_default(),
            heaps: if heaps { tasks::load(&request.heaps, context)? } else { Vec::new() },
            chomp: chomp.then(|| boxes(request.chomp.as_deref(), context.control)).transpose()?,
            selection,
            settings,
        })
    }

    pub fn steps(&self) -> Vec<Step<'_>> {
        let pairs = self.guessing.pairs.iter().map(Step::Guessing);
        let chomp =
            self.chomp.iter().flat_map(|it| [Step::Solve(it.solved), Step::Play(it.played)]);
        pairs.chain(self.heaps.iter().map(Step::Heap)).chain(chomp).collect()
    }

    pub fn measure(&self, step: &Step, context: &Context) -> Result<Measured, Error> {
        let (settings, control) = (&self.settings, context.control);
        let results = match *step {
            Step::Guessing(pair) => {
                self.guessing.measure(pair, &self.selection, settings, context)?
            }
            Step::Heap(HeapTask { name, game, starts }) => {
                measure_heaps(name, game, starts, settings, control)?
            }
            Step::Solve(within) => measure_chomp(within, control)?,
            Step::Play(within) => {
                let ChompMatches { results, skipped, .. } = play_chomp(within, settings, control)?;
                let skipped = skipped.iter().map(|board| (board.rows(), board.cols())).collect();
                return Ok(Measured { results, skipped });
            }
        };
        Ok(Measured { results, skipped: Vec::new() })
    }

    /// Takes every step, here or on the context's executor.
    pub fn run(
        &self,
        request: &BenchRequest,
        earlier: &Results,
        context: &Context,
    ) -> Result<(Run, Setbacks), Error> {
        let planned = self.steps();
        let mut steps = Steps::new(planned.len(), context);
        steps.keeps_work = self.guessing.sample.is_some();
        let spread = context.executor.map(|it| spread::measure(it, request, self, context));
        let mut spread = spread.transpose()?;
        let mut run =
            Run { settings: self.settings, results: Results::default(), skipped: Vec::new() };
        for (index, step) in planned.iter().enumerate() {
            let measured = match &mut spread {
                Some(results) => {
                    steps.accept(results[index].take().unwrap_or(Err(Stopped::Cancelled.into())))
                }
                None => steps.take(step.pace(), step, |_| self.measure(step, context)),
            };
            let Measured { mut results, skipped } = measured?.unwrap_or_default();
            self.guessing.judge_sample(&mut results, earlier, &mut steps);
            run.results.merge(results);
            run.skipped.extend(skipped.into_iter().flat_map(|(rows, cols)| Board::new(rows, cols)));
        }
        Ok((run, steps.setbacks))
    }
}

fn boxes(asked: Option<&str>, control: &Control) -> Result<Boxes, Error> {
    let parse = |text: &str| {
        text.parse::<Board>().map_err(|error| {
            Error::usage(format_args!("--chomp {}: {error}", escape::excerpt(text)))
        })
    };
    let asked = asked.map(parse).transpose()?;
    let or_square = |side| asked.unwrap_or(Board::new(side, side).expect("a legal board"));
    let (solved, played) = (or_square(DEFAULT_SOLVED_SIDE), or_square(DEFAULT_PLAYED_SIDE));
    let refusal = |code, cause: &dyn std::fmt::Display| {
        Error::caused(code, format_args!("Chomp {solved}: {cause}; choose a smaller --chomp"))
    };
    let needed = survey_memory(solved).map_err(|error| refusal(ErrorCode::TooLarge, &error))?;
    control.require_memory(needed).map_err(|error| refusal(ErrorCode::OverBudget, &error))?;
    Ok(Boxes { solved, played })
}

//! What a run measures. All of it is checked before any of it starts.

use bestplay_engine::Control;
use bestplay_engine::chomp::{Board, survey_memory};
use bestplay_harness::{Results, Settings, measure_chomp, measure_heaps, play_chomp};
use bestplay_text::{ErrorCode, escape};

use super::guessing::Guessing;
use super::tasks::{self, HeapTask};
use super::{BenchRequest, Kind};
use crate::selection::Selection;
use crate::steps::Steps;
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

    pub fn steps(&self) -> usize {
        self.guessing.pairs.len() + self.heaps.len() + self.chomp.as_ref().map_or(0, |_| 2)
    }

    pub fn run(self, earlier: &Results, steps: &mut Steps) -> Result<Run, Error> {
        let settings = &self.settings;
        let results = self.guessing.run(&self.selection, settings, earlier, steps)?;
        let mut run = Run { settings: *settings, results, skipped: Vec::new() };
        let mut keep = |results: Option<Results>| run.results.merge(results.unwrap_or_default());
        for HeapTask { name, game, starts } in &self.heaps {
            keep(steps.take(name, |control| measure_heaps(name, game, starts, settings, control))?);
        }
        if let Some(Boxes { solved, played }) = self.chomp {
            keep(steps.take(format_args!("Chomp to {solved}"), |it| measure_chomp(solved, it))?);
            let label = format!("Chomp matches to {played}");
            let matches =
                steps.take(label, |it| play_chomp(played, settings, it))?.unwrap_or_default();
            keep(Some(matches.results));
            run.skipped = matches.skipped;
        }
        Ok(run)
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

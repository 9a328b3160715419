//! Charts of results. Each is laid out once, as marks on a [`Canvas`], and those marks are
//! drawn as SVG or as PNG.

mod axes;
mod canvas;
mod census;
mod chomp;
mod distribution;
mod font;
mod heaps;
mod labels;
mod losses;
mod means;
mod palette;
#[cfg(feature = "native")]
mod png;
mod samples;
mod sizes;
mod speed;
mod svg;
mod win_rates;

use std::collections::HashSet;

use self::canvas::Canvas;
#[cfg(feature = "native")]
pub(crate) use self::font::lacking_letters;
use crate::{Lang, Results};

/// A chart, ready to be drawn. It needs no system fonts.
///
/// ```
/// use bestplay_engine::Control;
/// use bestplay_harness::{Chart, Lang, Settings, measure_guesser};
/// use bestplay_strategies::guessers::Strategy;
///
/// let (guesser, rules) = (Strategy::Entropy.guesser(), "bulls:3x6".parse()?);
/// let results = measure_guesser(&*guesser, &rules, &Settings::default(), &Control::new())?;
/// let chart = Chart::distribution(&results, "bulls:3x6", Lang::Ru).unwrap();
/// assert!(chart.svg().contains("Число ходов"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Chart {
    name: String,
    subject: Subject,
    canvas: Canvas,
}

/// What a chart is about, which decides its place in the report.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    CodeGame(String),
    Sample(String),
    Sizes,
    Heaps,
    Chomp,
    Players,
    Speed,
}

impl Chart {
    /// Every chart that there are rows for, in English, each with a name of its own.
    pub fn all(results: &Results) -> Vec<Self> {
        let mut charts = Vec::new();
        for game in results.code_games() {
            charts.extend(Self::mean_guesses(results, game, Lang::En));
            charts.extend(Self::distribution(results, game, Lang::En));
            charts.extend(Self::solved_within(results, game, Lang::En));
            charts.extend(speed::guessers(results, game));
        }
        charts.extend(sizes::all(results));
        charts.extend(results.sampled_games().filter_map(|game| Self::sample(results, game)));
        charts.extend(results.heap_games().map(heaps::outcomes));
        charts.extend(chomp::bites(&results.chomp));
        charts.extend(win_rates::pairs(results));
        charts.extend(speed::chomp(results));

        let mut taken = HashSet::new();
        for chart in &mut charts {
            while !taken.insert(chart.name.clone()) {
                chart.name.push('_');
            }
        }
        charts
    }

    /// The mean number of guesses of each strategy that played `game`, with error bars and the
    /// distance from the optimum.
    pub fn mean_guesses(results: &Results, game: &str, lang: Lang) -> Option<Self> {
        means::chart(results, game, lang)
    }

    /// The share of games that took each number of guesses, for each strategy that played `game`.
    pub fn distribution(results: &Results, game: &str, lang: Lang) -> Option<Self> {
        distribution::bars(results, game, lang)
    }

    /// The share of games won within n guesses, for each strategy that played `game`.
    pub fn solved_within(results: &Results, game: &str, lang: Lang) -> Option<Self> {
        distribution::cumulative(results, game, lang)
    }

    /// The mean of each strategy's sample of `game`, with its interval and the share solved.
    pub fn sample(results: &Results, game: &str) -> Option<Self> {
        samples::chart(results, game)
    }

    /// A file name without its extension, such as `mean-guesses-bulls-4x10`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The heading of the chart, as plain text.
    pub fn title(&self) -> &str {
        &self.canvas.title
    }

    /// The chart as an SVG document, 960 pixels wide.
    pub fn svg(&self) -> String {
        svg::draw(&self.canvas)
    }

    /// The chart as a PNG file, 1920 pixels wide.
    #[cfg(feature = "native")]
    pub fn png(&self) -> Vec<u8> {
        png::draw(&self.canvas)
    }

    pub(crate) fn subject(&self) -> &Subject {
        &self.subject
    }

    fn new(name: &str, subject: Subject, canvas: Canvas) -> Self {
        const MAX_NAME_CHARS: usize = 60;
        let safe = |c: char| if c.is_alphanumeric() { c } else { '-' };
        let name = name.to_lowercase().chars().map(safe).take(MAX_NAME_CHARS).collect();
        Self { name, subject, canvas }
    }
}

//! Where a strategy loses guesses against the optimum.

use std::fmt;
use std::path::PathBuf;

use bestplay_engine::guessing::Game;
use bestplay_harness::Chart;
use bestplay_strategies::policies::{Loss, Review};
use bestplay_text::escape;
use serde::{Deserialize, Serialize};

use super::choice;
use super::contender::Contender;
use crate::steps::Setbacks;
use crate::{Context, Error, Pace, Reply, SelectionRequest, files, reply};

/// The rows of the table, when the request does not say.
const SHOWN: usize = 10;

/// Asks where a strategy could do better.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ReviewRequest {
    /// One game and one strategy.
    pub selection: SelectionRequest,
    /// How many losses to list, if not all.
    pub top: Option<usize>,
    /// Whether to review against the optimum even where proving it takes long.
    pub exact: bool,
    /// Where to draw the loss by turn, as PNG if the name ends so and otherwise as SVG.
    pub chart: Option<PathBuf>,
}

/// The losses, which add up to `total_guesses` less `against_total`.
#[derive(Serialize)]
pub struct StrategyReview {
    game: String,
    strategy: String,
    total_guesses: u64,
    /// `None` where the review is against `smart`.
    optimum: Option<u64>,
    against: String,
    against_total: u64,
    lost_by_turn: Vec<i64>,
    /// How many positions have a loss, listed or not.
    positions: usize,
    losses: Vec<LostAt>,
    #[serde(flatten)]
    setbacks: Setbacks,
    #[serde(skip)]
    shown: usize,
}

#[derive(Serialize)]
struct LostAt {
    turns: Vec<String>,
    candidates: usize,
    guess: String,
    best_guess: String,
    lost: i64,
}

impl ReviewRequest {
    /// Plays every secret, and searches every position on the way.
    pub fn run(self, context: &Context) -> Result<StrategyReview, Error> {
        files::check_outputs(None, &[&self.chart])?;
        let contender = Contender::named(&self.selection, context)?;
        let (start, tree) = (&contender.position, contender.play(context)?);
        let game = start.game();
        let is_exact = self.exact || choice::has_practical_optimum(game);
        let (solver, against) = choice::judge(game, is_exact, context.control)?;
        let review = context
            .stage("reviewing", Pace::Uneven, |it| Review::new(&tree, start, &solver, it))?;
        let listed = review.losses.iter().take(self.top.unwrap_or(usize::MAX));
        let mut reply = StrategyReview {
            game: game.to_string(),
            strategy: contender.policy.name(),
            total_guesses: tree.total_guesses(),
            optimum: is_exact.then_some(review.reference),
            against: against.to_string(),
            against_total: review.reference,
            lost_by_turn: by_turn(&review.losses),
            positions: review.losses.len(),
            losses: listed.map(|loss| LostAt::new(game, loss)).collect(),
            setbacks: Setbacks::default(),
            shown: self.top.unwrap_or(SHOWN),
        };
        let (chart, kind) = (reply.chart(), self.chart.as_ref().and_then(|path| path.extension()));
        let is_png = kind.is_some_and(|kind| kind.eq_ignore_ascii_case("png"));
        reply
            .setbacks
            .save(&self.chart, || Some(if is_png { chart.png() } else { chart.svg().into() }));
        Ok(reply)
    }
}

fn by_turn(losses: &[Loss]) -> Vec<i64> {
    let mut sums = vec![0; losses.iter().map(|loss| loss.steps.len() + 1).max().unwrap_or(0)];
    losses.iter().for_each(|loss| sums[loss.steps.len()] += loss.lost);
    sums
}

impl LostAt {
    fn new(game: &Game, loss: &Loss) -> Self {
        Self {
            turns: loss.steps.iter().map(|&step| game.step_text(step)).collect(),
            candidates: loss.candidates,
            guess: game.guess_text(loss.guess),
            best_guess: game.guess_text(loss.best_guess),
            lost: loss.lost,
        }
    }

    fn cells(&self) -> Vec<String> {
        let after =
            if self.turns.is_empty() { "(the opening)".into() } else { self.turns.join(" ") };
        let Self { candidates, guess, best_guess, lost, .. } = self;
        vec![lost.to_string(), after, candidates.to_string(), guess.clone(), best_guess.clone()]
    }
}

impl StrategyReview {
    fn chart(&self) -> Chart {
        Chart::loss_by_turn(&self.game, &self.strategy, &self.against, &self.lost_by_turn)
    }
}

impl Reply for StrategyReview {
    fn errors(&self) -> &[Error] {
        &self.setbacks.0
    }

    fn svg(&self) -> Option<String> {
        Some(self.chart().svg())
    }
}

impl fmt::Display for StrategyReview {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { game, total_guesses: total, against, against_total: least, positions, .. } =
            self;
        let (strategy, lost) = (escape::line(&self.strategy), *total as i64 - *least as i64);
        write!(f, "{strategy} on {game} takes {total} guesses, and ")?;
        match self.optimum {
            Some(_) => write!(f, "the optimum {least}: it loses {lost}."),
            None => write!(
                f,
                "{against} {least}: it loses {lost}.\n\
                 That is not the optimum, which may take very long here; --exact proves it."
            ),
        }?;
        if *positions == 0 {
            return Ok(());
        }
        let turn = |(turn, lost): (u32, &i64)| format!("{lost} at turn {turn}");
        let turns = (1..).zip(&self.lost_by_turn).filter(|(_, lost)| **lost != 0).map(turn);
        let shown = &self.losses[..self.shown.min(self.losses.len())];
        let header = ["Lost", "After", "Candidates", "It guesses", "Better"];
        let table = reply::table(&header, shown.iter().map(LostAt::cells));
        write!(f, "\nLost: {}.\n\n{table}", Vec::from_iter(turns).join(", "))?;
        if shown.len() < *positions {
            let rest = lost - shown.iter().map(|loss| loss.lost).sum::<i64>();
            write!(
                f,
                "\nOther positions: {}, which lose {rest} in all; --top N lists more.",
                positions - shown.len()
            )?;
        }
        Ok(())
    }
}

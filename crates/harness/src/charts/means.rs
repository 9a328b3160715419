//! The mean number of guesses of each strategy, as dots measured from the optimum.

use super::axes::{Scale, decimal};
use super::canvas::{Align, BELOW_HEADING, Canvas, LABEL, Lettering, MARGIN, NOTE, WIDTH};
use super::palette::{GRID, INK, Symbol, tint};
use super::{Chart, Lang, Subject, labels};
use crate::{Results, Standing};

pub const PITCH: f64 = 38.0;
const COLUMN: f64 = 104.0;

/// More strategies than this would make a picture too tall to take in.
pub const MAX_STRATEGIES: usize = 40;

/// The best strategies of a game, each with its symbol.
pub fn series<'a>(results: &'a Results, game: &str) -> Option<Vec<(Standing<'a>, Symbol)>> {
    let mut ranking = results.ranking(game);
    ranking.truncate(MAX_STRATEGIES);
    let names = || ranking.iter().map(|standing| &*standing.row.strategy);
    let symbols = names().map(|name| Symbol::of_strategy(name, names()));
    (!ranking.is_empty()).then(|| ranking.iter().copied().zip(symbols).collect())
}

pub fn chart(results: &Results, game: &str, lang: Lang) -> Option<Chart> {
    let series = series(results, game)?;
    let best = series[0].0;
    let optimum = best.above_optimum.map(|excess| best.mean - excess);
    let title = lang.pick("Mean guesses on", "Среднее число ходов:");
    let mut canvas =
        Canvas::new(&format!("{title} {}", labels::game(game, lang)), &subtitle(&series, lang));

    let (top, right) = (BELOW_HEADING + 22.0, WIDTH - MARGIN);
    let mean_column = if optimum.is_some() { right - COLUMN } else { right };
    let names: Vec<_> =
        series.iter().map(|(it, _)| labels::strategy(&it.row.strategy, lang)).collect();
    let strategy = lang.pick("Strategy", "Стратегия");
    let plot = canvas.rows(&names, top, PITCH, mean_column - 84.0, strategy);
    let scale =
        Scale::around(series.iter().flat_map(|(it, _)| interval(it)), (plot.left, plot.right));
    let ticks = scale.ticks(9, lang);
    canvas.x_grid(plot, &ticks);
    canvas.x_axis(plot, &ticks, lang.pick("Mean number of guesses", "Среднее число ходов"));

    let (heading, figure) = (NOTE.aligned(Align::Right), LABEL.aligned(Align::Right));
    canvas.text((mean_column, top - 12.0), lang.pick("mean", "среднее"), heading);
    if let Some(x) = optimum.map(|mean| scale.at(mean)) {
        canvas.text((right, top - 12.0), lang.pick("vs optimum", "к оптимуму"), heading);
        canvas.text((x, top - 12.0), lang.pick("optimum", "оптимум"), NOTE.aligned(Align::Centre));
        canvas.line((x, top), (x, plot.bottom), 1.0, INK);
    }
    for ((standing, symbol), row) in series.iter().zip(0..) {
        let (x, y) = (scale.at(standing.mean), top + PITCH * (f64::from(row) + 0.5));
        match optimum {
            Some(mean) => canvas.line((scale.at(mean), y), (x, y), 4.0, tint(symbol.colour, 0.4)),
            None => canvas.line((plot.left, y), (x, y), 1.0, GRID),
        }
        canvas.point((x, y), 6.5, *symbol);
        if standing.row.std_error.is_some() {
            let [low, high] = interval(standing).map(|mean| scale.at(mean));
            canvas.error_bar(low, high, y);
        }
        let lettering = Lettering { bold: standing.rank == 1, ..figure };
        canvas.text((mean_column, y), decimal(standing.mean, 4, lang), lettering);
        if let Some(distance) = standing.distance_from_optimum() {
            canvas.text((right, y), distance.replace('.', lang.pick(".", ",")), figure);
        }
    }
    Some(Chart::new(&format!("mean-guesses-{game}"), Subject::CodeGame(game.into()), canvas))
}

fn interval(standing: &Standing) -> [f64; 2] {
    standing.row.interval().unwrap_or([standing.mean; 2])
}

fn subtitle(series: &[(Standing, Symbol)], lang: Lang) -> String {
    let secrets = series[0].0.row.secrets;
    let lead = lang.pick(
        format!("Against all {secrets} secrets; fewer is better."),
        format!("По всем загаданным числам ({secrets}); чем меньше, тем лучше."),
    );
    if series.iter().all(|(standing, _)| standing.row.std_error.is_none()) {
        return lead;
    }
    let bars = lang.pick(
        "Error bars are 95% intervals, from the spread between repeats.",
        "Усы: 95%-й доверительный интервал.",
    );
    format!("{lead} {bars}")
}

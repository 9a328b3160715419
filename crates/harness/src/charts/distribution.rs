//! How many guesses the games took: a histogram for each strategy, and the running totals.

use super::axes::{Scale, decimal};
use super::canvas::{Align, Area, BELOW_HEADING, Canvas, Lettering, MARGIN, NOTE, WIDTH};
use super::palette::{AXIS, GRID, INK, Symbol};
use super::{Chart, Lang, Subject, labels, means};
use crate::Results;

const FIGURE: Lettering = Lettering { colour: INK, ..NOTE };
const NAME_ROOM: f64 = 200.0;

/// One strategy's games.
struct Series {
    name: String,
    symbol: Symbol,
    /// The percentage that took 1, 2, ... guesses.
    shares: Vec<f64>,
}

impl Series {
    /// Each number of guesses, with the percentage of games that took no more.
    fn solved(&self) -> impl Iterator<Item = (f64, f64)> {
        self.shares.iter().zip(1..).scan(0.0, |solved, (share, guesses)| {
            *solved += share;
            Some((f64::from(guesses), *solved))
        })
    }
}

pub fn bars(results: &Results, game: &str, lang: Lang) -> Option<Chart> {
    const PITCH: f64 = 56.0;
    const TALLEST_BAR: f64 = 36.0;
    let series = series(results, game, lang)?;
    let title = lang.pick("Distribution of guesses on", "Распределение числа ходов:");
    let subtitle = lang.pick(
        "The share of games that took exactly this many guesses. All rows have the same scale.",
        "Доля партий, занявших ровно столько ходов. Масштаб во всех строках один.",
    );
    let mut canvas = Canvas::new(&format!("{title} {}", labels::game(game, lang)), subtitle);
    let names: Vec<_> = series.iter().map(|series| &series.name).collect();
    let strategy = lang.pick("Strategy", "Стратегия");
    let plot = canvas.rows(&names, BELOW_HEADING, PITCH, WIDTH - MARGIN, strategy);
    let scale = guesses_scale(&series, plot);
    let column = scale.at(1.0) - scale.at(0.0);
    let peak = series.iter().flat_map(|series| &series.shares).copied().fold(0.0, f64::max);
    let figure = Lettering { size: 11.5, ..NOTE }.aligned(Align::Centre);
    for (series, row) in series.iter().zip(1..) {
        let bottom = plot.top + PITCH * f64::from(row);
        canvas.line((plot.left, bottom), (plot.right, bottom), 1.0, AXIS);
        for (&share, guesses) in series.shares.iter().zip(1..).filter(|(share, _)| **share > 0.0) {
            let (x, top) =
                (scale.at(guesses.into()), bottom - (TALLEST_BAR * share / peak).max(1.5));
            let (left, right) = (x - 0.42 * column, x + 0.42 * column);
            canvas.rectangle(Area { left, top, right, bottom }, series.symbol.colour);
            let places = if share < 0.1 { 1.0 - share.log10().ceil() } else { 1.0 };
            let label = format!("{}%", decimal(share, places as usize, lang));
            if figure.width(&label) < column {
                canvas.text((x, top - 8.0), label, figure);
            }
        }
    }
    let ticks = scale.whole_ticks(30.0, |guesses| guesses.to_string());
    canvas.x_axis(plot, &ticks, lang.pick("Number of guesses", "Число ходов"));
    Some(Chart::new(&format!("distribution-{game}"), Subject::CodeGame(game.into()), canvas))
}

pub fn cumulative(results: &Results, game: &str, lang: Lang) -> Option<Chart> {
    let series = series(results, game, lang)?;
    let title = lang.pick("Share solved within n guesses on", "Отгадано за n ходов:");
    let subtitle = lang.pick(
        "Higher is better. Each line ends at that strategy's worst case.",
        "Чем выше, тем лучше. Линия кончается на худшем для стратегии случае.",
    );
    let mut canvas = Canvas::new(&format!("{title} {}", labels::game(game, lang)), subtitle);
    let names = series.iter().map(|series| FIGURE.width(&FIGURE.fit(&series.name, NAME_ROOM)));
    let (left, top) = (MARGIN + 26.0 + names.fold(50.0, f64::max), BELOW_HEADING + 8.0);
    let plot = Area { left, top, right: WIDTH - MARGIN, bottom: top + 320.0 };
    let x = guesses_scale(&series, plot);
    let y = Scale::new((0.0, 100.0), (plot.bottom, plot.top));
    let shares = y.whole_ticks(60.0, |percent| format!("{percent}%"));
    canvas.y_axis(plot, &shares, lang.pick("Games solved", "Доля партий"));
    let guesses = x.whole_ticks(30.0, |guesses| guesses.to_string());
    canvas.x_axis(plot, &guesses, lang.pick("Number of guesses, n", "Число ходов, n"));
    // The best strategy is drawn last, on top.
    for series in series.iter().rev() {
        let points: Vec<_> = series.solved().map(|(n, share)| (x.at(n), y.at(share))).collect();
        for pair in points.windows(2) {
            canvas.line(pair[0], pair[1], 1.6, series.symbol.colour);
        }
        for point in points {
            canvas.point(point, 4.0, series.symbol);
        }
    }
    legend_with_figures(&mut canvas, &series, x, plot.bottom + 78.0, lang);
    Some(Chart::new(&format!("solved-within-{game}"), Subject::CodeGame(game.into()), canvas))
}

/// The lines of good strategies nearly coincide, so the legend also gives their values.
fn legend_with_figures(canvas: &mut Canvas, series: &[Series], x: Scale, top: f64, lang: Lang) {
    const PITCH: f64 = 23.0;
    let has_room = FIGURE.width(">99.9%") < x.at(1.0) - x.at(0.0);
    for (series, row) in series.iter().zip(0..) {
        let y = top + PITCH * f64::from(row);
        canvas.line((MARGIN, y - PITCH / 2.0), (WIDTH - MARGIN, y - PITCH / 2.0), 1.0, GRID);
        canvas.point((MARGIN + 7.0, y), 5.0, series.symbol);
        canvas.text((MARGIN + 20.0, y), FIGURE.fit(&series.name, NAME_ROOM), FIGURE);
        for (n, share) in series.solved().filter(|_| has_room) {
            let is_last = n == series.shares.len() as f64;
            // Rounding must not turn "a few" into none, or "nearly all" into all.
            let figure = match share {
                _ if is_last => "100".to_owned(),
                99.95.. => format!(">{}", decimal(99.9, 1, lang)),
                ..0.05 if share > 0.0 => format!("<{}", decimal(0.1, 1, lang)),
                _ => decimal(share, 1, lang),
            };
            let lettering = Lettering { bold: is_last, ..FIGURE }.aligned(Align::Right);
            canvas.text((x.at(n) + 20.0, y), figure + "%", lettering);
        }
    }
}

fn series(results: &Results, game: &str, lang: Lang) -> Option<Vec<Series>> {
    let mut all = Vec::new();
    for (standing, symbol) in means::series(results, game)? {
        let name = &*standing.row.strategy;
        let rows = results.histogram.iter().filter(|row| row.game == game && row.strategy == name);
        let rows = rows.filter(|row| row.games > 0 && row.guesses > 0);
        let games: f64 = rows.clone().map(|row| row.games as f64).sum();
        let mut shares = vec![0.0; rows.clone().map(|row| row.guesses).max().unwrap_or(0) as usize];
        for row in rows {
            shares[row.guesses as usize - 1] = 100.0 * row.games as f64 / games;
        }
        let name = labels::strategy(name, lang);
        all.extend((!shares.is_empty()).then_some(Series { name, symbol, shares }));
    }
    (!all.is_empty()).then_some(all)
}

fn guesses_scale(series: &[Series], plot: Area) -> Scale {
    let worst = series.iter().map(|series| series.shares.len()).max().unwrap_or(1);
    Scale::new((0.5, worst as f64 + 0.5), (plot.left, plot.right))
}

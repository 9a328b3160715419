//! The samples of one game: each mean with its interval, and beside it the share that was solved.

use super::axes::{Scale, decimal};
use super::canvas::{Align, BELOW_HEADING, Canvas, LABEL, Lettering, MARGIN, NOTE, WIDTH};
use super::means::{MAX_STRATEGIES, PITCH};
use super::palette::{INK, Symbol, VERMILION};
use super::{Chart, Lang, Subject};
use crate::{Results, SampleRow};

pub fn chart(results: &Results, game: &str) -> Option<Chart> {
    let mut rows = results.sample_ranking(game);
    rows.truncate(MAX_STRATEGIES);
    rows.first()?;
    let mut canvas = Canvas::new(
        &format!("Mean guesses on a sample of {game}"),
        "Over the games that each strategy solved; fewer is better. Error bars are 95% intervals.",
    );
    let (top, right) = (BELOW_HEADING + 22.0, WIDTH - MARGIN);
    let columns = [right - 160.0, right - 76.0, right];
    let names: Vec<_> = rows.iter().map(|row| &*row.strategy).collect();
    let plot = canvas.rows(&names, top, PITCH, columns[0] - 74.0, "Strategy");
    let figures = |row: &&SampleRow| [row.mean_low, row.mean, row.mean_high];
    let mut means: Vec<_> = rows.iter().flat_map(figures).flatten().collect();
    means.extend(means.is_empty().then_some(1.0));
    let scale = Scale::around(means, (plot.left, plot.right));
    let ticks = scale.ticks(8, Lang::En);
    canvas.x_grid(plot, &ticks);
    canvas.x_axis(plot, &ticks, "Mean number of guesses");
    for (x, heading) in columns.into_iter().zip(["mean", "solved", "games"]) {
        canvas.text((x, top - 12.0), heading, NOTE.aligned(Align::Right));
    }

    let figure = LABEL.aligned(Align::Right);
    for (row, place) in rows.iter().zip(0..) {
        let y = top + PITCH * (f64::from(place) + 0.5);
        if let Some((low, high)) = row.mean_low.zip(row.mean_high) {
            canvas.error_bar(scale.at(low), scale.at(high), y);
        }
        if let Some(mean) = row.mean {
            canvas.point(
                (scale.at(mean), y),
                6.5,
                Symbol::of_strategy(&row.strategy, names.iter().copied()),
            );
        }
        let mean = row.mean.map_or("–".to_owned(), |mean| decimal(mean, 3, Lang::En));
        canvas.text((columns[0], y), mean, figure);
        // A mean over few solved games flatters its strategy.
        let falls_short = row.solved < row.sample;
        let colour = if falls_short { VERMILION } else { INK };
        canvas.text(
            (columns[1], y),
            row.share_solved(),
            Lettering { bold: falls_short, colour, ..figure },
        );
        canvas.text((columns[2], y), row.sample.to_string(), figure);
    }
    Some(Chart::new(&format!("sample-{game}"), Subject::Sample(game.into()), canvas))
}

//! The guesses that a strategy loses at each turn, as bars.

use super::axes::Scale;
use super::canvas::{Area, BELOW_HEADING, Canvas, LABEL, MARGIN, WIDTH};
use super::palette::{INK, Symbol};
use super::{Chart, Subject};

const PITCH: f64 = 38.0;
/// Room for a figure beyond the end of the longest bar.
const FIGURE_ROOM: f64 = 72.0;

impl Chart {
    /// The guesses that `strategy` loses to `against` at turns 1, 2 and so on, over all secrets.
    pub fn loss_by_turn(game: &str, strategy: &str, against: &str, losses: &[i64]) -> Self {
        let total: i64 = losses.iter().sum();
        let mut canvas = Canvas::new(
            &format!("Where {strategy} loses guesses on {game}"),
            &format!("Against {against}, over all secrets: {total} in all."),
        );
        let losses = if losses.is_empty() { &[0] } else { losses };
        let turns = Vec::from_iter((1..=losses.len()).map(|turn| turn.to_string()));
        let plot = canvas.rows(&turns, BELOW_HEADING, PITCH, WIDTH - MARGIN - FIGURE_ROOM, "Turn");
        let (least, most) = losses.iter().fold((0, 1), |(a, b), &lost| (lost.min(a), lost.max(b)));
        let scale = Scale::new((least as f64, most as f64), (plot.left, plot.right));
        let ticks = scale.whole_ticks(70.0, |lost| lost.to_string());
        canvas.x_grid(plot, &ticks);
        canvas.x_axis(plot, &ticks, "Guesses lost");
        let (zero, colour) =
            (scale.at(0.0), Symbol::of_strategy(strategy, [strategy].into_iter()).colour);
        for (&lost, row) in losses.iter().zip(0..) {
            let (x, y) = (scale.at(lost as f64), plot.top + PITCH * (f64::from(row) + 0.5));
            let (left, right) = (zero.min(x), zero.max(x));
            canvas.rectangle(Area { left, top: y - 12.0, right, bottom: y + 12.0 }, colour);
            canvas.text((right + 8.0, y), lost.to_string(), LABEL);
        }
        canvas.line((zero, plot.top), (zero, plot.bottom), 1.0, INK);
        Self::new(&format!("losses-{strategy}-{game}"), Subject::CodeGame(game.into()), canvas)
    }
}

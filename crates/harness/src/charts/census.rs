//! The Chomp census: how far each number of rows was searched, and the boards found there.

use bestplay_engine::chomp::Board;
use bestplay_strategies::policies::Marker;

use super::axes::Scale;
use super::canvas::{Align, Area, Canvas, MARGIN, NOTE, WIDTH};
use super::palette::{AXIS, BLUE, INK, Symbol, VERMILION, tint};
use super::{Chart, Subject};
use crate::ChompRow;

/// The height of a row of the chart, and of the bar in it.
const PITCH: f64 = 26.0;
const BAR: f64 = 18.0;

impl Chart {
    /// The Chomp boards with several winning openings, by rows and columns, over the boxes that
    /// were `searched` and those `published` before. Each box is drawn at its own number of rows,
    /// from the square on. `None` if nothing was searched.
    ///
    /// For the `census_chart` example only; it is no part of the stable API.
    #[doc(hidden)]
    pub fn chomp_census(
        boards: &[ChompRow],
        searched: &[Board],
        published: &[Board],
    ) -> Option<Self> {
        let heights = searched.iter().map(|board| board.rows());
        let (fewest, most) = (f64::from(heights.clone().min()?), f64::from(heights.max()?));
        let widest = searched.iter().map(|board| board.cols()).max()?;

        let mut canvas = Canvas::new(
            "Chomp: the boards with more than one winning first bite",
            "Every other board within a bar has exactly one. The number is the widest board searched.",
        );
        let (old, new) = (tint(AXIS, 0.5), tint(BLUE, 0.3));
        let marks = [
            (Symbol { colour: BLUE, shape: Marker::Circle }, "two winning bites"),
            (Symbol { colour: VERMILION, shape: Marker::Diamond }, "three"),
            (Symbol { colour: INK, shape: Marker::Triangle }, "four or more"),
        ];
        let mark = |board: &ChompRow| board.winning_moves.len().min(4).checked_sub(2);
        let marks_used = boards.iter().filter_map(mark).max().map_or(0, |last| last + 1);
        let bars = [(Symbol::square(old), "published before"), (Symbol::square(new), "new here")];
        let top = canvas.legend(marks[..marks_used].iter().copied().chain(bars));

        let bottom = top + PITCH * (most - fewest + 1.0);
        let plot = Area { left: MARGIN + 52.0, top, right: WIDTH - MARGIN - 40.0, bottom };
        let columns = ((0.9 * fewest).ln(), (f64::from(widest) + 0.5).ln());
        let scale = Scale::new(columns, (plot.left, plot.right));
        let x = |cols: f64| scale.at(cols.ln());
        let y = Scale::new((fewest - 0.5, most + 0.5), (plot.bottom, plot.top));
        let round = (0..6).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u32.pow(power)));
        let shown = round.filter(|&cols| f64::from(cols) >= fewest && cols <= widest);
        let ticks: Vec<_> = shown.map(|cols| (x(cols.into()), cols.to_string())).collect();
        canvas.x_grid(plot, &ticks);
        canvas.x_axis(plot, &ticks, "Columns of the board (log scale)");
        canvas.y_title(plot, "Rows of the board");

        let bar = |board: &Board| {
            let (rows, cols) = (f64::from(board.rows()), f64::from(board.cols()));
            let top = y.at(rows) - BAR / 2.0;
            Area { left: x(rows - 0.4), top, right: x(cols + 0.5), bottom: top + BAR }
        };
        for board in searched {
            let (area, y) = (bar(board), y.at(board.rows().into()));
            canvas.rectangle(area, new);
            canvas.text(
                (plot.left - 10.0, y),
                board.rows().to_string(),
                NOTE.aligned(Align::Right),
            );
            canvas.text((area.right + 8.0, y), board.cols().to_string(), NOTE);
        }
        published.iter().for_each(|board| canvas.rectangle(bar(board), old));
        // The rarer marks go on top.
        for (index, (symbol, _)) in (0..).zip(marks) {
            for board in boards.iter().filter(|board| mark(board) == Some(index)) {
                let at = (x(board.cols.into()), y.at(board.rows.into()));
                canvas.point(at, if index == 0 { 4.0 } else { 6.5 }, symbol);
            }
        }
        Some(Self::new("chomp-census", Subject::Chomp, canvas))
    }
}

//! The winning first bites of Chomp, as a grid of board sizes.

use super::axes::Scale;
use super::canvas::{Align, Area, Canvas, Lettering, MARGIN, NOTE, WIDTH};
use super::palette::{INK, ORANGE, PAPER, Symbol, heat, tint};
use super::{Chart, Subject};
use crate::ChompRow;

/// Beyond this many rows or columns, the cells would be too small for their text.
const MAX_SIDE: u32 = 22;

pub fn bites(boards: &[ChompRow]) -> Option<Chart> {
    let shown: Vec<_> = boards.iter().filter(|it| it.rows.max(it.cols) <= MAX_SIDE).collect();
    let rows = f64::from(shown.iter().map(|board| board.rows).max()?);
    let cols = f64::from(shown.iter().map(|board| board.cols).max()?);
    let mut subtitle = "Each cell gives the bite as row:column, with the poison at 1:1.".to_owned();
    if shown.len() < boards.len() {
        subtitle += " Larger boards are in chomp.csv.";
    }
    let mut canvas = Canvas::new("Chomp: the winning first bite on each board", &subtitle);
    let several = tint(ORANGE, 0.75);
    let top = canvas.legend([
        (Symbol::square(heat(0.1)), "the bite eats 10% of the board"),
        (Symbol::square(heat(0.5)), "50%"),
        (Symbol::square(heat(0.9)), "90%"),
        (Symbol::square(several), "more than one bite wins"),
    ]) - 6.0;
    let bottom = top + (34.0 * rows).max(150.0);
    let plot = Area { left: MARGIN + 52.0, top, right: WIDTH - MARGIN, bottom };
    let x = Scale::new((0.5, cols + 0.5), (plot.left, plot.right));
    let y = Scale::new((0.5, rows + 0.5), (plot.bottom, plot.top));
    canvas.x_axis(plot, &x.whole_ticks(1.0, |cols| cols.to_string()), "Columns of the board");
    canvas.y_title(plot, "Rows of the board");
    for (y, label) in y.whole_ticks(1.0, |rows| rows.to_string()) {
        canvas.text((plot.left - 10.0, y), label, NOTE.aligned(Align::Right));
    }

    let (width, height) = (x.at(1.0) - x.at(0.0), y.at(0.0) - y.at(1.0));
    for board in shown {
        let fill = match board.winning_moves[..] {
            [] => PAPER,
            [bite] => heat(share_eaten(board, bite)),
            _ => several,
        };
        let (x, y) = (x.at(board.cols.into()), y.at(board.rows.into()));
        canvas.rectangle(Area::around((x, y), width - 2.0, height - 2.0), fill);
        let mut lines: Vec<_> =
            board.winning_moves.iter().map(|(r, c)| format!("{r}:{c}")).collect();
        lines.extend(lines.is_empty().then(|| "none".to_owned()));
        let size = (28.0 / lines.len() as f64).min(width / 3.5).min(12.0).floor();
        let first = y - (size + 1.0) * (lines.len() - 1) as f64 / 2.0;
        for (line, index) in lines.iter().zip(0..) {
            let lettering = Lettering { size, colour: INK, ..NOTE }.aligned(Align::Centre);
            canvas.text((x, first + (size + 1.0) * f64::from(index)), line, lettering);
        }
    }
    Some(Chart::new("chomp-bites", Subject::Chomp, canvas))
}

fn share_eaten(board: &ChompRow, (row, col): (u32, u32)) -> f64 {
    let part = |side: u32, from: u32| (f64::from(side) - f64::from(from) + 1.0) / f64::from(side);
    part(board.rows, row) * part(board.cols, col)
}

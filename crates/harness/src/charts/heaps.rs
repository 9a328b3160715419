//! Who wins a heap game from each start, and how soon.

use super::axes::{Scale, Tick, round_step};
use super::canvas::{Area, Canvas, MARGIN, NOTE, WIDTH};
use super::palette::{BLUE, GREY, MUTED, Symbol, VERMILION};
use super::{Chart, Subject};
use crate::{HeapRow, Winner};

/// `rows` are those of one game, and there is at least one.
pub fn outcomes(rows: &[HeapRow]) -> Chart {
    let game = &rows[0].game;
    let mut canvas = Canvas::new(
        &format!("Who wins from each start of {game}"),
        "Under best play. The longer the bar, the more moves the winner needs.",
    );
    let mut legend = vec![
        (Symbol::square(BLUE), "the first player wins (up)"),
        (Symbol::square(VERMILION), "the second player wins (down)"),
    ];
    if rows.iter().any(|row| row.winner == Winner::Draw) {
        legend.push((Symbol::square(GREY), "a draw (on the line)"));
    }
    let top = canvas.legend(legend);
    let plot = Area { left: MARGIN + 56.0, top, right: WIDTH - MARGIN, bottom: top + 230.0 };
    let longest = |winner| {
        let won = rows.iter().filter(|row| row.winner == winner);
        f64::from(won.filter_map(|row| row.moves_to_win).fold(1, u32::max))
    };
    let range = (-longest(Winner::Second) - 0.4, longest(Winner::First) + 0.2);
    let y = Scale::new(range, (plot.bottom, plot.top));
    let x = Scale::new((-0.5, rows.len() as f64 - 0.5), (plot.left, plot.right));
    let pitch = x.at(1.0) - x.at(0.0);
    canvas.y_axis(plot, &y.whole_ticks(22.0, |moves| moves.abs().to_string()), "Moves to win");
    let title =
        if rows[0].start.starts_with('(') { "Heaps at the start" } else { "Heap at the start" };
    canvas.x_axis(plot, &start_ticks(rows, x, pitch), title);

    let (zero, reach) = (y.at(0.0), (0.4 * pitch).clamp(0.3, 24.0));
    for (index, row) in rows.iter().enumerate() {
        let moves = f64::from(row.moves_to_win.unwrap_or(0));
        let (top, bottom, colour) = match row.winner {
            Winner::First => (y.at(moves), zero, BLUE),
            Winner::Second => (zero, y.at(-moves).max(zero + 2.0), VERMILION),
            Winner::Draw => (zero - 5.0, zero + 5.0, GREY),
        };
        let (left, right) = (x.at(index as f64) - reach, x.at(index as f64) + reach);
        canvas.rectangle(Area { left, top, right, bottom }, colour);
    }
    canvas.line((plot.left, zero), (plot.right, zero), 1.0, MUTED);
    Chart::new(&format!("heap-{game}"), Subject::Heaps, canvas)
}

/// As many starts as there is room to name; round ones if the starts count upwards.
fn start_ticks(rows: &[HeapRow], x: Scale, pitch: f64) -> Vec<Tick> {
    let label = |row: &HeapRow| NOTE.fit(&row.start, 120.0);
    let longest = rows.iter().max_by_key(|row| row.start.len()).map(label).unwrap_or_default();
    let step = round_step((NOTE.width(&longest) + 20.0) / pitch) as usize;
    let is_round = |row: &HeapRow| {
        let last_heap = row.start.trim_end_matches(')').rsplit('/').next();
        last_heap
            .and_then(|heap| heap.parse().ok())
            .is_some_and(|heap: usize| heap.is_multiple_of(step))
    };
    let first = rows.iter().take(step).position(is_round).unwrap_or(0);
    let named = rows.iter().enumerate().skip(first).step_by(step);
    named.map(|(index, row)| (x.at(index as f64), label(row))).collect()
}

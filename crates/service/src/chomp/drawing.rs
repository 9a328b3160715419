//! A shape in characters, with the poison at the bottom left.

use bestplay_engine::chomp::{Bite, Shape};

/// The most rows or columns that are drawn.
const MAX_SIDE: u32 = 50;
/// Up to this many columns, each has its number; beyond, every fifth.
const MAX_NUMBERED: u32 = 24;

pub fn draw(shape: &Shape, winning: &[Bite]) -> String {
    let (rows, cols) = (shape.bounds().rows(), shape.bounds().cols());
    if rows.max(cols) > MAX_SIDE {
        return format!("It is too large to draw: the limit is {MAX_SIDE}x{MAX_SIDE}.");
    }
    let margin = rows.to_string().len();
    let pitch = if (10..=MAX_NUMBERED).contains(&cols) { 3 } else { 2 };
    let mut text = String::new();
    for row in (1..=rows).rev() {
        text += &format!("{row:>margin$} ");
        for col in 1..=shape.rows()[row as usize - 1] {
            let mark = match (Bite { row, col }) {
                Bite::POISON => 'P',
                cell if winning.contains(&cell) => 'W',
                _ => '.',
            };
            text += &format!("{mark:>pitch$}");
        }
        text.push('\n');
    }
    text += &" ".repeat(margin + 1);
    let step = if cols <= MAX_NUMBERED { 1 } else { 5 };
    for col in (step..=cols as usize).step_by(step) {
        text += &format!("{col:>width$}", width = step * pitch);
    }
    text + if winning.is_empty() { "\nP poison" } else { "\nP poison, W winning bite" }
}

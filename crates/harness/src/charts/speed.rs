//! The two charts that are drawn from timings, and so differ from run to run.

use bestplay_engine::chomp::Board;
use bestplay_strategies::policies::Marker;

use super::axes::Scale;
use super::canvas::{Align, Area, BELOW_HEADING, Canvas, Lettering, MARGIN, NOTE, Point, WIDTH};
use super::palette::{AXIS, BLUE, INK, PAPER, Symbol};
use super::{Chart, Lang, Subject, means};
use crate::{MatchRow, Results, TimingRow};

const PLOT: Area = Area {
    left: MARGIN + 80.0,
    top: BELOW_HEADING + 6.0,
    right: WIDTH - MARGIN - 20.0,
    bottom: 460.0,
};

pub fn guessers(results: &Results, game: &str) -> Option<Chart> {
    let mut timed = Vec::new();
    for (standing, symbol) in means::series(results, game)? {
        let seconds = results.seconds(game, &standing.row.strategy);
        timed.extend(seconds.map(|seconds| (exponent(seconds), standing, symbol)));
    }
    timed.first()?;
    let mut canvas = Canvas::new(
        &format!("Mean guesses against time on {game}"),
        "Lower is stronger, and further left is faster. Times depend on the machine.",
    );
    let x = Scale::decades(timed.iter().map(|(time, ..)| *time), (PLOT.left, PLOT.right));
    let y = Scale::around(timed.iter().map(|(_, it, _)| it.mean), (PLOT.bottom, PLOT.top));
    let ticks = x.whole_ticks(60.0, duration);
    canvas.x_grid(PLOT, &ticks);
    canvas.y_axis(PLOT, &y.ticks(8, Lang::En), "Mean number of guesses");
    canvas.x_axis(PLOT, &ticks, "Time to play every secret once (log scale)");
    let points = timed.iter().map(|(time, standing, symbol)| {
        ((x.at(*time), y.at(standing.mean)), standing.row.strategy.clone(), *symbol)
    });
    scatter(&mut canvas, &points.collect::<Vec<_>>());
    Some(Chart::new(&format!("speed-{game}"), Subject::Speed, canvas))
}

pub fn chomp(results: &Results) -> Option<Chart> {
    let timed_box = |row: &TimingRow| {
        let board: Board = row
            .game
            .to_lowercase()
            .strip_prefix(MatchRow::CHOMP)?
            .strip_prefix(':')?
            .parse()
            .ok()?;
        Some(((board.positions()? as f64).log10(), exponent(row.seconds), board))
    };
    let timed: Vec<_> = results.timings.iter().filter_map(timed_box).collect();
    timed.first()?;
    let mut canvas = Canvas::new(
        "Chomp: time against size",
        "One pass solves every board within a box. Times depend on the machine.",
    );
    let x = Scale::decades(timed.iter().map(|it| it.0), (PLOT.left, PLOT.right));
    let y = Scale::decades(timed.iter().map(|it| it.1), (PLOT.bottom, PLOT.top));
    let ticks = x.whole_ticks(50.0, power_of_ten);
    canvas.x_grid(PLOT, &ticks);
    canvas.y_axis(PLOT, &y.whole_ticks(30.0, duration), "Time to solve (log scale)");
    canvas.x_axis(PLOT, &ticks, "Positions in the box (log scale)");
    let symbol = Symbol { colour: BLUE, shape: Marker::Circle };
    let points = timed
        .iter()
        .map(|(size, time, board)| ((x.at(*size), y.at(*time)), board.to_string(), symbol));
    scatter(&mut canvas, &points.collect::<Vec<_>>());
    Some(Chart::new("speed-chomp", Subject::Speed, canvas))
}

/// Draws the points, each with its name in the nearest place that is still free.
fn scatter(canvas: &mut Canvas, points: &[(Point, String, Symbol)]) {
    const HEIGHT: f64 = 15.0;
    let lettering = Lettering { colour: INK, ..NOTE }.aligned(Align::Centre);
    let mut taken: Vec<_> = points.iter().map(|(at, ..)| Area::around(*at, 16.0, 16.0)).collect();
    for &((x, y), ref name, _) in points {
        let name = lettering.fit(name, 240.0);
        let width = lettering.width(&name);
        let rises = (0..24).flat_map(|step| [-8.0, 8.0].map(|rise| rise * f64::from(step)));
        let mut places = rises.flat_map(|rise| [(1.0, rise), (-1.0, rise)]);
        let area = |(side, rise): Point| {
            Area::around((x + side * (12.0 + width / 2.0), y + rise), width, HEIGHT)
        };
        let is_free = |&place: &Point| {
            let it = area(place);
            (PLOT.left < it.left
                && it.right < WIDTH - 8.0
                && PLOT.top < it.top
                && it.bottom < PLOT.bottom)
                && !taken.iter().any(|other| other.overlaps(it))
        };
        let (side, rise) = places.find(is_free).unwrap_or((1.0, 0.0));
        if rise.abs() > HEIGHT {
            canvas.line((x, y), (x + side * 10.0, y + rise), 1.0, AXIS);
        }
        taken.push(area((side, rise)));
        canvas.rectangle(area((side, rise)), PAPER);
        canvas.text(area((side, rise)).centre(), name, lettering);
    }
    for (at, _, symbol) in points {
        canvas.point(*at, 6.0, *symbol);
    }
}

/// The files count in microseconds, so nothing is shown as faster than one.
fn exponent(seconds: f64) -> f64 {
    seconds.max(1e-6).log10()
}

fn duration(exponent: i64) -> String {
    let (unit, zeros) = match exponent {
        0.. => ("s", exponent),
        -3.. => ("ms", exponent + 3),
        -6.. => ("µs", exponent + 6),
        _ => ("ns", exponent + 9),
    };
    format!("1{} {unit}", "0".repeat(zeros.max(0) as usize))
}

fn power_of_ten(exponent: i64) -> String {
    let raised = |c: char| c.to_digit(10).and_then(|d| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(d as usize));
    format!(
        "10{}",
        exponent.to_string().chars().map(|c| raised(c).unwrap_or('⁻')).collect::<String>()
    )
}

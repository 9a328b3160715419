//! Strategies across the sizes of one kind of game: a line for each, and a panel for each length.

use std::collections::{BTreeMap, BTreeSet};

use bestplay_engine::guessing::Game;

use super::axes::{Scale, Tick};
use super::canvas::{Align, Area, Canvas, LABEL, Lettering, MARGIN, WIDTH};
use super::means::MAX_STRATEGIES;
use super::palette::{GRID, Symbol};
use super::{Chart, Lang, Subject};
use crate::summary::OPTIMAL;
use crate::{Results, Standing};

/// The games that differ in size alone, by their length and their symbols.
type Family<'a> = BTreeMap<(usize, usize), &'a str>;

/// What a chart shows of a strategy's result.
struct Measure {
    name: &'static str,
    title: &'static str,
    subtitle: &'static str,
    axis: &'static str,
    /// A strategy's place on the axis, before scaling.
    value: fn(&Standing) -> Option<f64>,
    /// A value that the axis shows even if no strategy reaches it.
    floor: Option<f64>,
    ticks: fn(Scale) -> Vec<Tick>,
}

const MEASURES: [Measure; 2] = [
    Measure {
        name: "mean",
        title: "Mean guesses against size",
        subtitle: "Against every secret of each game; fewer is better.",
        axis: "Mean number of guesses",
        value: |standing| Some(standing.mean),
        floor: None,
        ticks: |scale| scale.ticks(8, Lang::En),
    },
    Measure {
        name: "above-optimum",
        title: "Distance from the optimum against size",
        subtitle: "How far each mean is above the optimum, in the games where that was found.",
        axis: "Above the optimum (square-root scale)",
        value: |standing| {
            let excess = standing.above_optimum.filter(|_| standing.row.strategy != OPTIMAL)?;
            // On a linear scale, one weak strategy would press all the good ones together.
            Some((100.0 * excess / (standing.mean - excess)).max(0.0).sqrt())
        },
        floor: Some(0.0),
        ticks: square_root_ticks,
    },
];

/// Round percentages, as close together as their labels allow.
fn square_root_ticks(scale: Scale) -> Vec<Tick> {
    let round =
        [0.0, 0.01, 0.1, 0.2, 0.5, 1.0, 2.0, 5.0, 10.0, 20.0, 30.0, 50.0, 100.0, 200.0, 500.0_f64];
    let shown = round.into_iter().filter(|percent| scale.holds(percent.sqrt()));
    let mut ticks: Vec<_> = shown.map(|it| (scale.at(it.sqrt()), format!("{it}%"))).collect();
    ticks.dedup_by(|above, below| below.0 - above.0 < 24.0);
    ticks
}

pub fn all(results: &Results) -> Vec<Chart> {
    let mut families = BTreeMap::<String, Family>::new();
    for name in results.code_games() {
        if let Some(rules) = name.parse::<Game>().ok().and_then(|game| game.digits()) {
            let size = (rules.length(), rules.symbols());
            let kind = name.replacen(&format!(":{}x{}", size.0, size.1), "", 1);
            families.entry(kind).or_default().insert(size, name);
        }
    }
    let wanted = families.iter().flat_map(|family| MEASURES.iter().map(move |it| (family, it)));
    wanted.filter_map(|((kind, family), measure)| chart(results, kind, family, measure)).collect()
}

fn chart(results: &Results, kind: &str, family: &Family, measure: &Measure) -> Option<Chart> {
    let mut values = BTreeMap::new();
    for (&size, game) in family {
        for standing in results.ranking(game) {
            values
                .extend((measure.value)(&standing).map(|it| ((&*standing.row.strategy, size), it)));
        }
    }
    let sizes: BTreeSet<_> = values.keys().map(|&(_, size)| size).collect();
    sizes.iter().nth(1)?;
    // Where only the length varies, it is the length that runs along the axis.
    let by_length = sizes.iter().all(|size| Some(size.1) == sizes.first().map(|it| it.1));
    let place = |(length, symbols)| if by_length { (symbols, length) } else { (length, symbols) };
    let panels: BTreeSet<_> = sizes.iter().map(|&size| place(size).0).collect();

    let mut names = results.strategies_on(&Vec::from_iter(family.values().copied()));
    names.retain(|name| values.keys().any(|(other, _)| other == name));
    names.truncate(MAX_STRATEGIES);
    let symbol = |name| Symbol::of_strategy(name, names.iter().copied());
    let mut canvas = Canvas::new(&format!("{}: {kind}", measure.title), measure.subtitle);
    let top = canvas.legend(names.iter().map(|&name| (symbol(name), name))) + 14.0;
    let whole = Area { left: MARGIN + 66.0, top, right: WIDTH - MARGIN, bottom: top + 340.0 };
    let y = Scale::around(values.values().copied().chain(measure.floor), (whole.bottom, whole.top));
    let levels = (measure.ticks)(y);
    let along = || sizes.iter().map(|&size| place(size).1 as f64);
    let range = (along().fold(f64::MAX, f64::min) - 0.4, along().fold(0.0, f64::max) + 0.4);

    const GAP: f64 = 18.0;
    let width = (whole.right - whole.left + GAP) / panels.len() as f64;
    for (&panel, index) in panels.iter().zip(0..) {
        let left = whole.left + width * f64::from(index);
        let plot = Area { left, right: left + width - GAP, ..whole };
        let x = Scale::new(range, (plot.left, plot.right));
        if index == 0 {
            canvas.y_axis(plot, &levels, measure.axis);
        } else {
            levels
                .iter()
                .for_each(|&(y, _)| canvas.line((plot.left, y), (plot.right, y), 1.0, GRID));
        }
        let (heading, axis) = if by_length {
            (format!("{panel} symbols"), "Length")
        } else {
            (format!("Length {panel}"), "Symbols")
        };
        let lettering = Lettering { bold: true, ..LABEL }.aligned(Align::Centre);
        canvas.text((plot.centre().0, top - 16.0), heading, lettering);
        canvas.x_axis(plot, &x.whole_ticks(24.0, |size| size.to_string()), axis);
        for &name in &names {
            let own = values
                .iter()
                .filter(|((other, size), _)| *other == name && place(*size).0 == panel);
            let points: Vec<_> =
                own.map(|((_, size), value)| (x.at(place(*size).1 as f64), y.at(*value))).collect();
            for pair in points.windows(2) {
                canvas.line(pair[0], pair[1], 1.6, symbol(name).colour);
            }
            points.into_iter().for_each(|point| canvas.point(point, 4.0, symbol(name)));
        }
    }
    Some(Chart::new(&format!("sizes-{}-{kind}", measure.name), Subject::Sizes, canvas))
}

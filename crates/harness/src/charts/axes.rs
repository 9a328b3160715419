//! Scales from data to pixels, and the labelled axes that show them.

use std::ops::RangeInclusive;

use super::Lang;
use super::canvas::{Align, Area, Canvas, LABEL, MARGIN, NOTE};
use super::palette::{AXIS, GRID};

/// A place along an axis, in pixels, and what is written there.
pub type Tick = (f64, String);

/// A linear map from a range of values to a range of pixels.
#[derive(Clone, Copy, Debug)]
pub struct Scale {
    values: (f64, f64),
    pixels: (f64, f64),
}

impl Scale {
    pub fn new(values: (f64, f64), pixels: (f64, f64)) -> Self {
        Self { values, pixels }
    }

    /// A scale for all of `values` with room at both ends, even if they are all equal.
    pub fn around(values: impl IntoIterator<Item = f64>, pixels: (f64, f64)) -> Self {
        let (low, high) = extent(values);
        let room = (0.08 * (high - low)).max(0.004 * high.abs()).max(0.001);
        Self::new((low - room, high + room), pixels)
    }

    /// A scale for exponents, from the power of ten below them all to the one above.
    pub fn decades(exponents: impl IntoIterator<Item = f64>, pixels: (f64, f64)) -> Self {
        let (low, high) = extent(exponents);
        Self::new(((low - 0.05).floor(), (high + 0.05).ceil()), pixels)
    }

    pub fn holds(self, value: f64) -> bool {
        (self.values.0..=self.values.1).contains(&value)
    }

    pub fn at(self, value: f64) -> f64 {
        let share = (value - self.values.0) / (self.values.1 - self.values.0);
        self.pixels.0 + share * (self.pixels.1 - self.pixels.0)
    }

    /// At most `most` round values, each with just enough decimals.
    pub fn ticks(self, most: usize, lang: Lang) -> Vec<Tick> {
        let steps = (-6..12).flat_map(|power| [1.0, 2.0, 5.0].map(|it| it * 10_f64.powi(power)));
        let mut choices = steps.map(|step| (step, self.multiples(step)));
        let few = choices.find(|(_, counts)| counts.clone().nth(most).is_none());
        let values: Vec<_> = (few.into_iter())
            .flat_map(|(step, counts)| counts.map(move |count| count as f64 * step))
            .collect();
        let is_whole = |value: f64| (value - value.round()).abs() < 1e-6;
        let suffice =
            |&places: &u8| values.iter().all(|v| is_whole(v * 10_f64.powi(places.into())));
        let places = (0..6).find(suffice).unwrap_or(6).into();
        values.iter().map(|&value| (self.at(value), decimal(value, places, lang))).collect()
    }

    /// Whole values, as close together as `spacing` pixels allow.
    pub fn whole_ticks(self, spacing: f64, label: impl Fn(i64) -> String) -> Vec<Tick> {
        let step = round_step(spacing / (self.at(1.0) - self.at(0.0)).abs());
        let values = self.multiples(step).map(|count| count * step as i64);
        values.map(|value| (self.at(value as f64), label(value))).collect()
    }

    /// The numbers of steps that fall on the scale.
    fn multiples(self, step: f64) -> RangeInclusive<i64> {
        (self.values.0 / step).ceil() as i64..=(self.values.1 / step).floor() as i64
    }
}

/// The smallest of 1, 2, 5, 10, 20, ... that is at least `least`.
pub fn round_step(least: f64) -> f64 {
    let mut steps = (0..18).flat_map(|power| [1.0, 2.0, 5.0].map(|step| step * 10_f64.powi(power)));
    steps.find(|&step| step >= least).unwrap_or(least)
}

pub fn decimal(value: f64, places: usize, lang: Lang) -> String {
    format!("{value:.places$}").replace('.', lang.pick(".", ",")).replace('-', "−")
}

fn extent(values: impl IntoIterator<Item = f64>) -> (f64, f64) {
    let widen = |(low, high): (f64, f64), value: f64| (low.min(value), high.max(value));
    values.into_iter().fold((f64::INFINITY, f64::NEG_INFINITY), widen)
}

impl Canvas {
    pub fn x_grid(&mut self, plot: Area, ticks: &[Tick]) {
        for &(x, _) in ticks {
            self.line((x, plot.top), (x, plot.bottom), 1.0, GRID);
        }
    }

    pub fn x_axis(&mut self, plot: Area, ticks: &[Tick], title: &str) {
        self.line((plot.left, plot.bottom), (plot.right, plot.bottom), 1.0, AXIS);
        for (x, label) in ticks {
            self.line((*x, plot.bottom), (*x, plot.bottom + 5.0), 1.0, AXIS);
            self.text((*x, plot.bottom + 17.0), label, NOTE.aligned(Align::Centre));
        }
        self.text((plot.centre().0, plot.bottom + 44.0), title, LABEL.aligned(Align::Centre));
    }

    /// Grid lines with their labels, and the title at the edge of the canvas.
    pub fn y_axis(&mut self, plot: Area, ticks: &[Tick], title: &str) {
        for (y, label) in ticks {
            self.line((plot.left, *y), (plot.right, *y), 1.0, GRID);
            self.text((plot.left - 10.0, *y), label, NOTE.aligned(Align::Right));
        }
        self.y_title(plot, title);
    }

    pub fn y_title(&mut self, plot: Area, title: &str) {
        self.text((MARGIN + 7.0, plot.centre().1), title, LABEL.aligned(Align::Upward));
    }

    /// One row of `pitch` pixels for each name, with the names down the left. Returns the plot
    /// beside them.
    pub fn rows(
        &mut self,
        names: &[impl AsRef<str>],
        top: f64,
        pitch: f64,
        right: f64,
        title: &str,
    ) -> Area {
        let names: Vec<_> = names.iter().map(|name| LABEL.fit(name.as_ref(), 240.0)).collect();
        let left = MARGIN + 44.0 + names.iter().map(|name| LABEL.width(name)).fold(0.0, f64::max);
        for (name, row) in names.iter().zip(0..) {
            let y = top + pitch * (f64::from(row) + 0.5);
            self.text((left - 14.0, y), name, LABEL.aligned(Align::Right));
        }
        let plot = Area { left, top, right, bottom: top + pitch * names.len() as f64 };
        self.y_title(plot, title);
        plot
    }
}

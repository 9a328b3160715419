//! A chart as a list of marks, in pixels from the top left, with the heading and the legend that
//! all charts share.

use bestplay_strategies::policies::Marker;
use bestplay_text::escape;

use super::font;
use super::palette::{Colour, INK, MUTED, PAPER, Symbol};

pub const WIDTH: f64 = 960.0;
pub const MARGIN: f64 = 32.0;
/// Where the space below the heading begins.
pub const BELOW_HEADING: f64 = 92.0;

/// Pictures are drawn on whole pixels, two for each of the canvas's.
pub const SCALE: f64 = 2.0;

pub type Point = (f64, f64);

/// Where a point of the canvas is in a picture.
pub fn pixel((x, y): Point) -> (i32, i32) {
    ((x * SCALE).round() as i32, (y * SCALE).round() as i32)
}

#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

#[derive(Clone, Debug)]
pub enum Mark {
    Rectangle(Area, Colour),
    Polygon(Vec<Point>, Colour),
    Disc(Point, f64, Colour),
    /// The point is at the middle of the text's height.
    Text(Point, String, Lettering),
}

#[derive(Clone, Copy, Debug)]
pub enum Align {
    Left,
    Centre,
    Right,
    /// Centred, and read from the bottom up.
    Upward,
}

#[derive(Clone, Copy, Debug)]
pub struct Lettering {
    pub size: f64,
    pub bold: bool,
    pub colour: Colour,
    pub align: Align,
}

pub const LABEL: Lettering = Lettering { size: 14.0, bold: false, colour: INK, align: Align::Left };
pub const NOTE: Lettering = Lettering { size: 12.5, colour: MUTED, ..LABEL };
const TITLE: Lettering = Lettering { size: 20.0, bold: true, ..LABEL };

#[derive(Clone, Debug)]
pub struct Canvas {
    pub title: String,
    pub height: f64,
    pub marks: Vec<Mark>,
}

impl Area {
    pub fn around((x, y): Point, width: f64, height: f64) -> Self {
        let (left, top) = (x - width / 2.0, y - height / 2.0);
        Self { left, top, right: left + width, bottom: top + height }
    }

    pub fn centre(self) -> Point {
        (self.left.midpoint(self.right), self.top.midpoint(self.bottom))
    }

    pub fn overlaps(self, other: Self) -> bool {
        (self.left < other.right && other.left < self.right)
            && (self.top < other.bottom && other.top < self.bottom)
    }
}

impl Lettering {
    pub const fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub fn width(self, text: &str) -> f64 {
        font::width(text, self.size, self.bold)
    }

    /// The text on one line, cut short if it is wider than `room`.
    pub fn fit(self, text: &str, room: f64) -> String {
        let most = text.chars().count().min(200);
        let mut attempts = (1..=most).rev().map(|length| escape::shorten(text, length));
        attempts.find(|attempt| self.width(attempt) <= room).unwrap_or_default()
    }
}

impl Canvas {
    pub fn new(title: &str, subtitle: &str) -> Self {
        let mut canvas = Self { title: title.to_owned(), height: BELOW_HEADING, marks: Vec::new() };
        let subheading = Lettering { colour: MUTED, ..LABEL };
        for (y, text, lettering) in [(36.0, title, TITLE), (63.0, subtitle, subheading)] {
            canvas.text((MARGIN, y), lettering.fit(text, WIDTH - 2.0 * MARGIN), lettering);
        }
        canvas
    }

    /// The width and the height of its picture, in pixels.
    pub fn size(&self) -> (u32, u32) {
        ((WIDTH * SCALE) as u32, (self.height.ceil() * SCALE) as u32)
    }

    /// Lists the series below the heading, clear of the data. Returns where the free space begins.
    pub fn legend<'a>(&mut self, entries: impl IntoIterator<Item = (Symbol, &'a str)>) -> f64 {
        let lettering = Lettering { colour: INK, ..NOTE };
        let (mut x, mut y) = (MARGIN, BELOW_HEADING + 4.0);
        for (symbol, name) in entries {
            let name = lettering.fit(name, 400.0);
            let width = 18.0 + lettering.width(&name);
            if x + width > WIDTH - MARGIN {
                (x, y) = (MARGIN, y + 22.0);
            }
            self.symbol((x + 6.0, y), 5.5, symbol);
            self.text((x + 18.0, y), name, lettering);
            x += width + 18.0;
        }
        y + 30.0
    }

    /// The canvas grows to hold the text.
    pub fn text(&mut self, at: Point, text: impl AsRef<str>, lettering: Lettering) {
        self.height = self.height.max(at.1 + 28.0);
        self.marks.push(Mark::Text(at, escape::line(text.as_ref()).into_owned(), lettering));
    }

    pub fn rectangle(&mut self, area: Area, colour: Colour) {
        self.marks.push(Mark::Rectangle(area, colour));
    }

    pub fn line(&mut self, from: Point, to: Point, width: f64, colour: Colour) {
        let (dx, dy) = (to.0 - from.0, to.1 - from.1);
        let middle = (from.0.midpoint(to.0), from.1.midpoint(to.1));
        if dy == 0.0 {
            self.rectangle(Area::around(middle, dx.abs(), width), colour);
        } else if dx == 0.0 {
            self.rectangle(Area::around(middle, width, dy.abs()), colour);
        } else {
            let reach = width / 2.0 / (dx * dx + dy * dy).sqrt();
            let beside = |(x, y): Point, side: f64| (x - side * dy * reach, y + side * dx * reach);
            let corners = [(from, 1.0), (to, 1.0), (to, -1.0), (from, -1.0)];
            self.marks
                .push(Mark::Polygon(corners.map(|(end, side)| beside(end, side)).into(), colour));
        }
    }

    pub fn error_bar(&mut self, left: f64, right: f64, y: f64) {
        self.line((left, y), (right, y), 1.0, INK);
        for end in [left, right] {
            self.line((end, y - 10.0), (end, y + 10.0), 1.0, INK);
        }
    }

    /// A data point: its symbol, with a rim that parts it from whatever lies beneath.
    pub fn point(&mut self, at: Point, radius: f64, symbol: Symbol) {
        self.symbol(at, radius + 1.25, Symbol { colour: PAPER, ..symbol });
        self.symbol(at, radius, symbol);
    }

    fn symbol(&mut self, at: Point, radius: f64, Symbol { colour, shape }: Symbol) {
        // The shapes are scaled to about equal areas.
        let polygon = |corners: &[Point]| {
            let place = |&(x, y): &Point| (at.0 + x * radius, at.1 + y * radius);
            Mark::Polygon(corners.iter().map(place).collect(), colour)
        };
        self.marks.push(match shape {
            Marker::Circle => Mark::Disc(at, radius, colour),
            Marker::Square => Mark::Rectangle(Area::around(at, 1.8 * radius, 1.8 * radius), colour),
            Marker::Diamond => polygon(&[(0.0, -1.25), (1.25, 0.0), (0.0, 1.25), (-1.25, 0.0)]),
            Marker::Triangle => polygon(&[(0.0, -1.2), (1.2, 0.9), (-1.2, 0.9)]),
            Marker::Wedge => polygon(&[(0.0, 1.2), (1.2, -0.9), (-1.2, -0.9)]),
        });
    }
}

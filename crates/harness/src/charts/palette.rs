//! Colours that stay distinct under colour blindness: those of Okabe and Ito, and Paul Tol's for
//! outside strategies. A series also has a shape, so nothing is told by colour alone.

/// Red, green and blue.
#[derive(Clone, Copy, Debug)]
pub struct Colour(pub u8, pub u8, pub u8);

pub const PAPER: Colour = Colour(255, 255, 255);
pub const INK: Colour = Colour(31, 35, 40);
pub const MUTED: Colour = Colour(89, 99, 110);
pub const AXIS: Colour = Colour(175, 184, 193);
pub const GRID: Colour = Colour(232, 236, 240);
pub const GREY: Colour = Colour(140, 149, 159);
pub const BLUE: Colour = Colour(0, 114, 178);
pub const ORANGE: Colour = Colour(230, 159, 0);
pub const VERMILION: Colour = Colour(213, 94, 0);
const SKY: Colour = Colour(86, 180, 233);
const GREEN: Colour = Colour(0, 158, 115);
const PINK: Colour = Colour(204, 121, 167);
const OUTSIDE: [Colour; 3] = [Colour(51, 34, 136), Colour(136, 34, 85), Colour(153, 153, 51)];

#[derive(Clone, Copy, Debug)]
pub enum Shape {
    Circle,
    Square,
    Diamond,
    Triangle,
    Wedge,
}

/// The look of one series.
#[derive(Clone, Copy, Debug)]
pub struct Symbol {
    pub colour: Colour,
    pub shape: Shape,
}

impl Symbol {
    pub const fn square(colour: Colour) -> Self {
        Self { colour, shape: Shape::Square }
    }

    /// A built-in strategy looks the same in every chart. Any other takes its look from its place
    /// among `strategies`.
    pub fn of_strategy<'a>(name: &str, strategies: impl IntoIterator<Item = &'a str>) -> Self {
        Self::built_in(name).unwrap_or_else(|| {
            const SHAPES: [Shape; 4] = [Shape::Circle, Shape::Diamond, Shape::Square, Shape::Wedge];
            let is_earlier = |other: &&str| *other < name && Self::built_in(other).is_none();
            let place = strategies.into_iter().filter(is_earlier).count();
            Self { colour: OUTSIDE[place % OUTSIDE.len()], shape: SHAPES[place % SHAPES.len()] }
        })
    }

    fn built_in(name: &str) -> Option<Self> {
        let (colour, shape) = match name.split(':').next()? {
            "optimal" => (INK, Shape::Diamond),
            "smart" => (VERMILION, Shape::Circle),
            "entropy" => (BLUE, Shape::Square),
            "expected-size" => (SKY, Shape::Triangle),
            "most-parts" => (GREEN, Shape::Wedge),
            "minimax" => (ORANGE, Shape::Diamond),
            "random" => (PINK, Shape::Square),
            "in-order" => (GREY, Shape::Triangle),
            _ => return None,
        };
        Some(Self { colour, shape })
    }
}

/// `colour` thinned with the paper: 0 is the paper and 1 the colour itself.
pub fn tint(colour: Colour, strength: f64) -> Colour {
    let mix = |channel: u8| (255.0 - f64::from(255 - channel) * strength).round() as u8;
    Colour(mix(colour.0), mix(colour.1), mix(colour.2))
}

/// A cell's fill for a share from 0 to 1. Ink can be read on the darkest.
pub fn heat(share: f64) -> Colour {
    tint(BLUE, 0.04 + 0.66 * share)
}

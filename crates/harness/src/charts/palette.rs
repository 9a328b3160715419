//! Colours that stay distinct under colour blindness: those of Okabe and Ito, and Paul Tol's for
//! outside strategies. A series also has a shape, so nothing is told by colour alone.

use bestplay_strategies::policies::{BuiltIn, Marker};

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
const OUTSIDE: [Colour; 3] = [Colour(51, 34, 136), Colour(136, 34, 85), Colour(153, 153, 51)];

/// The look of one series.
#[derive(Clone, Copy, Debug)]
pub struct Symbol {
    pub colour: Colour,
    pub shape: Marker,
}

impl Symbol {
    pub const fn square(colour: Colour) -> Self {
        Self { colour, shape: Marker::Square }
    }

    /// A built-in strategy looks the same in every chart. Any other, and any further setting of a
    /// built-in one, takes its look from its place among `strategies`.
    pub fn of_strategy<'a>(name: &str, strategies: impl Iterator<Item = &'a str> + Clone) -> Self {
        const SHAPES: [Marker; 4] =
            [Marker::Circle, Marker::Diamond, Marker::Square, Marker::Wedge];
        let own_entry = |name: &str| {
            let entry = BuiltIn::named(name)?;
            let is_kin =
                |other: &&str| BuiltIn::named(other).is_some_and(|it| it.name == entry.name);
            strategies.clone().filter(is_kin).all(|other| name <= other).then_some(entry)
        };
        if let Some(&BuiltIn { colour: [red, green, blue], marker, .. }) = own_entry(name) {
            return Self { colour: Colour(red, green, blue), shape: marker };
        }
        let earlier =
            strategies.clone().filter(|&other| other < name && own_entry(other).is_none());
        let place = earlier.count();
        Self { colour: OUTSIDE[place % OUTSIDE.len()], shape: SHAPES[place % SHAPES.len()] }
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

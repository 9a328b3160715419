//! The widths of common letters, which `build.rs` takes from the font.

use super::UNITS_PER_EM;

struct Metrics {
    /// In ascending order.
    letters: &'static [char],
    /// Regular, then bold.
    faces: [Face; 2],
}

/// Letters are known by their places in [`Metrics::letters`].
struct Face {
    advances: &'static [i16],
    /// How far the second letter of a pair is shifted, in ascending order of the pairs.
    kerning: &'static [([u8; 2], i16)],
}

static METRICS: Metrics = include!(concat!(env!("OUT_DIR"), "/metrics.rs"));

/// The width of a text in the font's units. A letter that is not in the table counts as a wide one.
pub fn units(text: &str, bold: bool) -> i32 {
    let Face { advances, kerning } = METRICS.faces[usize::from(bold)];
    let places = || text.chars().map(|letter| METRICS.letters.binary_search(&letter).ok());
    let widths = places().map(|place| place.map_or(UNITS_PER_EM, |it| advances[it].into()));
    let shifts = places().zip(places().skip(1)).filter_map(|(left, right)| {
        let found = kerning.binary_search_by_key(&[left? as u8, right? as u8], |it| it.0).ok()?;
        Some(i32::from(kerning[found].1))
    });
    widths.chain(shifts).sum()
}

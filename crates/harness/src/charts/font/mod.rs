//! The charts' font, DejaVu Sans (see `LICENSE-DEJAVU`). A native build embeds it; any other has
//! only the widths of its Latin and Russian letters.

#[cfg(feature = "native")]
mod embedded;
#[cfg(any(test, not(feature = "native")))]
mod metrics;

#[cfg(feature = "native")]
use embedded::units;
#[cfg(feature = "native")]
pub use embedded::{Line, lacking_letters};
#[cfg(not(feature = "native"))]
use metrics::units;

/// What an SVG asks for. Verdana has nearly the same widths.
pub const FAMILY: &str = "DejaVu Sans, Verdana, sans-serif";

const UNITS_PER_EM: i32 = 2048;

/// How wide one line of text is, in the unit of `em`.
pub fn width(text: &str, em: f64, bold: bool) -> f64 {
    f64::from(units(text, bold)) * em / f64::from(UNITS_PER_EM)
}

#[cfg(all(test, feature = "native"))]
mod tests {
    use super::*;

    #[test]
    fn the_table_of_widths_agrees_with_the_font() {
        for text in ["", "AVATAR Type: bulls:4x10", "«Ёж», число ходов: −0,5% …"]
        {
            for bold in [false, true] {
                assert_eq!(metrics::units(text, bold), embedded::units(text, bold), "{text}");
            }
        }
    }
}

//! The font itself: how wide any text is, and its pixels.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, Glyph, ScaleFont, point};

use super::UNITS_PER_EM;

/// Half the height of a small letter, in ems: how far the baseline is below a text's middle.
const BASELINE: f32 = 0.273;

/// Regular, then bold.
static FONTS: LazyLock<[FontRef; 2]> = LazyLock::new(|| {
    [dejavu::sans::regular(), dejavu::sans::bold()]
        .map(|file| FontRef::try_from_slice(file).expect("the embedded font is valid"))
});

/// The width of a text in the font's units.
pub fn units(text: &str, bold: bool) -> i32 {
    let font = &FONTS[usize::from(bold)];
    let glyphs = || text.chars().map(|letter| font.glyph_id(letter));
    let shifts =
        glyphs().zip(glyphs().skip(1)).map(|(left, right)| font.kern_unscaled(left, right));
    glyphs().map(|glyph| font.h_advance_unscaled(glyph)).chain(shifts).sum::<f32>() as i32
}

/// The letters of a text that either face lacks.
pub fn lacking_letters(text: &str) -> String {
    text.chars().filter(|&letter| FONTS.iter().any(|font| font.glyph_id(letter).0 == 0)).collect()
}

/// One line of text, set from x = 0 with its middle at y = 0.
pub struct Line {
    font: &'static FontRef<'static>,
    glyphs: Vec<Glyph>,
    pub width: f64,
}

impl Line {
    pub fn set(text: &str, em: f64, bold: bool) -> Self {
        let (font, em) = (&FONTS[usize::from(bold)], em as f32);
        let scaled = font.as_scaled(em * font.height_unscaled() / UNITS_PER_EM as f32);
        let mut glyphs: Vec<Glyph> = Vec::new();
        let mut x = 0.0;
        for id in text.chars().map(|c| font.glyph_id(c)) {
            x += glyphs.last().map_or(0.0, |previous| scaled.kern(previous.id, id));
            glyphs
                .push(id.with_scale_and_position(scaled.scale, point(x, (BASELINE * em).round())));
            x += scaled.h_advance(id);
        }
        Self { font, glyphs, width: x.into() }
    }

    /// Calls `paint` with each inked pixel and how much of it is covered.
    pub fn pixels(self, mut paint: impl FnMut(i32, i32, f32)) {
        for outline in self.glyphs.into_iter().filter_map(|glyph| self.font.outline_glyph(glyph)) {
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, coverage| {
                if coverage > 0.004 {
                    paint(
                        corner.x as i32 + x as i32,
                        corner.y as i32 + y as i32,
                        coverage.min(1.0),
                    );
                }
            });
        }
    }
}

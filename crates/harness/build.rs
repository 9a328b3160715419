//! Measures the charts' font, so that a build without it lays text out just the same.

use std::path::Path;
use std::{env, fs};

use ab_glyph::{Font, FontRef};

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let mut letters: Vec<char> =
        (' '..='~').chain('А'..='я').chain("Ёё«»±µ×–—…−№".chars()).collect();
    letters.sort_unstable();
    let [regular, bold] = [dejavu::sans::regular(), dejavu::sans::bold()].map(|file| {
        let font = FontRef::try_from_slice(file).expect("the font is valid");
        let glyphs: Vec<_> = letters.iter().map(|&letter| font.glyph_id(letter)).collect();
        let advances: Vec<_> =
            glyphs.iter().map(|&it| font.h_advance_unscaled(it) as i16).collect();
        let places = || (0_u8..).zip(&glyphs);
        let pairs = places().flat_map(|left| places().map(move |right| (left, right)));
        let kerning: Vec<_> = pairs
            .map(|((i, &left), (j, &right))| ([i, j], font.kern_unscaled(left, right) as i16))
            .filter(|&(_, shift)| shift != 0)
            .collect();
        format!("Face {{ advances: &{advances:?}, kerning: &{kerning:?} }}")
    });
    let source = format!("Metrics {{ letters: &{letters:?}, faces: [{regular}, {bold}] }}");
    let folder = env::var_os("OUT_DIR").expect("cargo names a folder");
    fs::write(Path::new(&folder).join("metrics.rs"), source).expect("the folder is writable");
}

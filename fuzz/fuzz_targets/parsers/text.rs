//! Decoding and spreadsheet CSV.

use bestplay_text::sheet::Sheet;

pub fn decode(bytes: &[u8]) {
    if let Ok(text) = bestplay_text::decode(bytes) {
        assert!(!text.contains(['\r', '\0']));
    }
}

pub fn sheet(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let Ok(sheet) = Sheet::parse(&text, &["mover|a"]) else { return };
    for row in sheet.rows() {
        for cell in row.cells() {
            assert!(cell.place().line >= row.line());
            assert!(cell.whole::<u32>().is_err() || cell.text().contains(char::is_numeric));
            if let Ok(plain) = cell.number() {
                assert!(plain.bytes().all(|byte| b"0123456789-+./e".contains(&byte)));
            }
        }
    }
}

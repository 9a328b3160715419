use bestplay_text::{DecodeError, Place, decode};
use encoding_rs::{IBM866, WINDOWS_1251, WINDOWS_1252};
use proptest::prelude::*;

const SAMPLES: [&str; 3] = ["ходит;Сэм;Дэйв\nСэм;100;1\n", "mover,Sam\nSam,1\n", "ПЕТЯ И ВАНЯ"];

#[test]
fn every_encoding_gives_the_same_text() {
    for text in SAMPLES {
        let marked = format!("\u{feff}{text}");
        for unicode in [text, &marked] {
            let utf16 = |order: fn(u16) -> [u8; 2]| -> Vec<u8> {
                unicode.encode_utf16().flat_map(order).collect()
            };
            for bytes in [unicode.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
                assert_eq!(decode(bytes).unwrap(), text);
            }
        }
        for encoding in [WINDOWS_1251, IBM866] {
            assert_eq!(decode(encoding.encode(text).0).unwrap(), text, "{}", encoding.name());
        }
    }
}

#[test]
fn western_text_is_not_taken_for_russian() {
    for text in ["José;Zoë", "£100", "1.000,50 €"] {
        assert_eq!(decode(WINDOWS_1252.encode(text).0).unwrap(), text);
    }
    for text in ["А;Б", "1\u{a0}000 р.", "Sam;Я"] {
        assert_eq!(decode(WINDOWS_1251.encode(text).0).unwrap(), text);
    }
}

#[test]
fn letters_are_composed() {
    assert_eq!(decode("Дэи\u{306}в").unwrap(), "Дэйв");
}

#[test]
fn line_ends_are_unified() {
    assert_eq!(decode("a\r\nb\rc\r\r\nd\n\x1a").unwrap(), "a\nb\nc\nd\n");
}

#[test]
fn binary_files_are_refused_by_their_kind() {
    for (bytes, kind) in [
        (&b"PK\x03\x04\x14\0"[..], ".xlsx"),
        (b"%PDF-1.7", "PDF"),
        (b"\x7fELF\x02\x01\x01\0\0\0", "binary data"),
        (&[0; 64], "binary data"),
    ] {
        assert!(decode(bytes).unwrap_err().to_string().contains(kind), "{kind}");
    }
}

#[test]
fn cut_utf8_is_not_taken_for_another_encoding() {
    let bytes = "Петя\nВаня".as_bytes();
    let place = Place { line: 2, column: 4 };
    let expected = DecodeError::Damaged { encoding: "UTF-8", place };
    assert_eq!(decode(&bytes[..bytes.len() - 1]), Err(expected));
}

#[test]
fn places_count_characters() {
    assert_eq!(Place::of("ab\nяz", 5).to_string(), "line 2, column 2");
    assert_eq!(Place::of("ab\nяz", 4), Place { line: 2, column: 1 });
    assert_eq!(Place::of("ab\n", 99), Place { line: 2, column: 1 });
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn any_bytes_give_clean_text_or_an_error(bytes: Vec<u8>) {
        prop_assert!(!decode(bytes).unwrap_or_default().contains(['\r', '\0']));
    }
}

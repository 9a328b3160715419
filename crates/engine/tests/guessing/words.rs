//! Lists of words.

use bestplay_engine::guessing::{WordFault, WordList, WordListError};

use crate::game;

fn list(secrets: &str, guesses: &str) -> Result<WordList, WordListError> {
    WordList::new("w", secrets.split(','), guesses.split_terminator(','))
}

#[test]
fn case_order_duplicates_and_composition_change_nothing() {
    let tidy = list("ежи,йод,ёжи", "дом").unwrap();
    let untidy = list("Е\u{308}ЖИ, и\u{306}од ,ежи,ежи", "ДОМ,ежи").unwrap();
    assert_eq!(tidy.fingerprint(), untidy.fingerprint());
    assert_eq!(Vec::from_iter(untidy.guesses()), ["дом", "ежи", "йод", "ёжи"]);
    assert_eq!(Vec::from_iter(untidy.secrets()), ["ежи", "йод", "ёжи"]);
}

#[test]
fn yo_is_read_as_ye_only_by_a_list_without_it() {
    for (secrets, expected) in [("ежи,ёжи", "ёжи"), ("ежи,дом", "ежи")] {
        let game = game("wordle:w", &list(secrets, "").unwrap());
        assert_eq!(game.guess_text(game.parse_guess("Ёжи").unwrap()), expected);
    }
}

/// Stored results depend on this value. A separate implementation of FNV-1a gave it.
#[test]
fn the_fingerprint_never_changes_and_tells_secrets_from_guesses() {
    assert_eq!(list("ab,cd", "ef").unwrap().fingerprint(), "web6b6dd69fc9677a");
    let games = [("ab,cd", "ef"), ("ab", "cd,ef")];
    let [one, other] = games.map(|it| game("wordle:w", &list(it.0, it.1).unwrap()));
    assert_ne!(one, other);
}

#[test]
fn an_error_blames_the_odd_word() {
    for (secrets, guesses, expected) in [
        ("word,cat,dog", "", (true, 0, WordFault::Length { expected: 3, found: 4 })),
        ("cat,word", "", (true, 1, WordFault::Length { expected: 3, found: 4 })),
        ("cat", "dog,ox", (false, 1, WordFault::Length { expected: 3, found: 2 })),
        ("cat,a=b", "", (true, 1, WordFault::Character('='))),
        ("elephants", "", (true, 0, WordFault::OutOfRange(9))),
        ("", "", (true, 0, WordFault::OutOfRange(0))),
    ] {
        let Err(WordListError::Word { is_secret, index, fault, .. }) = list(secrets, guesses)
        else {
            panic!("{secrets} is no list");
        };
        assert_eq!((is_secret, index, fault), expected);
    }
    for name in ["", "5x6", "a:b", "../a"] {
        assert_eq!(WordList::new(name, ["a"], ["b"]).unwrap_err(), WordListError::Name);
    }
    assert_eq!(WordList::new("w", [""; 0], ["b"]).unwrap_err(), WordListError::Empty);
    let many = (0..=WordList::MAX_WORDS).map(|number| format!("{number:05}"));
    assert_eq!(WordList::new("w", many, [""; 0]).unwrap_err(), WordListError::TooLarge);
}

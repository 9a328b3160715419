//! Games, codes and turns as text.

use bestplay_engine::codes::{
    CodeError, Feedback, FeedbackError, Rules, RulesError, Turn, TurnError,
};

use crate::rules;

#[test]
fn a_game_lists_its_codes_in_order() {
    for (game, secrets, first, last) in [
        ("bulls:4x10", 5040, "0123", "9876"),
        ("bulls:4x10:no-leading-zero", 4536, "1023", "9876"),
        ("mastermind:4x6", 1296, "0000", "5555"),
        ("bulls:8x8", 40320, "01234567", "76543210"),
        ("mastermind:2x16:no-leading-zero", 240, "10", "ff"),
    ] {
        let codes = rules(game).codes();
        assert_eq!(
            (rules(game).to_string().as_str(), rules(game).secrets(), codes.len()),
            (game, secrets, secrets)
        );
        assert_eq!([codes[0], codes[secrets - 1]].map(|code| code.to_string()), [first, last]);
        assert!(codes.is_sorted());
    }
    assert_eq!(rules(" Bulls:4×10"), Rules::default());
}

#[test]
fn impossible_games_are_refused() {
    for (game, error) in [
        ("bulls:11x10", RulesError::TooFewSymbols { length: 11, symbols: 10 }),
        ("bulls:9x10", RulesError::Length),
        ("bulls:0x10", RulesError::Length),
        ("mastermind:4x17", RulesError::Symbols),
        ("mastermind:7x11", RulesError::TooLarge { secrets: 19_487_171 }),
        ("bulls", RulesError::Syntax),
        ("bulls:4x10:odd", RulesError::Syntax),
    ] {
        assert_eq!(game.parse::<Rules>(), Err(error));
    }
}

#[test]
fn repeated_symbols_are_matched_once() {
    let code = |text| rules("mastermind:4x6").parse_code(text).unwrap();
    assert_eq!(code("0011").against(code("1000")), Feedback::new(1, 2));
    assert_eq!(code("0000").against(code("0123")), Feedback::new(1, 0));
}

#[test]
fn every_notation_reads_as_the_same_turn() {
    for text in [
        "1208=1b2c",
        "1208=1B2C",
        "1208=1A2B",
        "1208=1б2к",
        "1208=1Б2К",
        "1208=1,2",
        "1208 = 1b 2c",
        "1208=1 бык 2 коровы",
        "1208=1 Бык и 2 коровы",
        "1208=1 bull 2 cows",
        "1208 2 cows, 1 bull",
        "1208 1A2B",
        "1208=1А2В",
        "1208=1b2с",
        "1208 1, 2",
    ] {
        assert_eq!(Rules::default().parse_turn(text).unwrap().to_string(), "1208=1b2c");
        assert_eq!(Turn::is_bare_pair(text), !text.contains(char::is_alphabetic), "{text}");
    }
    assert_eq!("2 cows".parse(), Ok(Feedback::new(0, 2)));
    assert_eq!(rules("bulls:3x16").parse_code("аСе").unwrap().to_string(), "ace");
}

#[test]
fn each_bad_turn_has_its_own_error() {
    let error = |game, text| rules(game).parse_turn(text).unwrap_err();
    assert_eq!(error("bulls:4x10", "1208"), TurnError::Syntax);
    assert_eq!(error("bulls:4x10", "120=0b0c"), CodeError::Length { expected: 4, found: 3 }.into());
    assert_eq!(error("bulls:4x10", "1218=0b0c"), CodeError::Repeated('1').into());
    assert_eq!(
        error("bulls:4x10", "12a8=0b0c"),
        CodeError::Symbol { found: 'a', last: '9' }.into()
    );
    assert_eq!(error("bulls:4x10:no-leading-zero", "0123=0b0c"), CodeError::LeadingZero.into());
    assert_eq!(error("bulls:4x10", "1208=12"), FeedbackError::Syntax.into());
    for text in ["1208=1b2b", "1208=1b2c3", "1208=1 bull 2", "1208=1b2c,", "1208="] {
        assert_eq!(error("bulls:4x10", text), FeedbackError::Syntax.into(), "{text}");
    }
    let lone = error("bulls:4x10", "1208=1b").to_string();
    assert!(lone.contains("bulls in 1b0c") && lone.contains("cows in 0A1B"), "{lone}");
    assert_eq!(error("bulls:4x10", "1208=3b1c"), FeedbackError::LoneCow.into());
    assert_eq!(error("bulls:4x10", "1208=255b255c"), FeedbackError::TooMany { most: 4 }.into());
    assert_eq!(error("bulls:4x6", "0123=0b1c"), FeedbackError::TooFew { least: 2 }.into());
}

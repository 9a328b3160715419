//! Games and turns as text.

use bestplay_engine::codes::Rules;
use bestplay_engine::guessing::{Game, WordList};

fn parse(name: &str) -> Result<Game, String> {
    let list = WordList::new("Mine", ["salet", "crane"], ["eerie"]).unwrap();
    Game::parse(name, &[list]).map_err(|error| error.to_string())
}

#[test]
fn suffixes_are_recorded_in_one_order() {
    for (given, recorded) in [
        (" Bulls:4×10", "bulls:4x10"),
        ("mastermind:4x6:from-1:bulls-only", "mastermind:4x6:bulls-only:from-1"),
        ("bulls:3x9:bulls-only:no-leading-zero", "bulls:3x9:no-leading-zero:bulls-only"),
        ("WORDLE:MINE:Hard", "wordle:mine:hard"),
        ("bulls:mine:bulls-only", "bulls:mine:bulls-only"),
    ] {
        let game = parse(given).unwrap();
        assert_eq!((game.to_string().as_str(), &game), (recorded, &parse(recorded).unwrap()));
        assert_eq!(game.rules(), recorded.parse::<Rules>().ok());
        assert_eq!(Game::list_name(given).as_deref(), game.list().map(WordList::name));
    }
}

#[test]
fn each_bad_name_has_its_own_error() {
    for (name, message) in [
        ("wordle", "a game is written"),
        ("wordle:4x6", "a game is written"),
        ("mastermind:mine", "a game is written"),
        ("wordle:other", "no list of words is named \"other\""),
        ("bulls:mine:hard", "this game takes no suffix \"hard\"; it takes bulls-only"),
        ("wordle:mine:bulls-only", "this game takes no suffix \"bulls-only\"; it takes hard"),
        ("bulls:4x10:from-1:no-leading-zero", "no-leading-zero and from-1 exclude"),
        ("bulls:4x16:from-1", "with from-1"),
        ("bulls:4x17", "the number of symbols"),
    ] {
        let error = parse(name).unwrap_err();
        assert!(error.starts_with(message), "{name}: {error}");
    }
}

#[test]
fn every_guess_and_answer_reads_back() {
    for name in [
        "bulls:3x5:no-leading-zero",
        "mastermind:3x4:no-leading-zero:bulls-only",
        "bulls:2x15:from-1",
        "wordle:mine",
        "bulls:mine",
    ] {
        let game = parse(name).unwrap();
        for guess in game.guesses() {
            assert_eq!(game.parse_guess(&game.guess_text(guess).to_uppercase()), Ok(guess));
        }
        for answer in game.answers() {
            assert_eq!(game.parse_answer(&game.answer_text(answer)), Ok(answer));
        }
    }
}

#[test]
fn turns_are_read_as_people_write_them() {
    for (name, text, expected) in [
        ("wordle:mine", "SALET=.y..g", "salet=bybbg"),
        ("wordle:mine", "salet 01002", "salet=bybbg"),
        ("wordle:mine", "salet=⬛🟨⬜\u{fe0f}⬛🟩", "salet=bybbg"),
        ("wordle:mine", "salet=bybb", "an answer is 5 colours"),
        ("wordle:mine", "salet=ggggy", "this answer cannot occur"),
        ("wordle:mine", "sale=bybbg", "a word has 5 letters, not 4"),
        ("wordle:mine", "slate=bybbg", "\"slate\" is not in the list mine"),
        ("wordle:mine", "salet", "a turn is a guess, '=' and its answer, such as crane="),
        ("bulls:mine", "salet=1A2B", "salet=1b2c"),
        ("bulls:mine", "salet=0b6c", "bulls and cows cannot add up"),
        ("bulls:4x10:bulls-only", "0123=1 бык", "0123=1b"),
        ("bulls:4x10:bulls-only", "0123=1b2c", "an answer is the bulls alone, 0b to 4b"),
        ("bulls:4x10:from-1", "123A=1,2", "123a=1b2c"),
        ("bulls:4x10:from-1", "0123=1b2c", "'0' is not a symbol of this game, which uses 1 to a"),
        ("bulls:4x10:from-1", "1233=1b2c", "3 is repeated"),
        ("bulls:4x6:from-1", "1234=0b1c", "any two codes of this game share"),
    ] {
        let game = parse(name).unwrap();
        let found = game.parse_step(text).map_or_else(|it| it.to_string(), |it| game.step_text(it));
        assert!(found.starts_with(expected), "{text}: {found}");
    }
}

//! The answer rules, against their definitions, and a caller's own.

use bestplay_engine::Control;
use bestplay_engine::guessing::*;

use crate::{game, start};

fn plain_colours(guess: &str, secret: &str) -> String {
    let pairs = || guess.chars().zip(secret.chars());
    let mut unmarked: Vec<char> = pairs().filter(|(a, b)| a != b).map(|(_, b)| b).collect();
    let colour = |(ours, theirs)| match unmarked.iter().position(|&it| it == ours) {
        _ if ours == theirs => 'g',
        Some(copy) => {
            unmarked.remove(copy);
            'y'
        }
        None => 'b',
    };
    pairs().map(colour).collect()
}

/// Every word of five letters out of three.
fn repeats() -> WordList {
    let word = |n: usize| [1, 3, 9, 27, 81].map(|power| ["a", "b", "я"][n / power % 3]).concat();
    WordList::new("w", (0..243).map(word), [""; 0]).unwrap()
}

#[test]
fn each_rule_equals_its_definition_on_every_pair_alone_and_in_blocks() {
    for name in ["wordle:w", "bulls:w", "bulls:w:bulls-only"] {
        let game = game(name, &repeats());
        let table = start(&game).part_sizes(&Control::new()).unwrap();
        for (guess, row) in game.guesses().zip(table.sizes.chunks(table.answers.len())) {
            let mut sizes = vec![0; row.len()];
            for secret in game.secrets() {
                let colours = plain_colours(&game.guess_text(guess), &game.guess_text(secret));
                let [bulls, cows] = ['g', 'y'].map(|colour| colours.matches(colour).count());
                let expected = match name {
                    "wordle:w" => colours,
                    "bulls:w" => format!("{bulls}b{cows}c"),
                    _ => format!("{bulls}b"),
                };
                let answer = game.answer(guess, secret);
                assert_eq!(game.answer_text(answer), expected);
                sizes[table.answers.binary_search(&answer).unwrap()] += 1;
            }
            assert_eq!(row, sizes);
        }
    }
}

#[test]
fn hard_mode_equals_its_definition_after_every_turn() {
    let game = game("wordle:w:hard", &repeats());
    for guess in game.guesses().step_by(5) {
        for (answer, next) in start(&game).branches(guess) {
            let (word, colours) = (game.guess_text(guess), game.answer_text(answer));
            let marked: Vec<_> = word.chars().zip(colours.chars()).collect();
            let shown = |letter| marked.iter().filter(|it| it.0 == letter && it.1 != 'b').count();
            let is_legal = |&later: &Guess| {
                let later = game.guess_text(later);
                later.chars().zip(&marked).all(|(own, &(letter, colour))| {
                    (colour != 'g' || own == letter)
                        && later.matches(letter).count() >= shown(letter)
                })
            };
            let expected: Vec<_> = game.guesses().filter(is_legal).collect();
            assert_eq!(next.guesses(), expected);
            assert!(game.guesses().filter(|&it| next.check_guess(it).is_ok()).eq(expected));
        }
    }
}

struct Own(&'static str, fn(&[Letter], &[Letter]) -> u16);

impl AnswerRule for Own {
    fn name(&self) -> &str {
        self.0
    }
    fn answers(&self, _: usize) -> usize {
        3
    }
    fn answer(&self, guess: &[Letter], secret: &[Letter]) -> u16 {
        self.1(guess, secret)
    }
    fn write(&self, answer: u16, _: usize) -> String {
        answer.to_string()
    }
}

fn compare(guess: &[Letter], secret: &[Letter]) -> u16 {
    (secret.cmp(guess) as i16 + 1) as u16
}

#[test]
fn the_optimum_of_lower_or_higher_is_binary_search() {
    let game = Game::parse_with_rule("mastermind:2x5:own", &[], Own("own", compare)).unwrap();
    let solver = Solver::new(&game, SearchOptions::default(), &Control::new()).unwrap();
    assert_eq!(solver.tree(&start(&game), &Control::new()).unwrap().histogram(), [1, 2, 4, 8, 10]);
    assert_eq!(game.step_text(game.parse_step("12=2").unwrap()), "12=2");
}

#[test]
fn a_rule_that_breaks_the_contract_is_refused() {
    for (rule, message) in [
        (Own("hard", compare), "needs a name of its own"),
        (Own("own", |guess, secret| (guess[0] == secret[0]).into()), "for nothing else"),
        (Own("own", |guess, secret| 2 * compare(guess, secret)), "does not allow"),
    ] {
        let error = Game::parse_with_rule("mastermind:2x5:own", &[], rule).unwrap_err();
        assert!(error.to_string().contains(message), "{error}");
    }
}

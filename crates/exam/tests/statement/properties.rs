//! The reader never guesses: whatever is added to a statement or changed in it has an effect.

use bestplay_exam::statement::{Cause, Doubt, MAX_BYTES, Part, read};
use bestplay_text::Lang;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::published::statements;

/// Rules that no task file can state. Many are made of words that the grammar knows.
const FOREIGN_RULES: &[&str] = &[
    "Петя не может удвоить кучу.",
    "Ваня делает два хода подряд.",
    "Каждый третий ход пропускается.",
    "Первым ходом нельзя добавить один камень.",
    "Если в куче 13 камней, игрок проигрывает.",
    "Игрок может сделать не более трёх ходов.",
    "У каждого игрока есть 20 камней.",
    "Получить 17 камней нельзя.",
    "После каждого хода из кучи убирается один камень.",
    "Ваня может добавить в кучу 7 камней.",
    "Значение S должно быть простым.",
];

/// The statements without a worked solution, in which anything may stand.
fn statement() -> impl Strategy<Value = &'static str> {
    let texts = statements().map(|(_, text)| text).filter(|text| !text.contains("Решение"));
    select(texts.collect::<Vec<_>>())
}

/// Where each number in digits lies, but for the numbers of tasks and of list items.
fn numbers(text: &str) -> Vec<(usize, &str)> {
    let words = text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let placed = words.map(|digits| (digits.as_ptr().addr() - text.as_ptr().addr(), digits));
    let is_label = |&(at, _): &(usize, &str)| {
        let line = text[..at].rsplit('\n').next().unwrap();
        let after_word =
            ["ание ", "ании ", "ания ", "Вопрос ", "№ "].iter().any(|w| line.ends_with(w));
        line.is_empty() || after_word || line.starts_with(['©']) || line.contains("ЕГЭ")
    };
    placed.filter(|number| !is_label(number)).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 32,
        rng_seed: RngSeed::Fixed(19),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..ProptestConfig::default()
    })]

    #[test]
    fn an_unknown_rule_is_refused(text in statement(), rule in select(FOREIGN_RULES), at: Index) {
        let stops = text.match_indices(". ").chain(text.match_indices(".\n"));
        let places: Vec<_> = stops.map(|(stop, _)| stop + 2).chain([0]).collect();
        let (before, after) = text.split_at(*at.get(&places));
        let longer = format!("{before}{rule} {after}");
        prop_assert!(read(&longer).is_err(), "{longer}");
    }

    #[test]
    fn a_changed_number_is_never_ignored(text in statement(), which: Index, step in 1..9_u64) {
        let &(at, digits) = which.get(&numbers(text));
        let other = digits.parse::<u64>().unwrap() + step;
        let changed = format!("{}{other}{}", &text[..at], &text[at + digits.len()..]);
        prop_assert_ne!(read(&changed), Ok(read(text).unwrap()), "{}", changed);
    }

    #[test]
    fn an_added_negation_is_never_ignored(text in statement(), which: Index) {
        let words = text.match_indices(' ').map(|(space, _)| space);
        let (before, after) = text.split_at(*which.get(&words.collect::<Vec<_>>()));
        let negated = format!("{before} не{after}");
        prop_assert_ne!(read(&negated), Ok(read(text).unwrap()), "{}", negated);
    }

    #[test]
    fn no_text_panics(one in statement(), other in statement(), cuts: [Index; 2], noise in "\\PC{0,12}") {
        let [one, other] = [one, other].map(|text| text.chars().collect::<Vec<_>>());
        let mut text = String::from_iter(&one[..cuts[0].index(one.len())]) + &noise;
        text.extend(&other[cuts[1].index(other.len())..]);
        if let Err(refusal) = read(&text) {
            prop_assert_ne!(refusal.message(Lang::En), refusal.message(Lang::Ru));
        }
    }
}

const RULES: &str = "За ход можно добавить 1 камень или удвоить кучу.\n\
    Побеждает получивший не менее 50 камней. Вначале в куче S камней.";

#[test]
fn a_refusal_quotes_the_sentence_and_keeps_the_rest() {
    let refusal = read(&RULES.replace('\n', "\nВаня ходит дважды. ")).unwrap_err();
    let message = "line 2: this sentence was not understood: «Ваня ходит дважды.»";
    assert_eq!(refusal.message(Lang::En), message);
    assert_eq!(refusal.partial, Box::new(read(RULES).unwrap().draft));
}

#[test]
fn every_unread_sentence_is_reported_with_its_place() {
    let strange = ["Ваня ходит дважды.", "Третий ход пропускается."];
    let text = format!("{} {}", RULES.replace('\n', &format!("\n{} ", strange[0])), strange[1]);
    let refusal = read(&text).unwrap_err();
    let marked: Vec<_> = refusal.unread().map(|(quote, _)| &text[quote.span.clone()]).collect();
    assert_eq!(marked, strange);
    assert_eq!(refusal.message(Lang::Ru).lines().count(), 2);
}

#[test]
fn a_conflict_quotes_both_sides() {
    let example = "Например, из 5 камней можно получить 7 или 10.";
    let reading = read(&RULES.replace('\n', &format!(" {example} "))).unwrap();
    let message = reading.warnings[0].message(Lang::Ru);
    assert!(message.contains(example) && message.contains(RULES.lines().next().unwrap()));
}

#[test]
fn what_is_missing_is_named() {
    let cause = |text: &str| read(text).unwrap_err().causes.remove(0);
    let question = "Для игры из задания 19 найдите S, при котором Петя выигрывает первым ходом.";
    assert_eq!(cause(question), Cause::NoRules);
    assert_eq!(cause(""), Cause::Missing(Part::Moves));
    assert_eq!(cause(RULES.lines().next().unwrap()), Cause::Missing(Part::Ending));
}

#[test]
fn a_second_game_is_refused() {
    let game = |goal| format!("Два игрока играют в игру. {}\n", RULES.replace("50", goal));
    let refusal = read(&(game("50") + &game("60"))).unwrap_err();
    assert!(matches!(refusal.causes[..], [Cause::Sentence(_, Doubt::AnotherGame)]));
}

#[test]
fn a_text_past_the_limit_is_refused() {
    assert_eq!(read(&" ".repeat(MAX_BYTES + 1)).unwrap_err().causes, [Cause::TooLong]);
}

//! The reader never guesses: whatever is added to a statement or changed in it has an effect.

use bestplay_exam::statement::{Cause, Doubt, MAX_BYTES, Part, Passed, read};
use bestplay_text::Lang;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::published::statements;

/// The statements without a worked solution, in which anything may stand.
fn statement() -> impl Strategy<Value = &'static str> {
    let texts = statements().map(|(_, text)| text).filter(|text| !text.contains("Решение"));
    select(texts.collect::<Vec<_>>())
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
    fn an_added_negation_is_never_ignored(text in statement(), which: Index) {
        let words = text.match_indices(' ').map(|(space, _)| space);
        let (before, after) = text.split_at(*which.get(&words.collect::<Vec<_>>()));
        let negated = format!("{before} не{after}");
        let task = |text| read(text).map(|reading| (reading.draft, reading.warnings.len()));
        prop_assert_ne!(task(&negated), Ok(task(text).unwrap()), "{}", negated);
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
fn what_is_passed_over_is_listed() {
    let text = RULES
        .replace('\n', " Погода стояла чудесная.\n8\n")
        .replace("удвоить", "же, конечно, удвоить");
    let reading = read(&text).unwrap();
    let passed = reading.passed_over.iter().map(|it| (it.kind, &text[it.quote.span.clone()]));
    let expected = [
        (Passed::Words, "конечно,"),
        (Passed::Sentence, "Погода стояла чудесная."),
        (Passed::Furniture, "8"),
    ];
    assert_eq!(Vec::from_iter(passed), expected);
    assert_eq!(reading.draft, read(RULES).unwrap().draft);
}

#[test]
fn a_win_on_the_second_move_is_refused_only_if_its_two_senses_differ() {
    let ask = |moves: &str, timing: &str| {
        read(&format!(
            "За ход можно {moves}. Побеждает получивший в сумме не менее 60. Начальная позиция (3, S). \
            Найдите наибольшее S, при котором Ваня наверняка выигрывает {timing}."
        ))
    };
    let summing = "заменить любое число на сумму обоих чисел";
    assert!(ask("добавить 1 камень или удвоить кучу", "вторым ходом").is_ok());
    let refusal = ask(summing, "вторым ходом").unwrap_err();
    assert!(matches!(refusal.causes[..], [Cause::Sentence(_, Doubt::OnOrByMove)]));
    let advised = refusal.message(Lang::Ru).split(['«', '»']).nth(1).unwrap().to_owned();
    let when = ask(summing, &advised).unwrap().draft.questions.remove(0).when;
    assert_eq!(when, "second wins in 2 and not second wins in 1");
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
fn a_rule_after_too_many_sentences_is_not_lost() {
    assert!(read(&format!("{RULES} {}Ваня ходит дважды.", "Ура. ".repeat(600))).is_err());
}

#[test]
fn a_text_past_the_limit_is_refused() {
    assert_eq!(read(&" ".repeat(MAX_BYTES + 1)).unwrap_err().causes, [Cause::TooLong]);
}

//! Generated tests: what they promise a teacher, and that they read back as their own rules.

use std::collections::BTreeSet;

use bestplay_engine::Control;
use bestplay_exam::generator::{ClassTest, Kind, MAX_VARIANTS};
use bestplay_exam::{Task, statement};
use bestplay_text::Lang;

pub fn generate(seed: u32, kinds: &[Kind], count: usize) -> ClassTest {
    ClassTest::generate(seed, kinds, count, &Control::new()).unwrap()
}

#[test]
fn each_statement_reads_back_as_its_own_rules() {
    for variant in generate(1, &Kind::ALL, 30).variants {
        let text = variant.statement();
        let reading =
            statement::read(&text).unwrap_or_else(|it| panic!("{}", it.message(Lang::En)));
        let mut expected = variant.task.draft().clone();
        expected.questions.iter_mut().for_each(|question| question.expect = None);
        assert_eq!((reading.draft, reading.warnings), (expected, Vec::new()), "{text}");
    }
}

#[test]
fn each_question_has_as_many_answers_as_its_wording_claims() {
    for variant in generate(2, &Kind::ALL, 36).variants {
        let report = Task::read(&variant.task_file()).unwrap().answer(&Control::new()).unwrap();
        for (index, answer) in report.answers.iter().enumerate() {
            let text = &variant.questions[index].text;
            let (distinct, solutions) =
                (BTreeSet::from_iter(&answer.values), answer.starts.count());
            assert_eq!(distinct.len(), if text.contains("значения S") { 2 } else { 1 }, "{text}");
            let claims_all = text.contains("единственное") || text.contains("оба");
            assert_eq!(claims_all, solutions == distinct.len() as u64, "{text}");
            assert_eq!(answer.searched_to, None, "{text}");
            assert_eq!(variant.task.draft().questions[index].expect, Some(answer.values.clone()));
        }
    }
}

fn assert_answers_differ(test: &ClassTest) {
    for question in 0..3 {
        let answers = test.variants.iter().map(|variant| &variant.answers[question].values);
        assert_eq!(BTreeSet::from_iter(answers).len(), test.variants.len());
    }
}

#[test]
fn no_two_variants_share_an_answer() {
    for kind in Kind::ALL {
        assert_answers_differ(&generate(3, &[kind], 20));
    }
}

#[test]
#[ignore = "slow"]
fn the_largest_test_of_each_kind_can_be_made() {
    for kind in Kind::ALL {
        assert_answers_differ(&generate(4, &[kind], MAX_VARIANTS));
    }
}

#[test]
fn an_overshoot_or_a_ban_changes_an_answer() {
    for variant in generate(5, &[Kind::Overshoot, Kind::Ban], 20).variants {
        let mut plain = variant.task.draft().clone();
        assert!(plain.bust.take().or(plain.no_repeat.take()).is_some());
        let report = Task::new(&plain).unwrap().answer(&Control::new()).unwrap();
        assert!(report.answers.iter().zip(&variant.answers).any(|(a, b)| a.values != b.values));
    }
}

#[test]
fn the_seed_fixes_the_test_and_a_larger_count_extends_it() {
    let statements = |seed, count| -> Vec<_> {
        generate(seed, &Kind::ALL, count).variants.iter().map(|it| it.statement()).collect()
    };
    assert_eq!(statements(6, 4), statements(6, 8)[..4]);
    assert_ne!(statements(6, 4), statements(7, 4));
}

#[test]
fn the_key_proves_each_answer_and_the_test_gives_none_away() {
    let test = generate(987_654, &Kind::ALL, 6);
    let (sheets, key) = (test.html(), test.key_html(&Control::new()).unwrap());
    assert_eq!(sheets.matches("<section>").count(), 6);
    assert!(!sheets.contains("987654") && key.contains("987654"));
    assert!(!sheets.contains("S = "));
    for answer in test.variants.iter().flat_map(|variant| &variant.answers) {
        assert!(answer.values.iter().all(|value| key.contains(&format!("<pre>S = {value}"))));
    }
    assert_eq!(key.matches("<pre>").count(), 6 * 4);
    assert_eq!(key.matches("Подходит к вопросу 19").count(), 2, "one play for two heaps");
    assert!(!key.contains("Не подходит") && !key.contains("разбор опущен"));
}

#[test]
fn sheets_and_their_key_share_a_set_number() {
    let test = generate(4711, &[Kind::OneHeap], 3);
    let set = format!("комплект {}", test.set);
    let (answers, key) = (test.answers_html(), test.key_html(&Control::new()).unwrap());
    assert_eq!([&test.html(), &answers, &key].map(|it| it.matches(&set).count()), [3, 1, 4]);
    assert_eq!((answers.matches("<section").count(), answers.matches("<tr>").count()), (1, 4));

    assert_eq!(test.set, generate(4711, &[], 1).set);
    assert_ne!(test.set, generate(4712, &[Kind::OneHeap], 1).set);
    assert_ne!(test.set, generate(4711, &[Kind::OneHeap, Kind::Ban], 1).set);
}

#[test]
fn a_count_past_the_limit_is_refused() {
    for count in [0, MAX_VARIANTS + 1] {
        let error = ClassTest::generate(1, &[], count, &Control::new()).unwrap_err();
        assert_eq!(error.message(Lang::En), "a test has from 1 to 200 variants");
    }
}

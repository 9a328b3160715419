//! Task files as people type them, and what is said about their mistakes.

use bestplay_engine::Control;
use bestplay_exam::{Error, ErrorCode, Source, Task};
use bestplay_text::Lang;
use proptest::prelude::*;

use crate::{GAME_21, answers, task};

fn refusal(text: &str) -> Error {
    Task::read(text).and_then(|task| task.answer(&Control::new())).unwrap_err()
}

#[test]
fn too_many_filtered_starts_are_refused_before_they_are_stored() {
    let task = task(
        "moves = ['+1', '*2']\nend = '>= 9000'\nno_repeat = 'own'\nstart = 'K, S'\n\
         range = 'K <= 2000, S <= 2000, K != S'",
    );
    let error = task.answer(&Control::new().with_memory(1 << 20)).unwrap_err();
    assert_eq!(error.code(), ErrorCode::TooLarge, "{error}");
}

#[test]
fn a_mistake_is_pointed_at_by_line_and_column() {
    assert_eq!(
        refusal("# ходы\nmoves = [\n  '+1',\n  '*2 if z > 1',\n]\nend = '>= 9'").to_string(),
        "line 4, column 10: unknown name `z`; the names here are x, y, sum, product, largest, smallest\n  \
         *2 if z > 1\n        ^"
    );
    for (more, expected) in [
        ("range = '9 <= S <= 1'", "line 3, column 10: the range of S is empty"),
        ("start = 'K, S'\nrange = 'S <= 5'", "line 3, column 10: the unknown K has no range"),
        ("start = '7'\nrange = 'S <= 5'", "line 4, column 10: the unknown S is in neither"),
        ("start = '1, 2, 3, S'", "line 3, column 10: a game has at most 3 heaps"),
        ("bust = '30'", "line 3, column 9: expected a condition"),
        ("bust = '30 / (sum - 21) > 1'", "line 3, column 9: division by zero at the position 21"),
        ("bust = '30 < S'", "line 3, column 14: S never changes during play"),
        ("no_repeat = 'mine'", "line 3, column 14: `mine` is not one of: opponent, own"),
        ("ends = 1", "line 3, column 1: unknown key `ends`"),
        ("[[question]]\nwhen = 'first win in 2'", "line 4, column 15: expected wins | may win"),
        ("[[question]]\nwhen = 'first wins in 0'", "line 4, column 23: expected a number of moves"),
        ("[[question]]\nid = 19", "line 3, column 1: expected something like when"),
        ("[[question]]\nwhen = 'first wins'\nof = 'S + K'", "line 5, column 11: the unknown K"),
        (
            "start = 'K, S'\n[[question]]\nwhen = 'first wins'\nanswer = 'min'",
            "line 6, column 11: with 2 unknowns",
        ),
        ("start = S", "line 3, column 9: this is not a task file in TOML"),
    ] {
        let error = refusal(&format!("{GAME_21}{more}"));
        assert!(error.to_string().starts_with(expected), "{error}");
        assert_eq!(error.code(), ErrorCode::BadInput);
        assert_ne!(error.cause(Lang::Ru), error.cause(Lang::En));
    }
}

#[test]
fn a_rule_that_fails_in_play_is_pointed_at_too() {
    let error = refusal("moves = ['+1, 9 / (x - 5)']\nend = '>= 9'");
    assert!(
        error.to_string().starts_with("line 1, column 15: division by zero at the position 5"),
        "{error}"
    );
}

#[test]
fn work_past_a_limit_is_refused() {
    for text in [
        "moves = '+1'\nend = '>= 1000000000000'".to_owned(),
        format!("moves = '{}x{}'\nend = '>= 9'", "(".repeat(99), ")".repeat(99)),
        format!("{GAME_21}{}", "#".repeat(70_000)),
        format!("{GAME_21}{}", "[[question]]\nwhen = 'first wins'\n".repeat(101)),
    ] {
        assert_eq!(refusal(&text).code(), ErrorCode::TooLarge, "{:.60}", text);
    }
}

#[test]
fn loose_spelling_reads_the_same() {
    let loose = "MOVES = [+1, +3, '×2']\nEnd = 'SUM ≥ 21'\nLast-Move = 'Wins'\n\
        [[Question]]\nid = 20\nwhen = ' First wins  in 2 AND not first wins in 1'\nanswer = 'Two smallest'";
    assert_eq!(task(loose).game(), task(GAME_21).game());
    let answer = answers(&task(loose)).remove(0);
    assert_eq!((answer.id.as_str(), answer.values), ("20", vec![5, 7]));
}

#[test]
fn a_file_pasted_from_a_page_reads_the_same() {
    let pasted = format!("```toml\n{}```\n", GAME_21.replace(' ', "\u{a0}"));
    assert_eq!(task(&pasted).game(), task(GAME_21).game());
}

#[test]
fn a_statement_is_told_from_a_task_file() {
    let prose = "Два игрока по очереди меняют кучу камней. ".repeat(5);
    assert_eq!(Source::language(&format!("{prose}\nРешение\nend = 21")), Some(Lang::Ru));
    assert_eq!(Source::language(&format!("# {prose}\n{GAME_21}")), None);
    assert_eq!(Source::language(&format!("Задача 1\n{GAME_21}")), None);
}

const SAMPLE: &str = "start = '7, S'\nrange = '1 <= S <= 19'\nmoves = ['+k for k in 1..2', '*2 if x < 9']\n\
    end = 'sum >= 27'\nbust = 'sum > 30'\n[[question]]\nwhen = 'second may win in 1'\nanswer = 'min'\nexpect = [3]";

proptest! {
    #![proptest_config(crate::seeded(1500))]

    #[test]
    fn no_damaged_file_panics(at in 0..SAMPLE.len(), cut in 0..3_usize, patch in "[-+*/%()',=<>0-9SKxyя \n\\[\\]]{0,2}") {
        let text = [&SAMPLE[..at], &patch, SAMPLE.get(at + cut..).unwrap_or_default()].concat();
        let control = Control::new().with_memory(1 << 20);
        let checked = Task::read(&text).and_then(|task| {
            let report = task.answer(&control)?;
            task.python(&report, Lang::Ru)?;
            task.check_keys(&report, Lang::Ru, &control)
        });
        prop_assert!(checked.err().is_none_or(|error| !error.message(Lang::Ru).is_empty()));
    }
}

//! `bestplay heap`, run as a user runs it.

mod generate;
mod warnings;

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use serde_json::{Value, json};
use tempfile::TempDir;

const STATEMENT: &str = "\
Два игрока, Петя и Ваня, играют в следующую игру. Перед игроками лежит куча камней. Игроки ходят \
по очереди, первый ход делает Петя. За один ход игрок может добавить в кучу два камня или увеличить \
количество камней в куче в три раза. Игра завершается, когда количество камней в куче становится не \
менее 50. Победителем считается игрок, сделавший последний ход. В начальный момент в куче было S \
камней, 1 ≤ S ≤ 49. Найдите минимальное значение S, при котором Петя не может выиграть за один ход, \
но при любом ходе Пети Ваня может выиграть своим первым ходом.";

/// Runs the command with this standard input, and gives its output and its errors.
#[track_caller]
fn heap(arguments: &[&str], input: impl Into<Vec<u8>>, status: i32) -> (String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bestplay"));
    command.env("LANGUAGE", "en").arg("heap").args(arguments).write_stdin(input);
    let output = command.assert().code(status).get_output().clone();
    (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[track_caller]
fn heap_json(arguments: &[&str], status: i32) -> Value {
    serde_json::from_str(&heap(&[arguments, &["--json"]].concat(), "", status).0).unwrap()
}

fn text(path: &Path) -> &str {
    path.to_str().unwrap()
}

#[test]
fn the_default_game_gets_the_usual_questions() {
    let found = heap_json(&[], 0);
    let expected = json!({"id": "20", "values": [5, 7], "solutions": [5, 7, 9], "searched_to": null, "endless": false, "decided": true});
    assert_eq!(found["answers"][1], expected);
    assert_eq!(found["wins_in_one"], json!([[11, 20]]));
}

#[test]
fn a_table_of_an_open_range_says_where_it_stops() {
    let found = heap_json(&["--moves", "-1,-2", "--end", "<=0", "--table"], 0);
    assert_eq!(found["table_shown_to"], 200);
    assert_eq!(heap_json(&["--table"], 0).get("table_shown_to"), None);
}

#[test]
fn moves_may_begin_with_a_minus_and_hold_commas_in_brackets() {
    let rules =
        ["--moves", "-k for k in 1..max(1, x/2),-1", "--end", "<=0", "--range", "10<=S<=99"];
    let found = heap_json(&[&rules[..], &["--when", "second wins", "--answer", "min"]].concat(), 0);
    assert_eq!(found["answers"][0]["solutions"], json!([11, 23, 47, 95]));
}

#[test]
fn the_table_has_every_start() {
    let found = heap_json(&["--table", "--last-move", "loses"], 0);
    assert_eq!(found["table"].as_array().unwrap().len(), 20);
    let expected = json!({"values": [19], "start": [19], "winner": "first", "moves_to_win": 2, "winning_moves": [[20]]});
    assert_eq!(found["table"][18], expected);
}

#[test]
fn a_wrong_key_exits_1_with_its_reason() {
    let asked = ["--when", "second wins in 1", "--expect"];
    assert!(heap(&[&asked[..], &["10"]].concat(), "", 0).0.contains("The key, 10, is right."));
    let (printed, _) = heap(&[&asked[..], &["9"]].concat(), "", 1);
    assert!(
        printed.contains("S = 9 does not fit: Vanya cannot force a win in 1 move"),
        "{printed}"
    );
}

#[test]
fn a_statement_is_answered_in_russian_from_any_encoding() {
    let (printed, _) = heap(&["-"], STATEMENT, 0);
    assert!(printed.starts_with("Правила") && printed.contains("Ответ: 15\n"), "{printed}");
    let utf16 = [0xFEFF].into_iter().chain(STATEMENT.encode_utf16()).flat_map(u16::to_le_bytes);
    assert_eq!(heap(&["-"], Vec::from_iter(utf16), 0).0, printed);
    assert!(heap(&["-", "--lang", "en"], STATEMENT, 0).0.contains("Answer: 15\n"));
}

#[test]
fn a_saved_task_and_a_drawing_are_written() {
    let folder = TempDir::new().unwrap();
    let (task, svg) = (folder.path().join("task.toml"), folder.path().join("proof.svg"));
    heap(&["-", "--save-task", text(&task), "--explain", "15", "--svg", text(&svg)], STATEMENT, 0);
    assert_eq!(heap_json(&[text(&task)], 0)["answers"][0]["values"], json!([15]));
    assert!(fs::read_to_string(svg).unwrap().contains("Ваня выигрывает"));
}

#[test]
fn a_refused_statement_is_offered_as_an_unfinished_task() {
    let unknown = "По вторникам утраивать кучу запрещено.";
    let statement = STATEMENT.replace("Игра завершается", &format!("{unknown} Игра завершается"));
    let (printed, errors) = heap(&["-"], statement.clone(), 2);
    assert!(
        printed.is_empty() && errors.contains(unknown) && errors.contains("sum >= 50"),
        "{errors}"
    );

    let folder = TempDir::new().unwrap();
    let task = folder.path().join("task.toml");
    heap(&["-", "--save-task", text(&task)], statement.clone(), 2);
    assert!(heap(&[text(&task)], "", 2).1.contains("line 1"));
    let saved = fs::read_to_string(&task).unwrap();
    heap(&["-"], saved.split_once('\n').unwrap().1, 0);

    fs::write(&task, "earlier work").unwrap();
    heap(&["-", "--save-task", text(&task)], statement, 2);
    assert_eq!(fs::read_to_string(&task).unwrap(), "earlier work");
}

#[test]
fn no_output_replaces_the_input() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("statement.txt");
    fs::write(&path, STATEMENT).unwrap();
    heap(&[text(&path), "--save-task", text(&path)], "", 2);
    assert_eq!(fs::read_to_string(&path).unwrap(), STATEMENT);
}

#[test]
fn each_refusal_has_its_code_and_names_the_flag() {
    for (arguments, code, message) in [
        (&["--moves", "+1,x2+1"][..], "bad-input", "--moves, column 4: unknown name `x2`"),
        (&["--range", "5<=S<=4"], "bad-input", "--range, column 1: the range of S is empty"),
        (&["--moves", "+1,9/(x-3)"], "bad-input", "--moves, column 4: division by zero at"),
        (&["--explain", "ten"], "bad-input", "`ten` does not name a start"),
        (&["--end", ">=9000000000000"], "too-large", "the game is too large"),
        (&["--end", ">=9000000", "--memory", "9MiB"], "over-budget", "this needs 35 MiB"),
        (&["no-such-file"], "io", "cannot read no-such-file"),
    ] {
        let error = &heap_json(arguments, 2)["error"];
        assert_eq!(error["code"], code);
        assert!(error["message"].as_str().unwrap().starts_with(message), "{error}");
    }
}

#[test]
fn a_key_may_be_written_as_an_answer_is_printed() {
    let asked = ["--when", "second wins in 2", "--expect", "6 8, 10"];
    assert_eq!(heap_json(&asked, 0)["keys"][0]["expect"], json!([6, 8, 10]));
}

#[test]
fn the_program_is_saved_as_it_is_printed_and_the_answers_are_still_shown() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("solution.py");
    assert!(heap(&["-", "--save-python", text(&path)], STATEMENT, 0).0.contains("Ответ: 15"));
    assert_eq!(fs::read_to_string(&path).unwrap(), heap(&["-", "--python"], STATEMENT, 0).0);
}

#[test]
fn the_answer_to_an_unlucky_move_is_explained_by_its_play() {
    let rules = ["--start", "7,S", "--moves", "+1,*2", "--end", "77", "--explain", "18"];
    let asked = [&rules[..], &["--when", "Vanya may win in 1", "--answer", "min"]].concat();
    let (printed, _) = heap(&asked, "", 0);
    assert!(printed.ends_with("Vanya: (7, 36) → (7, 72) [×2] — Vanya wins\n"), "{printed}");
    let found = heap_json(&asked, 0);
    assert_eq!(
        [&found["proofs"][0]["is_play"], &found["explanations"][0]["is_play"]],
        [true, false]
    );
}

#[test]
fn flags_shape_the_answer() {
    let values = |more: &[&str]| {
        let asked = [&["--when", "second wins in 2", "--answer", "min-max"], more].concat();
        heap_json(&asked, 0)["answers"][0]["values"].clone()
    };
    assert_eq!(values(&["--order", "descending"]), json!([10, 6]));
    assert_eq!(values(&["--then", "product"]), json!([60]));
}

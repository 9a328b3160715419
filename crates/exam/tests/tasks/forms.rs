//! The page's form: filled from a task, and read back.

use bestplay_exam::{Completion, Error, Source, Task};
use bestplay_text::Lang;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::model::{clauses, models, when};
use crate::{GAME_21, answers, conclusions, published, task};

fn form_of(text: &str) -> Value {
    json!(Completion::of_text(text, Lang::En).unwrap().form)
}

fn task_of(form: Value) -> Result<Task, Error> {
    Source::of_form(serde_json::from_value(form).unwrap())?.compile()
}

fn assert_same_through_the_form(task: &Task) {
    let text = task.draft().to_toml();
    let again = task_of(form_of(&text)).unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert_eq!(json!(answers(&again)), json!(answers(task)), "{text}");
    assert_eq!(
        json!(form_of(&again.draft().to_toml())["moves"]),
        form_of(&text)["moves"],
        "{text}"
    );
}

#[test]
fn the_form_holds_every_published_task() {
    let tasks = published::tasks().into_iter().map(|it| it.1);
    for task in tasks.chain(conclusions::cases().into_iter().map(|it| it.0)) {
        assert_same_through_the_form(&task);
    }
}

proptest! {
    #![proptest_config(crate::seeded(100))]

    #[test]
    fn the_form_holds_random_tasks(model in models(), clauses in clauses()) {
        assert_same_through_the_form(&model.task(&[when(&clauses)]));
    }
}

#[test]
fn the_usual_moves_need_no_formula() {
    let moves = "+1, -2, *3, *3/2, /2 if x % 2 == 0, (x+2)/3 on second, x-x/3, -k for k in 1..x/2, \
        +y if x < y and x % 3 != 0, -3 on all, x once, *2 if x*2 <= 80";
    let text = format!("start = '5, S'\nmoves = '{moves}'\nend = 'product > 99'");
    assert!(!form_of(&text).to_string().contains("formula"));
    assert_eq!(task_of(form_of(&text)).unwrap().game(), task(&text).game());
}

#[test]
fn boxes_are_read_as_people_fill_them() {
    let mut form = form_of(GAME_21);
    form["start"] =
        json!({ "heaps": [" 7", "2s"], "bounds": { "S": { "to": "9 " }, "K": { "to": "?" } } });
    form["moves"] =
        json!([{ "kind": "add", "value": "+1" }, { "kind": "multiply", "value": "1,5" }]);
    let draft = task_of(form).unwrap().draft().to_toml();
    assert!(
        draft.starts_with(
            "start = \"7, 2*S\"\nrange = \"1 <= S <= 9\"\nmoves = [\"+1\", \"*15/10\"]"
        ),
        "{draft}"
    );
}

#[test]
fn a_mistake_names_its_field_in_russian() {
    let asked = json!({ "id": "20", "clauses": [{ "moves": "2" }] });
    for (pointer, value, message) in [
        ("/start/heaps/0", json!(""), "Кучи в начале: заполните пустое поле."),
        (
            "/start/bounds",
            json!({ "S": { "from": "9", "to": "2" } }),
            "Диапазон: диапазон значений S пуст.",
        ),
        ("/moves/1/value", json!("три"), "Ход 2: вместо «три» нужно целое число не меньше 1."),
        (
            "/moves/0",
            json!({ "kind": "formula", "value": "+1, +2" }),
            "Ход 1: каждому ходу нужна своя строка.",
        ),
        ("/end/value", json!("21 камень"), "Конец игры: вместо «21 камень» нужно целое число."),
        ("/last_move", json!("overshoot"), "Перебор: заполните пустое поле."),
        ("/questions", json!([asked]), "Вопрос 20, что найти: выберите один из вариантов."),
    ] {
        let mut form = form_of(GAME_21);
        *form.pointer_mut(pointer).unwrap() = value;
        assert_eq!(task_of(form).unwrap_err().message(Lang::Ru), message);
    }
}

#[test]
fn a_formula_that_cannot_be_read_is_kept() {
    let form = form_of("moves = '+1, *q'\nend = 'sum >'\nrange = 'S <'");
    let kept = [&form["moves"][1]["value"], &form["end"]["value"], &form["start"]["condition"]];
    assert_eq!(kept, ["*q", "sum >", "S <"]);
}

#[test]
fn a_refused_statement_is_kept_whole_with_every_unread_sentence_marked() {
    let unread = ["По средам удваивать кучу нельзя.", "Каждый 3-й ход делается дважды."];
    let text = format!(
        "Два игрока, Петя и Ваня, играют в следующую игру. Перед игроками лежит куча камней. Игроки \
         ходят по очереди, первый ход делает Петя. За один ход игрок может добавить в кучу два камня. \
         {} Игра завершается, когда количество камней в куче становится не менее 50. Победителем \
         считается игрок, сделавший последний ход.\n{}",
        unread[0], unread[1]
    );
    let Completion { form, passages, .. } = Completion::of_text(&text, Lang::Ru).unwrap();
    assert_eq!(String::from_iter(passages.iter().map(|it| it.text.as_str())), text);
    let marked = passages.iter().filter(|it| it.doubt.is_some()).map(|it| it.text.as_str());
    assert_eq!(Vec::from_iter(marked), unread);
    let form = json!(form);
    assert_eq!([&form["end"]["value"], &form["start"]["heaps"][0]], ["50", ""]);
}

#[test]
fn a_range_that_does_not_suit_the_rules_is_pointed_out() {
    for (rules, full) in [
        ("moves = '+1'\nend = '>= 21'\nrange = '1..20'", None),
        ("moves = '+1'\nend = '>= 77'", None),
        ("moves = '-1'\nend = '<= 19'\nrange = 'S >= 20'", None),
        ("moves = '+1'\nend = '>= 77'\nrange = '1..20'\nstart = '7, S'", Some(["1", "69"])),
        ("moves = '-1'\nend = '<= 19'\nrange = '1..20'", Some(["20", ""])),
        ("moves = '-1'\nend = '<= 9'\nrange = 'S >= 20'", Some(["10", ""])),
        ("moves = '+1'\nend = '>= 77'\nrange = 'S >= 20'", Some(["1", "76"])),
    ] {
        let found = task(rules).full_range(Lang::En).map(|it| [it.from, it.to]);
        assert_eq!(found, full.map(|it| it.map(String::from)), "{rules}");
    }
}

#[test]
fn an_english_statement_is_told_that_only_russian_is_read() {
    let error =
        Task::read("Two players take turns to add one stone to a heap, S = 5.").unwrap_err();
    assert!(error.to_string().starts_with("only statements in Russian"), "{error}");
}

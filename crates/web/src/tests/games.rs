//! The routes of heaps, Chomp and payoff trees.

use serde_json::{Value, json};

use super::client::SHARED;

fn task(moves: &str, end: &str) -> Value {
    json!({ "fields": { "moves": [moves], "end": end } })
}

fn play(task: &Value, start: &str, moves: &[usize]) -> Value {
    json!({ "action": "play", "task": task, "start": start, "moves": moves })
}

#[test]
fn a_heap_task_is_answered() {
    let request = json!({ "action": "solve", "task": task("+1, +3, *2", "sum >= 21") });
    let reply = SHARED.result("heap", request);
    let solutions = [0, 1, 2].map(|question| &reply["questions"][question]["solutions"]);
    assert_eq!(solutions, ["10", "5, 7, 9", "6, 8"]);
}

#[test]
fn an_unfinished_search_and_a_stuck_player_show_in_the_reply() {
    let text = "moves = '-2, -5'\nend = '== 0'\nlast_move = 'loses'\n\
        question = { when = 'second wins', answer = 'count', expect = 7 }";
    let reply = SHARED.result("heap", json!({ "action": "solve", "task": { "text": text } }));
    let question = &reply["questions"][0];
    assert!(question["answer"].as_str().unwrap().contains("10000"));
    assert_eq!([&question["decided"], &question["key"]["decided"]], [false, false]);
    assert_eq!(reply["warnings"].as_array().unwrap().len(), 1);
}

#[test]
fn starts_come_a_page_at_a_time() {
    let request = json!({ "action": "starts", "task": task("+1, *2", "sum > 2500"), "page": 2 });
    let reply = SHARED.result("heap", request);
    assert_eq!(reply["pages"], 3);
    assert_eq!(
        reply["starts"][0],
        json!({ "start": "2001", "winner": "first", "moves_to_win": 1 })
    );
}

#[test]
fn the_winner_of_a_heap_game_follows_its_ending() {
    let winner =
        |task: &Value, moves| SHARED.result("heap", play(task, "10", moves))["winner"].clone();
    let mut rules = task("+1, *3", "sum >= 21");
    assert_eq!(winner(&rules, &[0]), Value::Null);
    assert_eq!(winner(&rules, &[1]), "first");
    assert_eq!(winner(&rules, &[0, 1]), "second");
    rules["fields"]["bust"] = "sum > 25".into();
    assert_eq!(winner(&rules, &[1]), "second");
    assert_eq!(winner(&task("-6", "sum == 0"), &[0]), "first");
}

#[test]
fn a_heap_game_opens_where_it_can_be_played() {
    let start = |fields: Value| {
        let request = json!({ "action": "play", "task": { "fields": fields } });
        SHARED.result("heap", request)["start"].clone()
    };
    assert_eq!(start(json!({ "moves": ["+1"], "end": "sum >= 2" })), "1");
    assert_eq!(start(json!({ "moves": ["-1", "-2"], "end": "sum <= 10" })), "15");
    assert_eq!(start(json!({ "moves": ["-5", "-7"], "end": "sum == 0" })), "19");
    assert_eq!(start(json!({ "moves": ["-1"], "end": "sum <= 10", "range": "S <= 12" })), "11");
}

#[test]
fn a_finished_heap_game_says_why() {
    let finish = |key: &str, value: &str| {
        let mut task = json!({ "fields": { "moves": ["*2 if x < 30"], "end": "sum >= 21" } });
        task["fields"][key] = value.into();
        SHARED.result("heap", play(&task, "19", &[0]))["finish"].clone()
    };
    assert_eq!(finish("bust", "sum > 40"), "goal");
    assert_eq!(finish("bust", "sum > 30"), "overshoot");
    assert_eq!(finish("last_move", "loses"), "last-move");
    assert_eq!(finish("end", "sum >= 99"), "stuck");
}

#[test]
fn heap_play_refuses_what_is_not_a_game() {
    let rules = task("+1, *3", "sum >= 21");
    for start in ["0", "1, 2", "", "ten"] {
        assert_eq!(SHARED.refusal("heap", play(&rules, start, &[])), "bad-input", "{start}");
    }
    assert_eq!(SHARED.refusal("heap", play(&rules, "10", &[1, 0])), "usage");
    assert_eq!(SHARED.refusal("heap", play(&rules, "10", &[0; 1001])), "too-large");
    let many = task("+k for k in 1..501", "sum >= 999");
    assert_eq!(SHARED.refusal("heap", play(&many, "1", &[])), "too-large");
}

#[test]
fn practice_accepts_the_solvers_answers_to_its_statement() {
    let kinds = SHARED.result("heap", json!({ "action": "kinds" }));
    for kind in kinds["kinds"].as_array().unwrap() {
        let mut request = json!({ "action": "practice", "seed": 3, "kind": kind["name"] });
        let text = SHARED.result("heap", request.clone())["statement"].clone();
        let solved = SHARED.result("heap", json!({ "action": "solve", "task": { "text": text } }));
        request["answers"] = json!([solved["questions"][0]["answer"], "0", " "]);
        let checked = SHARED.result("heap", request);
        let checks =
            [0, 1, 2].map(|question| checked["questions"][question]["check"]["is_right"].as_bool());
        assert_eq!(checks, [Some(true), Some(false), None], "{kind}");
    }
}

#[test]
fn the_perfect_player_makes_the_one_winning_bite() {
    let reply = SHARED.result("chomp", json!({ "rows": 7, "cols": 4, "player": "perfect" }));
    assert_eq!((&reply["bites"], &reply["winning_moves"]), (&json!([[4, 3]]), &json!([])));
    assert_eq!(reply["eaten_by"][3], json!([null, null, 1, 1]));
}

#[test]
fn chomp_refuses_a_large_bar_the_poison_and_an_eaten_square() {
    for (rows, bites) in
        [(13, vec![]), (0, vec![]), (3, vec![[1, 1]]), (3, vec![[0, 2]]), (3, vec![[2, 2], [3, 3]])]
    {
        let request = json!({ "rows": rows, "cols": 3, "bites": bites });
        assert_eq!(SHARED.refusal("chomp", request), "bad-input", "{rows} {bites:?}");
    }
}

#[test]
fn the_story_takes_other_offers_within_its_estate() {
    let first_choice = |request| {
        let nodes = SHARED.result("tree", request)["nodes"].clone();
        nodes[nodes[0]["choice"].as_u64().unwrap() as usize]["action"].clone()
    };
    assert_eq!(first_choice(json!({})), "take");
    assert_eq!(first_choice(json!({ "offers": [[1, 1], [2, 2]] })), "pass");
    assert_eq!(SHARED.refusal("tree", json!({ "offers": [[1, 1], [2_000_000, 2]] })), "bad-input");
    assert_eq!(SHARED.refusal("tree", json!({ "offers": [], "text": "" })), "usage");
}

#[test]
fn a_tree_too_large_to_draw_is_refused() {
    let moves = String::from_iter((0..5000).map(|index| format!("  move {index}: {index}, 0\n")));
    let text = format!("players: A, B\nA\n{moves}");
    assert_eq!(SHARED.refusal("tree", json!({ "text": text })), "too-large");
}

#[test]
fn an_opened_file_is_decoded() {
    let windows_1251 = b"\xcf\xe5\xf2\xff \xe8 \xc2\xe0\xed\xff";
    let response = SHARED.send_with("POST /api/v1/text", &SHARED.host(), windows_1251);
    assert_eq!(SHARED.finish(response).json()["text"], "Петя и Ваня");
}

//! Long work: its progress, its limits, and the ways in which it ends.

use std::io::Write;
use std::thread::sleep;
use std::time::Duration;

use serde_json::{Value, json};

use super::client::{Client, Response, SHARED};
use crate::limits::Limits;

const MOMENT: Duration = Duration::from_millis(50);
const NEVER: Duration = Duration::from_secs(3600);

/// Work that would take hours.
fn heavy() -> Value {
    json!({ "action": "test", "game": "bulls:6x10", "strategies": ["smart:width=99"], "repeats": 1 })
}

fn bite() -> Value {
    json!({ "rows": 3, "cols": 3, "player": "perfect" })
}

fn job(response: &Response) -> String {
    assert_eq!(response.status, 202, "{}", response.body);
    format!("/api/v1/jobs/{}", response.json()["job"])
}

/// With room for one request, this returns once the heavy one has really stopped.
fn wait_for_room(client: &Client) {
    let has_room = || {
        sleep(MOMENT);
        client.finish(client.post("chomp", &bite())).status == 200
    };
    assert!((0..1200).any(|_| has_room()), "the work goes on");
}

fn one_at_a_time() -> Limits {
    Limits { requests: 1, patience: MOMENT, abandoned_after: NEVER, ..Limits::default() }
}

#[test]
fn long_work_becomes_a_job_and_stops_when_cancelled() {
    let client = Client::start(one_at_a_time());
    let job = job(&client.post("codes", &heavy()));
    assert!(client.send(&format!("GET {job}")).json()["total"].is_u64());
    assert_eq!(client.refusal("chomp", bite()), "busy");
    assert_eq!(client.send(&format!("DELETE {job}")).status, 204);
    assert_eq!(client.send(&format!("GET {job}")).code(), "not-found");
    wait_for_room(&client);
}

#[test]
fn an_abandoned_job_stops() {
    let client = Client::start(Limits { abandoned_after: 20 * MOMENT, ..one_at_a_time() });
    let job = job(&client.post("codes", &heavy()));
    wait_for_room(&client);
    assert_eq!(client.send(&format!("GET {job}")).code(), "not-found");
}

#[test]
fn work_stops_when_its_connection_closes() {
    let client = Client::start(Limits { patience: NEVER, ..one_at_a_time() });
    let body = heavy().to_string();
    let mut stream = client.open("POST /api/v1/codes", &client.host(), body.len());
    stream.write_all(body.as_bytes()).unwrap();
    sleep(4 * MOMENT);
    assert_eq!(client.refusal("chomp", bite()), "busy");
    drop(stream);
    wait_for_room(&client);
}

#[test]
fn a_job_stops_at_its_deadline() {
    let client = Client::start(Limits { deadline: 4 * MOMENT, ..one_at_a_time() });
    assert_eq!(client.refusal("codes", heavy()), "too-large");
    wait_for_room(&client);
}

#[test]
fn with_no_room_for_a_job_a_move_is_still_made() {
    let grace = Duration::from_secs(2);
    let client = Client::start(Limits { jobs: 1, requests: 4, grace, ..one_at_a_time() });
    let job = job(&client.post("codes", &heavy()));
    assert_eq!(client.result("chomp", bite())["bites"], json!([[2, 2]]));
    assert_eq!(client.refusal("codes", heavy()), "busy");
    assert_eq!(client.send(&format!("GET {job}")).status, 202);
    client.send(&format!("DELETE {job}"));
}

#[test]
fn a_body_that_never_arrives_holds_nothing_up() {
    let stalled = SHARED.open("POST /api/v1/chomp", &SHARED.host(), 100);
    assert_eq!(SHARED.result("chomp", bite())["over"], false);
    assert_eq!(Response::read(stalled).code(), "usage");
}

#[test]
fn work_is_held_to_its_share_of_the_memory_budget() {
    let client = Client::start(Limits::default().within(3 << 20));
    assert_eq!(client.refusal("chomp", json!({ "rows": 12, "cols": 12 })), "over-budget");
    assert_eq!(client.result("chomp", bite())["over"], false);
}

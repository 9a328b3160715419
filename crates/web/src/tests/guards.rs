//! Who is answered, and what a request cannot reach.

use std::io::ErrorKind;

use serde_json::json;

use super::client::SHARED;
use crate::Server;

const ABOUT: &str = "GET /api/v1/about";

#[test]
fn listens_on_loopback_and_reports_a_port_in_use() {
    assert!(SHARED.address.ip().is_loopback());
    assert_eq!(Server::bind(SHARED.address.port()).unwrap_err().kind(), ErrorKind::AddrInUse);
}

#[test]
fn answers_only_to_its_own_names() {
    let port = SHARED.address.port();
    let status = |host: &str| SHARED.send_with("GET /", &format!("Host: {host}\r\n"), b"").status;
    for own in ["127.0.0.1", "localhost", "LOCALHOST"] {
        assert_eq!(status(&format!("{own}:{port}")), 200, "{own}");
    }
    for foreign in ["site.example", "localhost.site.example", "127.0.0.1.site.example", ""] {
        assert_eq!(status(&format!("{foreign}:{port}")), 403, "{foreign}");
    }
    assert_eq!(status("127.0.0.1"), 403);
    assert_eq!(SHARED.send_with("GET /", "", b"").status, 403);
}

#[test]
fn refuses_a_foreign_origin() {
    let (host, address) = (SHARED.host(), SHARED.address);
    let from = |origin: &str| {
        SHARED.send_with("POST /api/v1/text", &format!("{host}Origin: {origin}\r\n"), b"")
    };
    assert_eq!(SHARED.finish(from(&format!("http://{address}"))).status, 200);
    let secure = format!("https://{address}");
    for foreign in ["http://site.example", "null", "http://127.0.0.1:1", &secure] {
        assert_eq!(from(foreign).code(), "forbidden", "{foreign}");
    }
}

#[test]
fn another_site_may_link_to_the_page_but_not_to_a_route() {
    let headers = format!("{}Sec-Fetch-Site: cross-site\r\n", SHARED.host());
    assert_eq!(SHARED.send_with("GET /", &headers, b"").status, 200);
    assert_eq!(SHARED.send_with(ABOUT, &headers, b"").status, 403);
}

#[test]
fn every_response_carries_the_content_policy() {
    for line in ["GET /", "GET /main.js", "GET /missing", ABOUT] {
        let head = SHARED.send(line).head;
        assert!(head.contains("content-security-policy: default-src 'none'"), "{head}");
        assert!(head.contains("nosniff") && !head.contains("unsafe"), "{head}");
    }
}

#[test]
fn serves_only_the_embedded_files() {
    assert!(SHARED.send("GET /core/dom.js").head.contains("text/javascript"));
    for path in
        ["/../eslint.config.js", "/core/../../eslint.config.js", "/%2e%2e/build.rs", "/core"]
    {
        assert_eq!(SHARED.send(&format!("GET {path}")).status, 404, "{path}");
    }
}

#[test]
fn a_request_cannot_name_a_bot_or_a_file() {
    for name in ["bot:mine", "saved:mine", "mine=echo 0123", "strategy.txt"] {
        let guess = json!({ "action": "guess", "game": "bulls:3x6", "strategy": name });
        assert_eq!(SHARED.refusal("codes", guess), "usage");
        let test =
            json!({ "action": "test", "game": "bulls:3x6", "strategies": [name], "repeats": 1 });
        assert_eq!(SHARED.refusal("codes", test), "usage");
    }
}

#[test]
fn a_body_is_limited_to_one_mebibyte() {
    let send = |bytes| SHARED.send_with("POST /api/v1/text", &SHARED.host(), &vec![b'a'; bytes]);
    assert_eq!(SHARED.finish(send(1 << 20)).status, 200);
    assert_eq!(send((1 << 20) + 1).code(), "too-large");
}

#[test]
fn a_malformed_body_is_a_usage_error_on_every_game() {
    let nested = "[".repeat(100_000);
    for route in ["codes", "heap", "chomp", "tree"] {
        for body in ["", "{", "null", r#"{"action": "other", "rows": -1, "text": 1}"#, &nested] {
            let line = format!("POST /api/v1/{route}");
            let response = SHARED.send_with(&line, &SHARED.host(), body.as_bytes());
            assert_eq!(SHARED.finish(response).code(), "usage", "{route}");
        }
    }
}

#[test]
fn a_wrong_address_or_method_is_an_error_like_any_other() {
    for line in ["GET /api/v1/jobs/x", "DELETE /api/v1/jobs/-1", "POST /api/v2/codes", "POST /"] {
        assert_eq!(SHARED.send(line).code(), "not-found", "{line}");
    }
    for line in ["GET /api/v1/codes", "POST /api/v1/about", "PUT /api/v1/jobs/1"] {
        assert_eq!(SHARED.send(line).code(), "usage", "{line}");
    }
}

#[test]
fn errors_follow_the_language_header() {
    let message = |language: &str| {
        let headers = format!("{}Accept-Language: {language}\r\n", SHARED.host());
        SHARED.send_with("GET /api/v1/jobs/0", &headers, b"").body
    };
    assert!(message("ru-RU,en;q=0.8").contains("повторите"));
    assert!(message("de").contains("try again"));
}

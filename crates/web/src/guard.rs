//! Keeps other sites out. Any page in the user's browser can send requests to a loopback port,
//! directly or under a name of its own that resolves there.

use axum::extract::{Request, State};
use axum::http::header::{HOST, ORIGIN};
use axum::http::{HeaderMap, HeaderValue};
use axum::middleware::Next;
use axum::response::Response;
use bestplay_service::{Error, ErrorCode, Lang};

use crate::refusal;

const RESPONSE_HEADERS: [(&str, &str); 5] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; \
         connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    ("cross-origin-resource-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cache-control", "no-store"),
];

/// Refuses foreign requests, and sets the browser's own defences on every response.
pub async fn protect(State(port): State<u16>, request: Request, next: Next) -> Response {
    let is_api = request.uri().path().starts_with("/api/");
    let mut response = if is_own(request.headers(), port, is_api) {
        next.run(request).await
    } else {
        let message = format!("This server answers only its own page, http://127.0.0.1:{port}/.");
        refusal::respond(Error::caused(ErrorCode::Forbidden, message), Lang::En)
    };
    for (name, value) in RESPONSE_HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

fn is_own(headers: &HeaderMap, port: u16, is_api: bool) -> bool {
    let values = |name| headers.get_all(name).iter().map(|value| value.to_str().unwrap_or(""));
    let names_us = |authority: &str| {
        let (name, named_port) = authority.split_once(':').unwrap_or((authority, "80"));
        (name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost"))
            && named_port.parse() == Ok(port)
    };
    // A link from elsewhere may open the page. An image or a script there sends no Origin, but
    // the browser still says where the request began.
    let began_here = |site| !is_api || matches!(site, "same-origin" | "none");
    headers.contains_key(HOST)
        && values(HOST.as_str()).all(names_us)
        && values(ORIGIN.as_str())
            .all(|origin| origin.strip_prefix("http://").is_some_and(names_us))
        && values("sec-fetch-site").all(began_here)
}

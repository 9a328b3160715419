//! The page's files, embedded in the binary. No request reaches the file system.

use axum::http::Uri;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use bestplay_service::Lang;
use include_dir::{Dir, include_dir};

use crate::refusal;

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/page");

pub async fn serve(uri: Uri) -> Response {
    let name = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        name => name,
    };
    match (PAGE.get_file(name), media_type(name)) {
        (Some(file), Some(media)) => ([(CONTENT_TYPE, media)], file.contents()).into_response(),
        _ => refusal::respond(refusal::not_found(), Lang::En),
    }
}

fn media_type(name: &str) -> Option<&'static str> {
    match name.rsplit_once('.')?.1 {
        "html" => Some("text/html; charset=utf-8"),
        "css" => Some("text/css; charset=utf-8"),
        "js" => Some("text/javascript; charset=utf-8"),
        "svg" => Some("image/svg+xml"),
        _ => None,
    }
}

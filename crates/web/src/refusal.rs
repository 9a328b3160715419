//! An error as an HTTP response.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use bestplay_service::{Error, ErrorCode, Lang, Refusal, error};

pub fn respond(error: Error, lang: Lang) -> Response {
    let status = match error.code() {
        ErrorCode::Usage => StatusCode::BAD_REQUEST,
        ErrorCode::TooLarge | ErrorCode::OverBudget => StatusCode::PAYLOAD_TOO_LARGE,
        ErrorCode::Forbidden => StatusCode::FORBIDDEN,
        ErrorCode::NotFound => StatusCode::NOT_FOUND,
        ErrorCode::Busy => StatusCode::TOO_MANY_REQUESTS,
        ErrorCode::Interrupted => StatusCode::GONE,
        ErrorCode::Internal | ErrorCode::StrategyFailed | ErrorCode::Io => {
            StatusCode::INTERNAL_SERVER_ERROR
        }
        _ => StatusCode::UNPROCESSABLE_ENTITY,
    };
    (status, Json(Refusal { error: &error.in_language(lang) })).into_response()
}

pub fn not_found() -> Error {
    error!(
        NotFound,
        "There is no such page or job. A job is dropped when nobody waits for it; try again.",
        "Нет такой страницы или расчёта. Расчёт, которого никто не ждёт, отменяется; повторите.",
    )
}

//! One module per game: it reads a request, calls the crates that know the rules, and shapes
//! their answer as JSON.

pub mod chomp;
pub mod codes;
pub mod heap;
pub mod tree;

use std::fmt::Display;
use std::str::FromStr;

use bestplay_engine::Control;
use bestplay_text::Lang;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

pub use self::codes::Guessers;
use crate::error::Error;

/// Turns the body of a request into its result.
pub type Handler = fn(&[u8], &Context) -> Result<Value, Error>;

/// What a handler needs besides its request.
pub struct Context<'a> {
    pub lang: Lang,
    pub control: &'a Control,
    pub guessers: &'a Guessers,
}

pub fn about() -> Value {
    json!({ "version": env!("CARGO_PKG_VERSION"), "license": env!("CARGO_PKG_LICENSE") })
}

/// The text of a file that the user opened, in whichever encoding it was saved.
pub fn decode(body: &[u8], _: &Context) -> Result<Value, Error> {
    let text = bestplay_text::decode(body).map_err(|error| {
        Error::bad_input(
            format_args!("The file cannot be read: {error}."),
            "Не удалось прочитать файл: сохраните его как обычный текст в кодировке UTF-8.",
        )
    })?;
    Ok(json!({ "text": text }))
}

fn request<T: DeserializeOwned>(body: &[u8]) -> Result<T, Error> {
    serde_json::from_slice(body).map_err(Error::usage)
}

/// A built-in strategy or player. There is no way to name a bot or a file.
fn built_in<T: FromStr<Err: Display>>(name: &str) -> Result<T, Error> {
    name.parse().map_err(Error::usage)
}

/// Refuses a game with more moves than the page replays.
fn limit_moves(moves: usize, most: usize) -> Result<(), Error> {
    if moves > most {
        return Err(Error::too_large(
            format_args!("A game on this page lasts at most {most} moves."),
            format_args!("Ходов в партии на этой странице может быть не больше {most}."),
        ));
    }
    Ok(())
}

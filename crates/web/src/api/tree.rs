//! Payoff trees: the inheritance story with any offers, or a tree of the user's own.

use bestplay_engine::tree::{SolveError, solve};
use bestplay_text::diagram::MAX_NODES;
use bestplay_trees::{Explanation, Game, OFFERS, limit_message};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Context, request};
use crate::error::{Error, ErrorCode};

#[derive(Deserialize)]
struct Request {
    /// An outline, a take-or-pass table or an `.efg` file.
    text: Option<String>,
    offers: Option<Vec<[u32; 2]>>,
}

pub fn handle(body: &[u8], context: &Context) -> Result<Value, Error> {
    let Request { text, offers } = request(body)?;
    if let Some(text) = text {
        if offers.is_some() {
            return Err(Error::usage("give `text` or `offers`, not both"));
        }
        let game = Game::read(&text, None).map_err(|error| {
            let code = if error.is_too_large() { ErrorCode::TooLarge } else { ErrorCode::BadInput };
            Error::worded(code, |lang| error.message(lang))
        })?;
        return view(&game, None, context);
    }
    let offers = offers.unwrap_or_else(|| OFFERS.to_vec());
    let game = Game::inheritance(&offers)
        .map_err(|error| Error::worded(ErrorCode::BadInput, |lang| error.message(lang)))?;
    view(&game, Some(&offers), context)
}

fn view(game: &Game, offers: Option<&[[u32; 2]]>, context: &Context) -> Result<Value, Error> {
    let solution = solve(game.tree(), context.control).map_err(|error| match error {
        SolveError::Limit(limit) => {
            Error::worded(ErrorCode::TooLarge, |lang| limit_message(limit, lang))
        }
        SolveError::Stopped(stopped) => stopped.into(),
        error => Error::internal(error),
    })?;
    let view = Explanation::new(game, &solution, context.lang).view().map_err(|_| {
        Error::too_large(
            format_args!("The page draws at most {MAX_NODES} nodes; `bestplay tree` solves more."),
            format_args!(
                "Страница рисует не больше {MAX_NODES} вершин; такое дерево решит `bestplay tree`."
            ),
        )
    })?;
    let mut reply = json!(view);
    reply["offers"] = json!(offers);
    Ok(reply)
}

//! The lists of words that a request defines, and the games that its names stand for.

use std::path::Path;
use std::str::FromStr;

use bestplay_engine::guessing::{Game, GameError, WordList};
use bestplay_harness::{WordFile, built_in_list};
use bestplay_text::escape;
use serde::{Deserialize, Serialize};

use crate::{Context, Error, Input, error, files};

/// A list of words, written `NAME=SECRETS[,GUESSES]` with the paths of its files.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WordsRequest {
    /// What games call it.
    pub name: String,
    /// The secrets, which are legal guesses too.
    pub secrets: Input,
    /// Further guesses.
    #[serde(default)]
    pub guesses: Option<Input>,
}

impl FromStr for WordsRequest {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORM: &str =
            "write NAME=SECRETS or NAME=SECRETS,GUESSES, with the paths of the files";
        let (name, paths) = text.split_once('=').ok_or(FORM)?;
        // A path may have a comma of its own.
        let mut cuts =
            paths.match_indices(',').map(|(at, _)| (&paths[..at], Some(&paths[at + 1..])));
        let mut fitting = cuts.clone().chain([(paths, None)]).filter(|it| Path::new(it.0).exists());
        let (secrets, guesses) = fitting.next_back().or(cuts.next()).unwrap_or((paths, None));
        if secrets.is_empty() || guesses == Some("") {
            return Err(FORM);
        }
        let file = |path: &str| Input::File(path.into());
        Ok(Self {
            name: name.trim().to_owned(),
            secrets: file(secrets),
            guesses: guesses.map(file),
        })
    }
}

/// The lists of one request. The built-in ones are added when a game asks for them.
pub(crate) struct Lists(Vec<WordList>);

impl Lists {
    pub fn load(requests: &[WordsRequest], context: &Context) -> Result<Self, Error> {
        let mut lists = Vec::<WordList>::new();
        for request in requests {
            let read = |input: &Input, kind| -> Result<_, Error> {
                let name = input.path().map_or_else(
                    || format!("the {kind} of {}", escape::line(&request.name)),
                    files::name,
                );
                let file = WordFile::parse(&name, &input.read(WordFile::MAX_BYTES)?)?;
                file.note().inspect(|note| context.note(note));
                Ok(file)
            };
            let secrets = read(&request.secrets, "secrets")?;
            let guesses =
                request.guesses.as_ref().map(|input| read(input, "guesses")).transpose()?;
            let list = secrets.into_list(&request.name, guesses)?;
            let name = list.name();
            if built_in_list(name).is_some() || lists.iter().any(|other| other.name() == name) {
                return Err(error!(
                    Usage,
                    "--words {name}: there is a list of this name already; choose another",
                    "--words {name}: список с таким именем уже есть; выберите другое",
                ));
            }
            lists.push(list);
        }
        Ok(Self(lists))
    }

    /// The lists that the request defined.
    pub fn defined(&self) -> &[WordList] {
        &self.0
    }

    /// Says which of those a request about one game has defined in vain.
    pub fn note_unused(&self, game: &Game, context: &Context) {
        let used = game.list().map(WordList::name);
        for name in self.0.iter().map(WordList::name).filter(|&name| Some(name) != used) {
            context.note(format_args!(
                "the game is {game}, not one of the list {name}; --game wordle:{name} is"
            ));
        }
    }

    /// The game of this name.
    pub fn find(&self, name: &str) -> Result<Game, GameError> {
        match Game::list_name(name).and_then(|list| built_in_list(&list)) {
            Some(list) => Game::parse(name, &[list]),
            None => Game::parse(name, &self.0),
        }
    }

    /// The game that `--game` names.
    pub fn game(&self, name: &str) -> Result<Game, Error> {
        let refusal = |error| {
            Error::usage(format_args!("--game {}: {}", escape::excerpt(name), explain(&error)))
        };
        self.find(name).map_err(refusal)
    }
}

/// Why there is no such game, and what to do about it.
pub(crate) fn explain(error: &GameError) -> String {
    match error {
        GameError::UnknownList(name) => {
            format!(
                "{error}; en and ru are built in, and --words {}=FILE defines it",
                escape::excerpt(name)
            )
        }
        _ => error.to_string(),
    }
}

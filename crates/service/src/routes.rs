//! The one untyped door, through which the page calls: from a server or from WebAssembly.
//!
//! No game is kept between calls. The page sends a whole game with each request, and no request
//! can name a bot or a file.

use bestplay_engine::Progress;
use bestplay_text::ErrorCode;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::codes::{self, Guessers};
use crate::{Context, Error, chomp, error, heap, tree};

/// The routes that [`Service::call`] answers, besides [`ABOUT`].
pub const ROUTES: [&str; 5] = ["codes", "heap", "chomp", "tree", "text"];
/// The route that takes no request.
pub const ABOUT: &str = "about";
/// The most bytes in a request.
pub const MAX_BODY: usize = 1 << 20;
/// The most memory that one request may use.
pub const MAX_MEMORY: u64 = 512 << 20;

/// What outlives a call: the searches that are worth keeping.
#[derive(Default)]
pub struct Service {
    /// The guessers that have solved a game already.
    pub guessers: Guessers,
}

/// How far a request has come. `total` is 0 while it is unknown.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, TS)]
pub struct Working {
    done: u64,
    total: u64,
    /// The least total of guesses that a search has found so far.
    best: Option<u64>,
}

impl From<Progress> for Working {
    fn from(Progress { done, total, best, .. }: Progress) -> Self {
        Self { done, total, best }
    }
}

/// Which bestplay this is.
#[derive(Serialize, TS)]
pub struct About {
    version: &'static str,
    license: &'static str,
}

/// The text of a file that the user opened, in whichever encoding it was saved.
#[derive(Serialize, TS)]
pub struct Decoded {
    text: String,
}

#[derive(Deserialize)]
#[serde(tag = "action", rename_all = "kebab-case")]
enum CodesAction {
    Describe(codes::DescribeRequest),
    Guess(codes::GuessRequest),
    Score(codes::ScoreRequest),
    Answer(codes::AnswerRequest),
    Review(codes::GameReviewRequest),
    Test(codes::TestRequest),
}

#[derive(Deserialize)]
#[serde(tag = "action", rename_all = "kebab-case")]
enum HeapAction {
    Solve(heap::SolveRequest),
    Form(heap::FormRequest),
    Starts(heap::StartsRequest),
    Explain(heap::ExplainRequest),
    Play(heap::PlayRequest),
    Kinds,
    Practice(heap::PracticeRequest),
    Test(heap::ClassTestRequest),
}

/// The reply of each route and action, from which the page's types are generated.
#[derive(TS)]
#[expect(dead_code, reason = "only its type is used")]
pub struct Replies {
    about: About,
    text: Decoded,
    chomp: chomp::ChompGame,
    tree: tree::TreeView,
    codes_describe: codes::GameDescription,
    codes_guess: codes::GuessReply,
    codes_score: codes::Score,
    codes_answer: codes::AnswerReply,
    codes_review: codes::GameReview,
    codes_test: codes::TestReply,
    heap_solve: heap::Solved,
    heap_form: bestplay_exam::Completion,
    heap_starts: heap::StartsPage,
    heap_explain: heap::Proof,
    heap_play: heap::HeapMatch,
    heap_kinds: heap::Kinds,
    heap_practice: heap::Practice,
    heap_test: heap::ClassTestPages,
    working: Working,
    error: crate::error::Failure<'static>,
}

impl Service {
    /// The JSON of a route's reply to a request in JSON. An error is in the context's language.
    pub fn call(&self, route: &str, body: &[u8], context: &Context) -> Result<String, Error> {
        self.dispatch(route, body, context).map_err(|error| {
            let error = error.in_language(context.lang);
            match error.code() {
                ErrorCode::OverBudget => error.advise(
                    "ask for less, or use the command line.",
                    "уменьшите задачу или запустите её из командной строки.",
                ),
                // The route is older than this code, and its clients know only the general one.
                ErrorCode::ImperfectInformation => error.with_code(ErrorCode::BadInput),
                _ => error,
            }
        })
    }

    fn dispatch(&self, route: &str, body: &[u8], context: &Context) -> Result<String, Error> {
        if body.len() > MAX_BODY {
            return Err(too_long());
        }
        match route {
            "codes" => match request(body)? {
                CodesAction::Describe(request) => json(request.run()?),
                CodesAction::Guess(request) => json(request.run(&self.guessers, context)?),
                CodesAction::Score(request) => json(request.run()?),
                CodesAction::Answer(request) => json(request.run()?),
                CodesAction::Review(request) => json(request.run(context)?),
                CodesAction::Test(request) => json(request.run(&self.guessers, context)?),
            },
            "heap" => match request(body)? {
                HeapAction::Solve(request) => json(request.run(context)?),
                HeapAction::Form(request) => json(request.run(context)?),
                HeapAction::Starts(request) => json(request.run(context)?),
                HeapAction::Explain(request) => json(request.run(context)?),
                HeapAction::Play(request) => json(request.run(context)?),
                HeapAction::Kinds => json(heap::Kinds::new(context.lang)),
                HeapAction::Practice(request) => json(request.run(context)?),
                HeapAction::Test(request) => json(request.run(context)?),
            },
            "chomp" => json(request::<chomp::PlayRequest>(body)?.run(context)?),
            "tree" => json(request::<tree::ViewRequest>(body)?.run(context)?),
            "text" => json(decode(body)?),
            ABOUT => json(About {
                version: env!("CARGO_PKG_VERSION"),
                license: env!("CARGO_PKG_LICENSE"),
            }),
            _ => Err(error!(NotFound, "There is no such route.", "Нет такого запроса.")),
        }
    }
}

/// The refusal of a request longer than [`MAX_BODY`].
pub fn too_long() -> Error {
    let kib = MAX_BODY >> 10;
    error!(
        TooLarge,
        "The page takes at most {kib} KiB at once; the command line takes more.",
        "Страница принимает не больше {kib} КиБ; командная строка — больше.",
    )
}

fn request<T: DeserializeOwned>(body: &[u8]) -> Result<T, Error> {
    serde_json::from_slice(body).map_err(Error::usage)
}

fn json(reply: impl Serialize) -> Result<String, Error> {
    serde_json::to_string(&reply).map_err(Error::internal)
}

fn decode(body: &[u8]) -> Result<Decoded, Error> {
    let text = bestplay_text::decode(body).map_err(|cause| {
        error!(
            BadInput,
            "The file cannot be read: {cause}.",
            "Не удалось прочитать файл: сохраните его как обычный текст в кодировке UTF-8.",
        )
    })?;
    Ok(Decoded { text })
}

//! The listening socket and the table of routes.

use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::sync::Arc;

use axum::body::{Bytes, to_bytes};
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, Request, State};
use axum::http::header::ACCEPT_LANGUAGE;
use axum::http::{HeaderMap, Method, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get, post};
use axum::{Json, Router, middleware};
use bestplay_text::Lang;
use serde_json::json;
use tokio::time::timeout;

use crate::api::{self, Context, Guessers, Handler};
use crate::error::Error;
use crate::jobs::{Jobs, Reply, Spawner, Work};
use crate::limits::Limits;
use crate::{assets, guard};

/// A server that has its port and is ready to run.
#[derive(Debug)]
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
}

type JobNumber = Result<Path<u64>, PathRejection>;

#[derive(Clone)]
struct App {
    jobs: Arc<Jobs>,
    guessers: Arc<Guessers>,
    limits: Limits,
}

impl Server {
    /// Takes a port of 127.0.0.1, or any free one for port 0.
    pub fn bind(port: u16) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        listener.set_nonblocking(true)?;
        Ok(Self { address: listener.local_addr()?, listener })
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Serves until the process ends, with `memory` bytes for all its jobs together.
    ///
    /// `spawn` starts work and returns at once. Parallel code within the work must not share a
    /// thread pool with other work, or a long search would hold up a quick move.
    pub fn run(self, spawn: fn(Work) -> io::Result<()>, memory: u64) -> io::Result<()> {
        self.run_within(spawn, Limits::default().within(memory))
    }

    pub(crate) fn run_within(self, spawn: Spawner, limits: Limits) -> io::Result<()> {
        let guessers = Guessers::start(spawn, limits.memory)?;
        let router = Router::new()
            .route("/api/v1/about", get(async || Json(api::about())))
            .route("/api/v1/codes", work(api::codes::handle))
            .route("/api/v1/heap", work(api::heap::handle))
            .route("/api/v1/chomp", work(api::chomp::handle))
            .route("/api/v1/tree", work(api::tree::handle))
            .route("/api/v1/text", work(api::decode))
            .route("/api/v1/jobs/{number}", get(ask).delete(cancel))
            .method_not_allowed_fallback(wrong_method)
            .fallback(get(assets::serve).fallback(not_found))
            .layer(middleware::from_fn_with_state(self.address.port(), guard::protect))
            .with_state(App { jobs: Jobs::new(spawn, limits), guessers, limits });
        tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
            axum::serve(tokio::net::TcpListener::from_std(self.listener)?, router).await
        })
    }
}

/// A route whose handler runs on threads of its own, and may become a job.
fn work(handle: Handler) -> MethodRouter<App> {
    post(async move |State(app): State<App>, request: Request| {
        let lang = language(request.headers());
        let reply = async {
            let body = read_body(request, app.limits).await?;
            let guessers = app.guessers;
            app.jobs
                .run(move |control| handle(&body, &Context { lang, control, guessers: &guessers }))
                .await
        };
        respond(reply.await, lang)
    })
}

async fn ask(State(app): State<App>, number: JobNumber, headers: HeaderMap) -> Response {
    let Ok(Path(number)) = number else { return not_found(headers).await };
    respond(app.jobs.ask(number).await, language(&headers))
}

async fn cancel(State(app): State<App>, number: JobNumber, headers: HeaderMap) -> Response {
    let Ok(Path(number)) = number else { return not_found(headers).await };
    app.jobs.cancel(number);
    StatusCode::NO_CONTENT.into_response()
}

async fn not_found(headers: HeaderMap) -> Response {
    Error::not_found().respond(language(&headers))
}

async fn wrong_method(method: Method, headers: HeaderMap) -> Response {
    Error::usage(format_args!("this route does not take {method}")).respond(language(&headers))
}

async fn read_body(request: Request, limits: Limits) -> Result<Bytes, Error> {
    let body = timeout(limits.grace, to_bytes(request.into_body(), limits.body)).await;
    body.map_err(|_| Error::usage("its body did not arrive in time"))?.map_err(|_| {
        let kib = limits.body >> 10;
        Error::too_large(
            format_args!("The page takes at most {kib} KiB at once; the command line takes more."),
            format_args!("Страница принимает не больше {kib} КиБ; командная строка — больше."),
        )
    })
}

fn language(headers: &HeaderMap) -> Lang {
    let first = headers.get(ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok()?.get(..2));
    first.and_then(|code| code.parse().ok()).unwrap_or_default()
}

fn respond(reply: Result<Reply, Error>, lang: Lang) -> Response {
    match reply {
        Ok(Reply::Done(result)) => Json(result).into_response(),
        Ok(Reply::Working { job, progress }) => {
            let (done, total, best) = (progress.done, progress.total, progress.best);
            let body = json!({ "job": job, "done": done, "total": total, "best": best });
            (StatusCode::ACCEPTED, Json(body)).into_response()
        }
        Err(error) => error.respond(lang),
    }
}

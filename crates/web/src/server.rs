//! The listening socket and the table of routes.

use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::sync::Arc;

use axum::body::{Bytes, to_bytes};
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, Request, State};
use axum::http::header::{ACCEPT_LANGUAGE, CONTENT_TYPE};
use axum::http::{HeaderMap, Method, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get, post};
use axum::{Json, Router, middleware};
use bestplay_service::routes::{ABOUT, MAX_BODY, ROUTES, too_long};
use bestplay_service::{Context, Control, Error, Lang, Service};
use tokio::time::timeout;

use crate::jobs::{Jobs, Reply, Spawner, Work};
use crate::limits::Limits;
use crate::{assets, guard, refusal};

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
    service: Arc<Service>,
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
        let service = Arc::new(Service::default());
        let (preparing, control) = (service.clone(), Control::new().with_memory(limits.memory));
        spawn(Box::new(move || preparing.guessers.prepare_classic(control)))?;
        let path = |route| format!("/api/v1/{route}");
        let router = (ROUTES.into_iter())
            .fold(Router::new(), |router, route| router.route(&path(route), work(route)))
            .route(&path(ABOUT), get(about))
            .route("/api/v1/jobs/{number}", get(ask).delete(cancel))
            .method_not_allowed_fallback(wrong_method)
            .fallback(get(assets::serve).fallback(not_found))
            .layer(middleware::from_fn_with_state(self.address.port(), guard::protect))
            .with_state(App { jobs: Jobs::new(spawn, limits), service, limits });
        tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
            axum::serve(tokio::net::TcpListener::from_std(self.listener)?, router).await
        })
    }
}

/// A route whose work runs on threads of its own, and may become a job.
fn work(route: &'static str) -> MethodRouter<App> {
    post(async move |State(app): State<App>, request: Request| {
        let lang = language(request.headers());
        let reply = async {
            let body = read_body(request, app.limits).await?;
            let call = move |control: &Control| {
                app.service.call(route, &body, &Context::unobserved(lang, control))
            };
            app.jobs.run(call).await
        };
        respond(reply.await, lang)
    })
}

async fn about(State(app): State<App>) -> Response {
    let reply = app.service.call(ABOUT, b"", &Context::unobserved(Lang::En, &Control::new()));
    respond(reply.map(Reply::Done), Lang::En)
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
    refusal::respond(refusal::not_found(), language(&headers))
}

async fn wrong_method(method: Method, headers: HeaderMap) -> Response {
    let error = Error::usage(format_args!("this route does not take {method}"));
    refusal::respond(error, language(&headers))
}

async fn read_body(request: Request, limits: Limits) -> Result<Bytes, Error> {
    let body = timeout(limits.grace, to_bytes(request.into_body(), MAX_BODY)).await;
    body.map_err(|_| Error::usage("the request did not arrive in time"))?.map_err(|_| too_long())
}

fn language(headers: &HeaderMap) -> Lang {
    let first = headers.get(ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok()?.get(..2));
    first.and_then(|code| code.parse().ok()).unwrap_or_default()
}

fn respond(reply: Result<Reply, Error>, lang: Lang) -> Response {
    match reply {
        Ok(Reply::Done(json)) => ([(CONTENT_TYPE, "application/json")], json).into_response(),
        Ok(Reply::Working(ticket)) => (StatusCode::ACCEPTED, Json(ticket)).into_response(),
        Err(error) => refusal::respond(error, lang),
    }
}

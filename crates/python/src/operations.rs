//! From an operation's name and its request in JSON to the service, and back to JSON.

use std::collections::BTreeMap;
use std::sync::Arc;

use bestplay_service::bench::{BenchRequest, ChartRequest};
use bestplay_service::chomp::ChompRequest;
use bestplay_service::codes::{
    ExportRequest, HintRequest, OptimalRequest, RankRequest, ReviewRequest,
};
use bestplay_service::compare::CompareRequest;
use bestplay_service::gate::{CheckRequest, UpdateRequest};
use bestplay_service::heap::HeapRequest;
use bestplay_service::tree::TreeRequest;
use bestplay_service::{Context, Error, Job, Reply};
use bestplay_strategies::policies::Policy;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// A reply in every form that Python shows.
#[derive(Serialize)]
struct Outcome<'a, R> {
    reply: &'a R,
    text: String,
    holds: bool,
    svg: Option<String>,
    /// The rows of a benchmark, by the names of their files.
    tables: BTreeMap<&'static str, Vec<Value>>,
    charts: Vec<(String, String)>,
}

pub fn run(
    operation: &str,
    request: &str,
    functions: Vec<Arc<dyn Policy>>,
    context: &Context,
) -> Result<String, Error> {
    // The request of one of these types, with the caller's functions among its strategies.
    macro_rules! with_functions {
        ($kind:ty) => {{
            let mut request: $kind = parse(request)?;
            request.selection.functions = functions;
            request.run(context)?
        }};
    }
    match operation {
        "bench" => {
            let reply = with_functions!(BenchRequest);
            json(&Outcome { tables: reply.tables(), charts: reply.charts(), ..outcome(&reply) })
        }
        "check" => shown(&with_functions!(CheckRequest)),
        "update" => shown(&with_functions!(UpdateRequest)),
        "review" => shown(&with_functions!(ReviewRequest)),
        "rank" => shown(&with_functions!(RankRequest)),
        "export" => shown(&with_functions!(ExportRequest)),
        "chart" => shown(&parse::<ChartRequest>(request)?.run(context)?),
        "compare" => shown(&parse::<CompareRequest>(request)?.run(context)?),
        "hint" => shown(&parse::<HintRequest>(request)?.run(context)?),
        "optimal" => shown(&parse::<OptimalRequest>(request)?.run(context)?),
        "heap" => shown(&parse::<HeapRequest>(request)?.run(context)?),
        "chomp" => shown(&parse::<ChompRequest>(request)?.run(context, |_| Ok(()))?),
        "tree" => parse::<TreeRequest>(request)?.run(context, |solved| shown(solved))?,
        "job" => Job::run(request, functions, context),
        _ => Err(Error::usage(format_args!("there is no operation {operation}"))),
    }
}

fn parse<T: DeserializeOwned>(request: &str) -> Result<T, Error> {
    let mut json = serde_json::Deserializer::from_str(request);
    serde_path_to_error::deserialize(&mut json).map_err(|error| {
        // The argument's name says more than its place in a text that the user never saw.
        let (path, cause) = (error.path().to_string(), error.inner().to_string());
        let argument = path.rsplit('.').next().unwrap_or_default();
        Error::usage(format_args!(
            "{argument}: {}",
            cause.split(" at line ").next().unwrap_or_default()
        ))
    })
}

fn outcome<R: Reply>(reply: &R) -> Outcome<'_, R> {
    let (text, holds, svg) = (reply.to_string(), reply.holds(), reply.svg());
    Outcome { reply, text, holds, svg, tables: BTreeMap::new(), charts: Vec::new() }
}

fn shown(reply: &impl Reply) -> Result<String, Error> {
    json(&outcome(reply))
}

fn json(outcome: &impl Serialize) -> Result<String, Error> {
    serde_json::to_string(outcome).map_err(Error::internal)
}

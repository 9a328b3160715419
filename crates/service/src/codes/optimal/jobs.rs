//! Takes a proof to its end job by job, here or on an executor, and shows how it stands.

use bestplay_engine::guessing::{Finding, Proof, ProofError, Solver, Standing};
use bestplay_text::ErrorCode;
use serde::{Deserialize, Serialize};

use super::OptimalRequest;
use super::journal::Journal;
use crate::job::{self, Part};
use crate::{Context, Error, Executor, Pace, error};

/// The bar counts in these parts of the whole.
const PROGRESS_UNITS: u64 = 10_000;
/// A worker builds its tables once for each bundle of jobs, so a round has at most so many.
const MAX_BUNDLES: usize = 128;
/// The jobs of a round that follows a better tree, which may soon be bettered again.
const FIRST_ROUND: usize = 8;

/// Some jobs of a proof, with all that a worker needs to do them.
#[derive(Serialize, Deserialize)]
pub struct ProofJob {
    request: OptimalRequest,
    subject: String,
    jobs: Vec<String>,
}

pub struct Prover<'a> {
    pub request: &'a OptimalRequest,
    /// The game, the turns and the options, as a journal names them.
    pub subject: String,
    pub journal: Option<Journal>,
}

impl Prover<'_> {
    /// After an error, the proof holds all that was found.
    pub fn finish(mut self, proof: &mut Proof, context: &Context) -> Result<(), Error> {
        context.stage("proving", Pace::Uneven, |control| match context.executor {
            Some(executor) => self.spread(proof, executor, context),
            None => proof.run(&control.subtask(), |it| self.keep(it), |it| show(it, context)),
        })
    }

    fn keep(&mut self, finding: &Finding) -> Result<(), Error> {
        self.journal.as_mut().map_or(Ok(()), |journal| journal.keep(finding))
    }

    fn spread(
        &mut self,
        proof: &mut Proof,
        executor: &dyn Executor,
        context: &Context,
    ) -> Result<(), Error> {
        let (mut round, mut best) = (FIRST_ROUND, None);
        loop {
            let standing = proof.standing();
            if standing.jobs.is_empty() {
                return Ok(());
            }
            round = if standing.best == best { round.saturating_mul(4) } else { FIRST_ROUND };
            best = standing.best;
            let jobs = &standing.jobs[..round.min(standing.jobs.len())];
            let bundles = jobs.chunks(jobs.len().div_ceil(MAX_BUNDLES)).map(|jobs| {
                let (request, subject) = (self.request.clone(), self.subject.clone());
                let jobs = jobs.iter().map(ToString::to_string).collect();
                Part::Proof(Box::new(ProofJob { request, subject, jobs }))
            });
            job::spread(
                executor,
                Vec::from_iter(bundles),
                context,
                |_, findings: Result<Vec<String>, _>| {
                    for text in findings? {
                        let finding = text.parse()?;
                        proof.record(&finding, &context.control.subtask())?;
                        self.keep(&finding)?;
                    }
                    show(&proof.standing(), context);
                    Ok(())
                },
            )?;
        }
    }
}

fn show(standing: &Standing, context: &Context) {
    context.control.begin(PROGRESS_UNITS);
    context.control.advance((standing.done * PROGRESS_UNITS as f64) as u64);
    let best = standing.best.map(|best| format!("best total so far {best}, "));
    let lower = standing.lower.unwrap_or_default();
    context.observer.remark(&format!("{}proven at least {lower}", best.unwrap_or_default()));
}

impl ProofJob {
    pub fn run(self, context: &Context) -> Result<Vec<String>, Error> {
        let (position, first) =
            self.request.start(&Context::unobserved(context.lang, context.control))?;
        if self.request.subject(&position, first) != self.subject {
            return Err(error!(
                BadInput,
                "a worker has another list than the caller under the same name",
                "на узле под тем же именем лежит другой список",
            ));
        }
        let solver = Solver::new(position.game(), self.request.options(), context.control)?;
        let work = |job: &String| Ok(solver.work(&job.parse()?, context.control)?.to_string());
        self.jobs.iter().map(work).collect()
    }
}

impl From<ProofError> for Error {
    fn from(error: ProofError) -> Self {
        match error {
            ProofError::Search(error) => error.into(),
            ProofError::Options => Self::usage(error),
            _ => Self::caused(ErrorCode::Internal, error),
        }
    }
}

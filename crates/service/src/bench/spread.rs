//! A run's steps as jobs. A worker plans the same run, and takes one step of it.

use std::sync::Arc;

use bestplay_strategies::policies::Policy;
use serde::{Deserialize, Serialize};

use super::BenchRequest;
use super::step::Measured;
use super::work::Work;
use crate::job::{self, Part};
use crate::{Context, Error, Executor, Pace, error};

#[derive(Serialize, Deserialize)]
pub struct BenchJob {
    request: BenchRequest,
    step: usize,
    /// See [`Step::identity`](super::step::Step::identity).
    identity: String,
}

impl BenchJob {
    pub fn run(
        mut self,
        functions: Vec<Arc<dyn Policy>>,
        context: &Context,
    ) -> Result<Measured, Error> {
        self.request.selection.functions = functions;
        // What there is to say about the plan has been said where it was made.
        let work = Work::new(&self.request, &Context::unobserved(context.lang, context.control))?;
        let step = work.steps().into_iter().nth(self.step);
        let step = step.filter(|step| step.identity() == self.identity).ok_or_else(|| {
            error!(
                BadInput,
                "a worker has other lists or tasks than the caller under the same names",
                "на узле под теми же именами лежат другие списки или задачи",
            )
        })?;
        work.measure(&step, context)
    }
}

/// Each step's result in the order of the steps; none for a step that an interrupt cut off.
pub fn measure(
    executor: &dyn Executor,
    request: &BenchRequest,
    work: &Work,
    context: &Context,
) -> Result<Vec<Option<Result<Measured, Error>>>, Error> {
    let steps = work.steps();
    let parts = steps.iter().enumerate().map(|(index, step)| {
        let (request, identity) = (request.clone(), step.identity());
        Part::Bench(Box::new(BenchJob { request, step: index, identity }))
    });
    let mut results = Vec::from_iter(steps.iter().map(|_| None));
    let ended = context.stage(&format!("{} jobs", steps.len()), Pace::Uneven, |control| {
        control.begin(steps.len() as u64);
        job::spread(executor, parts, context, |index, result| {
            results[index] = Some(result);
            control.advance(1);
            Ok(())
        })
    });
    if context.control.check().is_ok() {
        ended?;
    }
    Ok(results)
}

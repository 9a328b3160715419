//! One independent piece of a proof, and what it found, each as one line of text.

use std::fmt;
use std::str::FromStr;

use super::ProofError;
use crate::guessing::{Answer, Guess, Step};

/// A question that any [`Solver`](crate::guessing::Solver) for the same game and options can
/// answer, with no other knowledge. It is written as one line of ASCII, which `parse` reads.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Job {
    /// From the start of the game.
    pub(super) steps: Vec<Step>,
    pub(super) task: Task,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Task {
    /// Any good tree, quickly.
    Scout,
    /// The best tree, if it costs less than the limit.
    Solve(u32),
    /// The best tree that begins with this guess, if it costs less than the limit.
    Try(Guess, u32),
}

/// A [`Job`] with its answer. It is written as one line of ASCII, which `parse` reads. A line that
/// was cut short is refused, at the latest when it is [recorded](super::Proof::record).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub(super) job: Job,
    /// The tree's guesses, each before those of its branches; none if there is no such tree.
    pub(super) guesses: Vec<Guess>,
}

impl Finding {
    /// The job that was done.
    pub fn job(&self) -> &Job {
        &self.job
    }
}

/// `after 12:5 try 40 below 998`: guesses and answers go by their numbers.
impl fmt::Display for Job {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for step in &self.steps {
            write!(f, "after {}:{} ", step.guess.0, step.answer.0)?;
        }
        match self.task {
            Task::Scout => f.write_str("scout"),
            Task::Solve(limit) => write!(f, "solve below {limit}"),
            Task::Try(guess, limit) => write!(f, "try {} below {limit}", guess.0),
        }
    }
}

impl FromStr for Job {
    type Err = ProofError;

    fn from_str(text: &str) -> Result<Self, ProofError> {
        let words: Vec<_> = text.split_whitespace().collect();
        let (mut rest, mut steps) = (&words[..], Vec::new());
        while let ["after", step, later @ ..] = rest {
            let (guess, answer) = step.split_once(':').ok_or(ProofError::Syntax)?;
            steps.push(Step { guess: Guess(number(guess)?), answer: Answer(number(answer)?) });
            rest = later;
        }
        let task = match *rest {
            ["scout"] => Task::Scout,
            ["solve", "below", limit] => Task::Solve(number(limit)?),
            ["try", guess, "below", limit] => Task::Try(Guess(number(guess)?), number(limit)?),
            _ => return Err(ProofError::Syntax),
        };
        Ok(Self { steps, task })
    }
}

/// The job, `=`, and then the guesses or `none`.
impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ={}", self.job, if self.guesses.is_empty() { " none" } else { "" })?;
        self.guesses.iter().try_for_each(|guess| write!(f, " {}", guess.0))
    }
}

impl FromStr for Finding {
    type Err = ProofError;

    fn from_str(text: &str) -> Result<Self, ProofError> {
        let (job, answer) = text.split_once('=').ok_or(ProofError::Syntax)?;
        let guesses = match answer.trim() {
            "none" => Vec::new(),
            list => list.split(' ').map(|it| number(it).map(Guess)).collect::<Result<_, _>>()?,
        };
        Ok(Self { job: job.parse()?, guesses })
    }
}

fn number<T: FromStr>(text: &str) -> Result<T, ProofError> {
    text.parse().map_err(|_| ProofError::Syntax)
}

//! The proof that one question calls for.

use bestplay_engine::heap::Side;

use super::case::Case;
use super::{ProofStep, proof};
use crate::answer::chance::Chances;
use crate::task::{Halt, Question};
use crate::when::{Claim, Clause};
use crate::wording::{join, position, say};

/// The most first moves that a sentence lists.
const MAX_LISTED: usize = 12;

/// The one play that proves a question about a win in some play, if the start fits it.
pub(super) fn play(case: &Case, question: &Question) -> Result<Option<Vec<ProofStep>>, Halt> {
    let claims = || question.when.iter().filter(|clause| !clause.is_negated);
    let Some(&clause) = claims().find(|clause| clause.is_chance()) else { return Ok(None) };
    // A strategy for the same player is the stronger claim, and its tree holds such a play.
    let has_strategy = claims().any(|it| !it.is_chance() && it.winner == clause.winner);
    if has_strategy || case.verdict(question)?.fits != Some(true) {
        return Ok(None);
    }
    let positions = Chances::new(case.task.game(), case.control).example(&case.start, clause)?;
    positions.map(|positions| proof::play(case, &positions, clause.winner)).transpose()
}

/// Whether the start fits the question, and why.
pub(super) fn summary(case: &Case, question: &Question) -> Result<String, Halt> {
    let verdict = case.verdict(question)?;
    let mut summary = format!("{}. {}", case.name(), verdict.sentence(case.lang));
    let no_win_at_once = Clause { is_negated: true, winner: Side::First, claim: Claim::WinsIn(1) };
    if verdict.fits == Some(true) && question.when.contains(&no_win_at_once) {
        let steps = proof::distinct_steps(case, &case.start)?;
        if steps.len() <= MAX_LISTED {
            let (first, all) =
                (&case.players[0], join(steps.iter().map(|it| position(&it.to)), ", "));
            summary += &say!(
                case.lang,
                " In one move {first} can reach only {all}, and none of these wins at once.",
                " За один ход {first} может получить только {all}, и ни один из этих ходов сразу не выигрывает.",
            );
        }
    }
    Ok(summary)
}

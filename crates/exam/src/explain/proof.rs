//! The tree of a winning strategy: one move of the winner's, and every reply.

use bestplay_engine::game::{Ending, Game, Outcome};
use bestplay_engine::heap::{Position, Side, Step};
use rustc_hash::FxHashSet;
use serde::Serialize;

use super::case::Case;
use crate::task::Halt;
use crate::wording::{self, position, say};

/// Once a proof has this many moves, or a branch this many plies, what remains is only summed up.
const MAX_STEPS: usize = 2000;
const MAX_DEPTH: usize = 200;

/// One move of a proof.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ProofStep {
    /// The index of the move before this one, or `None` for a first move.
    pub parent: Option<usize>,
    /// The moves before it in its play. At an even depth the first player moves.
    pub depth: usize,
    /// Whether the winner's strategy makes this move.
    pub is_chosen: bool,
    /// The move in short, such as `+1`.
    pub label: String,
    /// The heaps after it.
    pub heaps: Vec<i64>,
    /// Why the branch stops here; empty if it goes on.
    pub note: String,
    /// The player, the move and the note as one line.
    pub sentence: String,
}

/// The steps, and how many first moves there was no room for.
pub(super) fn steps(case: &Case) -> Result<(Vec<ProofStep>, usize), Halt> {
    if case.task.game().ending(&case.start)?.is_some() {
        return Ok((Vec::new(), 0));
    }
    let mut proof = Proof { case, steps: Vec::new(), shown: FxHashSet::default(), promised: 0 };
    let mut moves = proof.moves(&case.start)?;
    let omitted = moves.len().saturating_sub(MAX_STEPS);
    moves.truncate(MAX_STEPS);
    proof.add(&case.start, moves, None, 0)?;
    Ok((proof.steps, omitted))
}

/// The steps of one play through these positions, which `winner` wins.
pub(super) fn play(
    case: &Case,
    positions: &[Position],
    winner: Side,
) -> Result<Vec<ProofStep>, Halt> {
    let mut steps = Vec::new();
    for (depth, [from, to]) in positions.array_windows().enumerate() {
        let Some(step) = distinct_steps(case, from)?.into_iter().find(|it| it.to == *to) else {
            break;
        };
        let note = last_note(case, to, depth + 1)?.unwrap_or_default();
        let is_chosen = (depth % 2 == 0) == (winner == Side::First);
        let step = ProofStep::new(case, from, &step, depth, note);
        steps.push(ProofStep { parent: depth.checked_sub(1), is_chosen, ..step });
    }
    Ok(steps)
}

/// One move to each position that can be reached.
pub(super) fn distinct_steps(case: &Case, from: &Position) -> Result<Vec<Step>, Halt> {
    let (mut moves, mut seen) = (case.task.game().steps(from)?, FxHashSet::default());
    moves.retain(|step| seen.insert(step.to));
    Ok(moves)
}

/// Who has won, if play stops at this position after so many moves.
fn last_note(case: &Case, at: &Position, depth: usize) -> Result<Option<String>, Halt> {
    let (game, lang) = (case.task.game(), case.lang);
    let (next, last) = (&case.players[depth % 2], &case.players[(depth + 1) % 2]);
    Ok(match game.ending(at)? {
        Some(Ending::Lost) => Some(say!(lang, "{last} wins", "{last} выигрывает")),
        Some(Ending::Won) => Some(say!(
            lang,
            "this move loses, so {next} wins",
            "этот ход проигрывает, побеждает {next}"
        )),
        None => (!game.has_move(at)?).then(|| {
            say!(lang, "no move is left, so {last} wins", "ходов не осталось, {last} выигрывает")
        }),
    })
}

impl ProofStep {
    /// A move with no place in a tree yet.
    fn new(case: &Case, from: &Position, step: &Step, depth: usize, note: String) -> Self {
        let label = case.task.move_label(step);
        let (player, from, to) = (&case.players[depth % 2], position(from), position(&step.to));
        let dash = if note.is_empty() { "" } else { " — " };
        let sentence = format!("{player}: {from} → {to} [{label}]{dash}{note}");
        let heaps = step.to.heaps().to_vec();
        Self { parent: None, depth, is_chosen: false, label, heaps, note, sentence }
    }
}

struct Proof<'a> {
    case: &'a Case<'a>,
    steps: Vec<ProofStep>,
    /// The positions whose moves are in the proof already.
    shown: FxHashSet<Position>,
    /// The steps added, and those that their earlier siblings' branches must leave room for.
    promised: usize,
}

impl Proof<'_> {
    /// The winner's one move, or all the moves of the other player.
    fn moves(&self, from: &Position) -> Result<Vec<Step>, Halt> {
        if self.case.solution.outcome(from).is_some_and(Outcome::is_win) {
            return Ok(Vec::from_iter(self.case.best_step(from)?));
        }
        distinct_steps(self.case, from)
    }

    fn add(
        &mut self,
        from: &Position,
        moves: Vec<Step>,
        parent: Option<usize>,
        depth: usize,
    ) -> Result<(), Halt> {
        self.case.control.check()?;
        self.promised += moves.len();
        self.shown.insert(*from);
        let is_chosen = self.case.solution.outcome(from).is_some_and(Outcome::is_win);
        for step in moves {
            let (note, replies) = self.sequel(&step.to, depth + 1)?;
            let added = ProofStep::new(self.case, from, &step, depth, note);
            self.steps.push(ProofStep { parent, is_chosen, ..added });
            if !replies.is_empty() {
                self.add(&step.to, replies, Some(self.steps.len() - 1), depth + 1)?;
            }
        }
        Ok(())
    }

    /// What follows a position: a note that ends its branch, or the moves that continue it.
    fn sequel(&self, at: &Position, depth: usize) -> Result<(String, Vec<Step>), Halt> {
        if let Some(note) = last_note(self.case, at, depth)? {
            return Ok((note, Vec::new()));
        }
        let Case { solution, players, lang, .. } = self.case;
        let (next, last) = (&players[depth % 2], &players[(depth + 1) % 2]);
        let note = match solution.outcome(at) {
            Some(Outcome::Draw) => say!(*lang, "a draw", "ничья"),
            None => say!(*lang, "undecided", "исход неизвестен"),
            Some(outcome) => {
                // A win in one move is quicker to show again than to look up.
                let is_repeat = self.shown.contains(at) && outcome.moves_to_win() > Some(1);
                let is_decided = self.case.outcome.and_then(Outcome::plies).is_some();
                if is_decided && !is_repeat && depth < MAX_DEPTH && self.promised < MAX_STEPS {
                    let moves = self.moves(at)?;
                    if moves.len() <= MAX_STEPS {
                        return Ok((String::new(), moves));
                    }
                }
                let winner = if outcome.is_win() { next } else { last };
                let moves = wording::moves(outcome.moves_to_win().unwrap_or(0), *lang);
                if is_repeat {
                    say!(
                        *lang,
                        "{winner} wins in {moves}, as above",
                        "{winner} выигрывает за {moves}, см. выше"
                    )
                } else {
                    say!(
                        *lang,
                        "{winner} wins in {moves}, not shown",
                        "{winner} выигрывает за {moves}, разбор опущен"
                    )
                }
            }
        };
        Ok((note, Vec::new()))
    }
}

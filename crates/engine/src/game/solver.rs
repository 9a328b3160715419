//! The general solver: a depth-first search with its own stack.
//!
//! A position whose moves all lead to solved positions is solved on the spot, and its moves are
//! forgotten. Only moves that touch a cycle are stored, so a game without cycles costs one mark a
//! position.

use super::cycles::Cycles;
use super::marks::{MAX_POSITIONS, Mark, Marks};
use super::{Game, Outcome, Solution};
use crate::{Control, Stopped};

/// The moves followed between two looks at the control.
const BATCH: usize = 4096;

/// Why a game was not solved. `E` is the game's own error.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError<E> {
    /// A rule failed at a position that the game can reach.
    #[error(transparent)]
    Rule(E),
    /// The work was cancelled, or outgrew the memory budget.
    #[error(transparent)]
    Stopped(#[from] Stopped),
    /// The game reaches more positions than the solver takes.
    #[error("the game reaches more than {0} positions")]
    TooManyPositions(usize),
}

/// Solves every position that play can reach from `starts`. Pass `&game` to keep the game.
///
/// The number of positions is not known beforehand, so the memory budget is checked as the search
/// grows. The control's progress is left to the caller.
pub fn solve<G: Game>(
    game: G,
    starts: impl IntoIterator<Item = G::Position>,
    control: &Control,
) -> Result<Solution<G>, SolveError<G::Error>> {
    control.check_memory((game.dense_len() as u64).saturating_mul(4))?;
    let mut search = Search {
        marks: Marks::new(game),
        cycles: Cycles::new(),
        path: Vec::new(),
        untried: Vec::new(),
        reached: 0,
    };
    let mut steps = 0_usize;
    for start in starts {
        if search.marks.get(&start) == Mark::Unseen {
            search.open(start)?;
        }
        loop {
            if steps.is_multiple_of(BATCH) {
                control.check()?;
                control.check_memory(search.bytes() as u64)?;
            }
            steps = steps.wrapping_add(1);
            if !search.step()? {
                break;
            }
        }
    }
    let Search { mut marks, cycles, reached, .. } = search;
    for (position, outcome) in cycles.settle(control)? {
        marks.set(&position, Mark::Solved(outcome));
    }
    Ok(Solution { marks, positions: reached })
}

struct Frame<P> {
    position: P,
    /// Where this position's moves begin in `Search::untried`.
    first_move: usize,
    best: Outcome,
}

struct Search<G: Game> {
    marks: Marks<G>,
    cycles: Cycles<G::Position>,
    path: Vec<Frame<G::Position>>,
    /// The moves still to follow, for every position on the path.
    untried: Vec<G::Position>,
    reached: usize,
}

impl<G: Game> Search<G> {
    fn open(&mut self, position: G::Position) -> Result<(), SolveError<G::Error>> {
        if self.reached == MAX_POSITIONS {
            return Err(SolveError::TooManyPositions(MAX_POSITIONS));
        }
        self.reached += 1;
        if let Some(ending) = self.marks.game.ending(&position).map_err(SolveError::Rule)? {
            self.marks.set(&position, Mark::Solved(ending.into()));
            return Ok(());
        }
        let first_move = self.untried.len();
        self.marks.game.moves(&position, &mut self.untried).map_err(SolveError::Rule)?;
        self.marks.set(&position, Mark::Open);
        self.path.push(Frame { position, first_move, best: Outcome::Loss(0) });
        Ok(())
    }

    /// Follows one move from the end of the path, or steps back. False once the path is empty.
    #[inline]
    fn step(&mut self) -> Result<bool, SolveError<G::Error>> {
        let Some(frame) = self.path.last_mut() else { return Ok(false) };
        let Some(next) = self.untried[frame.first_move..].last() else {
            match self.marks.get(&frame.position) {
                Mark::Deferred(number) => self.cycles.set_best(number, frame.best),
                _ => self.marks.set(&frame.position, Mark::Solved(frame.best)),
            }
            self.path.pop();
            return Ok(true);
        };
        match self.marks.get(next) {
            // The move stays untried, to be met again when its position has been searched.
            Mark::Unseen => {
                let next = next.clone();
                return self.open(next).map(|()| true);
            }
            Mark::Solved(outcome) => frame.best = frame.best.max(outcome.before()),
            Mark::Open | Mark::Deferred(_) => {
                let from = defer(&mut self.marks, &mut self.cycles, &frame.position);
                let to = defer(&mut self.marks, &mut self.cycles, next);
                self.cycles.add_move(from, to);
            }
        }
        self.untried.pop();
        Ok(true)
    }

    fn bytes(&self) -> usize {
        self.marks.bytes_with(BATCH)
            + self.cycles.bytes()
            + self.path.capacity() * size_of::<Frame<G::Position>>()
            + self.untried.capacity() * size_of::<G::Position>()
    }
}

fn defer<G: Game>(
    marks: &mut Marks<G>,
    cycles: &mut Cycles<G::Position>,
    position: &G::Position,
) -> u32 {
    if let Mark::Deferred(number) = marks.get(position) {
        return number;
    }
    let number = cycles.defer(position.clone());
    marks.set(position, Mark::Deferred(number));
    number
}

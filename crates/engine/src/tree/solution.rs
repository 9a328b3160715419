//! Solving a tree, and what that tells.

use std::iter;

use super::meter::Meter;
use super::nodes::Record;
use super::{Equilibrium, Limit, Number, Tree, ties};
use crate::{Control, Stopped};

/// Why a tree was not solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The answer is too large to work out.
    #[error(transparent)]
    Limit(#[from] Limit),
    /// The [`Control`] stopped the work.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// The pure subgame-perfect equilibria of a tree.
///
/// ```
/// use bestplay_engine::Control;
/// use bestplay_engine::tree::{Builder, solve};
///
/// // Ann gets 1 either way, so what Bob gets is up to her.
/// let mut builder = Builder::new(["Ann", "Bob"])?;
/// builder.decision("", 0, ["keep", "toss"])?;
/// builder.leaf("", &[1.into(), 0.into()])?;
/// builder.chance("", &[("heads", "1/2".parse()?), ("tails", "1/2".parse()?)])?;
/// builder.leaf("", &[2.into(), 0.into()])?;
/// builder.leaf("", &[0.into(), 3.into()])?;
/// let tree = builder.finish()?;
///
/// let solution = solve(&tree, &Control::new())?;
/// assert_eq!(format!("{:?}", solution.payoffs()), "[[1, 0], [1, 3/2]]");
/// assert_eq!(solution.equilibria().count(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solution<'t> {
    first: Equilibrium<'t>,
    count: Number,
    payoffs: Vec<Vec<Number>>,
    /// As it stood when the first equilibrium was found.
    meter: Meter,
}

/// Counts the equilibria, and finds all their payoffs and one of them in full. Without ties or long
/// fractions this takes time linear in the size of the tree.
pub fn solve<'t>(tree: &'t Tree, control: &Control) -> Result<Solution<'t>, SolveError> {
    let per_node = size_of::<Record>() + size_of::<[u32; 2]>();
    let bytes =
        tree.records.len() * per_node + tree.labels.len() + Number::total_bytes(&tree.numbers);
    control.check_memory(bytes as u64)?;

    let mut meter = Meter::new();
    meter.allow(tree.records.len());
    let first = Equilibrium::first(tree, &mut meter, control)?;
    let (count, payoffs) = ties::count(&first, meter.clone(), control)?;
    Ok(Solution { first, count, payoffs, meter })
}

impl<'t> Solution<'t> {
    /// How many equilibria there are. Two differ if they differ at any decision, reached or not.
    pub fn count(&self) -> &Number {
        &self.count
    }

    /// Every distinct payoff vector of the equilibria, in ascending order.
    pub fn payoffs(&self) -> &[Vec<Number>] {
        &self.payoffs
    }

    /// The equilibrium in which a tie goes to the move listed first.
    pub fn equilibrium(&self) -> &Equilibrium<'t> {
        &self.first
    }

    /// Every equilibrium, starting with [that one](Self::equilibrium). There may be very many, and
    /// each takes time linear in the size of the tree. An error ends the list.
    pub fn equilibria(&self) -> impl Iterator<Item = Result<Equilibrium<'t>, SolveError>> {
        let mut state = Some((self.first.clone(), self.meter.clone()));
        let later = iter::from_fn(move || {
            let (mut current, mut meter) = state.take()?;
            match current.advance(&mut meter) {
                Ok(false) => None,
                Ok(true) => Some(Ok(state.insert((current, meter)).0.clone())),
                Err(limit) => Some(Err(limit.into())),
            }
        });
        iter::once(Ok(self.first.clone())).chain(later)
    }
}

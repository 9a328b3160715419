//! Making a tree one node at a time.

use super::meter::Meter;
use super::nodes::{Arrival, Record, Role, Span};
use super::{Limit, Number, Tree};

/// Why a node does not fit the tree.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// The list of players is empty.
    #[error("a game needs at least one player")]
    NoPlayers,
    /// No player has this index.
    #[error("there is no player with the index {0}")]
    UnknownPlayer(usize),
    /// A decision or a chance node has no moves.
    #[error("the node has no moves")]
    NoMoves,
    /// The payoffs are not one for each player.
    #[error("{found} payoffs for {expected} players")]
    #[non_exhaustive]
    PayoffCount {
        /// The number of players.
        expected: usize,
        /// The number of payoffs.
        found: usize,
    },
    /// A probability, which is given, is below zero.
    #[error("the probability {0} is negative")]
    NegativeProbability(Number),
    /// The probabilities have this sum instead of 1.
    #[error("the probabilities sum to {0}, not 1")]
    ProbabilitySum(Number),
    /// A node was added when every move already led to one.
    #[error("the tree is already complete")]
    Complete,
    /// Some move leads to no node yet.
    #[error("the tree is not complete")]
    Incomplete,
    /// The tree is too large.
    #[error(transparent)]
    Limit(#[from] Limit),
}

/// Takes the nodes of a [`Tree`] in prefix order: a node, then the whole subtree of each of its
/// moves in turn. A call that fails adds nothing. See the [module's example](super).
#[derive(Clone, Debug)]
pub struct Builder {
    tree: Tree,
    /// The moves that lead to no node yet, the next one last.
    open: Vec<Arrival>,
    /// For each payment still in force, how many moves stay open when its subtree is done, and
    /// the total paid along the path so far.
    payments: Vec<(usize, Box<[Number]>)>,
    meter: Meter,
}

impl Builder {
    /// Starts a tree for the players with these names.
    pub fn new(players: impl IntoIterator<Item = impl Into<String>>) -> Result<Self, BuildError> {
        let (mut tree, mut meter) = (Tree::empty(), Meter::new());
        for name in players.into_iter().map(Into::into) {
            meter.hold(2 * size_of::<String>() + name.len())?;
            tree.players.push(name);
        }
        if tree.players.is_empty() {
            return Err(BuildError::NoPlayers);
        }
        Ok(Self { tree, open: vec![Arrival::default()], payments: Vec::new(), meter })
    }

    /// Adds a node at which the player with this index chooses among `actions`.
    pub fn decision<'a>(
        &mut self,
        label: &str,
        player: usize,
        actions: impl IntoIterator<Item = &'a str, IntoIter: Clone>,
    ) -> Result<(), BuildError> {
        if player >= self.tree.players.len() {
            return Err(BuildError::UnknownPlayer(player));
        }
        self.add(Role::Decision { player: player as u32 }, label, actions.into_iter(), &[])
    }

    /// Adds a node at which chance draws one of `moves`, each a name and a probability.
    pub fn chance(&mut self, label: &str, moves: &[(&str, Number)]) -> Result<(), BuildError> {
        let probabilities: Vec<_> = moves.iter().map(|(_, share)| share.clone()).collect();
        if let Some(negative) = probabilities.iter().find(|&share| *share < Number::ZERO) {
            return Err(BuildError::NegativeProbability(negative.clone()));
        }
        let sum = probabilities.iter().try_fold(Number::ZERO, |sum, p| self.meter.add(&sum, p))?;
        if sum != Number::from(1) && !moves.is_empty() {
            return Err(BuildError::ProbabilitySum(sum));
        }
        let role = Role::Chance { ordinal: self.tree.chance_nodes };
        self.add(role, label, moves.iter().map(|&(action, _)| action), &probabilities)?;
        self.tree.chance_nodes += 1;
        Ok(())
    }

    /// Adds a node at which the game ends.
    pub fn leaf(&mut self, label: &str, payoffs: &[Number]) -> Result<(), BuildError> {
        let total = self.add_payments(payoffs)?;
        let role = Role::Leaf { payoffs: self.tree.numbers.len() as u32 };
        self.add(role, label, [].into_iter(), total.as_deref().unwrap_or(payoffs))?;
        while self.payments.pop_if(|(open, _)| *open == self.open.len()).is_some() {}
        Ok(())
    }

    /// Pays the players on reaching the next node: `payoffs` are added to every leaf below it.
    pub fn pay(&mut self, payoffs: &[Number]) -> Result<(), BuildError> {
        let open_after = self.open.len().checked_sub(1).ok_or(BuildError::Complete)?;
        let total = self.add_payments(payoffs)?.unwrap_or_else(|| payoffs.into());
        self.meter.hold(Number::total_bytes(&total))?;
        self.payments.push((open_after, total));
        Ok(())
    }

    /// Whether every move leads to a node.
    pub fn is_complete(&self) -> bool {
        self.open.is_empty()
    }

    /// The tree, if it is complete.
    pub fn finish(mut self) -> Result<Tree, BuildError> {
        if !self.is_complete() {
            return Err(BuildError::Incomplete);
        }
        let records = &mut self.tree.records;
        for index in (1..records.len()).rev() {
            let Record { arrival, end, .. } = records[index];
            let parent = &mut records[arrival.parent as usize];
            parent.end = parent.end.max(end);
        }
        Ok(self.tree)
    }

    /// `payoffs` plus what was paid on the way here, if anything was.
    fn add_payments(&mut self, payoffs: &[Number]) -> Result<Option<Box<[Number]>>, BuildError> {
        let (expected, found) = (self.tree.players.len(), payoffs.len());
        if found != expected {
            return Err(BuildError::PayoffCount { expected, found });
        }
        let Some((_, paid)) = self.payments.last() else { return Ok(None) };
        let sums = paid.iter().zip(payoffs).map(|(a, b)| self.meter.add(a, b));
        Ok(Some(sums.collect::<Result<_, _>>()?))
    }

    fn add<'a>(
        &mut self,
        role: Role,
        label: &str,
        actions: impl Iterator<Item = &'a str> + Clone,
        numbers: &[Number],
    ) -> Result<(), BuildError> {
        let &arrival = self.open.last().ok_or(BuildError::Complete)?;
        let moves = actions.clone().count();
        if moves == 0 && !matches!(role, Role::Leaf { .. }) {
            return Err(BuildError::NoMoves);
        }
        if !numbers.iter().all(Number::is_writable) {
            return Err(Limit::Digits.into());
        }
        // These two limits also keep every index within 32 bits.
        Limit::Nodes.check(self.tree.records.len() + self.open.len() + moves)?;
        let text = label.len() + actions.clone().map(str::len).sum::<usize>();
        self.meter.hold(text + Number::total_bytes(numbers))?;
        self.meter.allow(1);

        self.open.pop();
        let index = self.tree.records.len() as u32;
        let label = self.store(label);
        self.tree.records.push(Record { role, label, arrival, end: index + 1 });
        let first_move = self.open.len();
        for (probability, action) in (self.tree.numbers.len() as u32..).zip(actions) {
            let action = self.store(action);
            self.open.push(Arrival { parent: index, action, probability });
        }
        self.open[first_move..].reverse();
        self.tree.numbers.extend_from_slice(numbers);
        Ok(())
    }

    fn store(&mut self, text: &str) -> Span {
        let start = self.tree.labels.len() as u32;
        self.tree.labels.push_str(text);
        Span(start, self.tree.labels.len() as u32)
    }
}

//! One move, and its formula in a task.

use std::cmp::Ordering;

use super::level::Test;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Move {
    pub change: Change,
    pub target: Target,
    /// What the heap must be before the move, and after it.
    pub before: Vec<Test>,
    pub after: Vec<Test>,
    pub rounding: Option<Rounding>,
    /// Whether a move on the smaller or the larger heap may be made on equal ones.
    pub on_ties: Option<bool>,
    pub once: bool,
    /// Whether its heap is only assumed to be that of the move before.
    pub is_target_assumed: bool,
    /// The item of the list that it stands in, from 1, if the items are marked.
    pub item: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Change {
    Add(i64),
    /// Adds or takes any amount in a range.
    Span {
        sign: i64,
        low: i64,
        top: Top,
    },
    /// Multiplies by a fraction. `takes_share` when worded as the part that is taken away.
    Scale {
        above: i64,
        below: i64,
        takes_share: bool,
    },
    /// Multiplies, and then adds or takes.
    ScaleThenAdd {
        factor: i64,
        amount: i64,
    },
    /// Adds or takes as many as the other heap holds.
    Other {
        sign: i64,
    },
    /// Adds or takes any divisor of the heap.
    Divisor {
        sign: i64,
    },
    AddSquare,
    Square,
    Pass,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Top {
    Number(i64),
    /// A fraction of the heap, rounded down.
    Share(i64, i64),
    /// The same, but never below the range's lower end.
    ShareOrLow(i64, i64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Target {
    Any,
    Nth(usize),
    Smaller,
    Larger,
    All,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Rounding {
    Down,
    Up,
}

impl Change {
    /// Whether it makes a heap larger or smaller.
    pub fn trend(self) -> Ordering {
        match self {
            Self::Add(sign)
            | Self::Span { sign, .. }
            | Self::Other { sign }
            | Self::Divisor { sign } => sign.cmp(&0),
            Self::Scale { above, below, .. } => above.cmp(&below),
            Self::ScaleThenAdd { .. } | Self::AddSquare | Self::Square => Ordering::Greater,
            Self::Pass => Ordering::Equal,
        }
    }

    /// The number that it divides by, which is 1 for most changes.
    pub fn divisor(self) -> i64 {
        if let Self::Scale { below, .. } = self { below } else { 1 }
    }
}

impl Move {
    pub fn new(change: Change, target: Target, item: usize) -> Self {
        let (before, after) = (Vec::new(), Vec::new());
        Self {
            change,
            target,
            before,
            after,
            rounding: None,
            on_ties: None,
            once: false,
            is_target_assumed: false,
            item,
        }
    }

    /// Whether it can leave a remainder, with nothing said about that.
    pub fn lacks_rounding(&self) -> bool {
        let divisor = self.change.divisor();
        let divides = |test: &Test| matches!(test, Test::Multiple(of) if of % divisor == 0);
        divisor > 1 && self.rounding.is_none() && !self.before.iter().any(divides)
    }

    pub fn goes_by_size(&self) -> bool {
        matches!(self.target, Target::Smaller | Target::Larger)
    }

    pub fn formula(&self) -> String {
        let result = self.result();
        let mut formula = result.clone();
        if let Change::Span { low, top, .. } = self.change {
            let share = |above, below| scaled(above, below, 0);
            let top = match top {
                Top::Number(top) => top.to_string(),
                Top::Share(above, below) => share(above, below),
                Top::ShareOrLow(above, below) => format!("max({low}, {})", share(above, below)),
            };
            formula += &format!(" for k in {low}..{top}");
        }
        let mut conditions: Vec<_> = self.before.iter().map(|test| test.formula("x")).collect();
        if let Change::Divisor { .. } = self.change {
            formula += " for k in 1..x";
            conditions.push("x % k == 0".to_owned());
        }
        conditions.extend(self.after.iter().map(|test| test.formula(&format!("({result})"))));
        let tie = if self.on_ties == Some(true) { "=" } else { "" };
        match self.target {
            Target::Smaller => conditions.push(format!("x <{tie} y")),
            Target::Larger => conditions.push(format!("x >{tie} y")),
            _ => {}
        }
        if !conditions.is_empty() {
            formula += &format!(" if {}", conditions.join(" and "));
        }
        match self.target {
            Target::Nth(index) => formula += [" on first", " on second", " on third"][index],
            Target::All => formula += " on all",
            _ => {}
        }
        if self.once {
            formula += " once";
        }
        let is_short = self.change != Change::Pass && self.change != Change::Square;
        formula.strip_prefix('x').filter(|_| is_short).unwrap_or(&formula).to_owned()
    }

    /// The new size as a formula of `x`.
    fn result(&self) -> String {
        let operator = |sign: i64| if sign < 0 { '-' } else { '+' };
        match self.change {
            Change::Add(amount) => format!("x{amount:+}"),
            Change::Span { sign, .. } | Change::Divisor { sign } => format!("x{}k", operator(sign)),
            Change::Scale { above, below, .. } => scaled(above, below, self.carry()),
            Change::ScaleThenAdd { factor, amount } => format!("x*{factor}{amount:+}"),
            Change::Other { sign } => format!("x{}y", operator(sign)),
            Change::AddSquare => "x+x*x".to_owned(),
            Change::Square => "x*x".to_owned(),
            Change::Pass => "x".to_owned(),
        }
    }

    /// What to add before dividing down, so as to round as told.
    fn carry(&self) -> i64 {
        if self.rounding == Some(Rounding::Up) { self.change.divisor() - 1 } else { 0 }
    }
}

/// `x` times a fraction, with `carry` added before the division.
fn scaled(above: i64, below: i64, carry: i64) -> String {
    let product = if above == 1 { "x".to_owned() } else { format!("x*{above}") };
    match (below, carry) {
        (1, _) => product,
        (_, 0) => format!("{product}/{below}"),
        _ => format!("({product}+{carry})/{below}"),
    }
}

//! The tree of a formula.

/// A formula of a rule, as it was read: a number or a condition. It can be looked into, and a rule
/// is made only from text. It is displayed in a normal form, with one space around each operator.
///
/// ```
/// use bestplay_engine::heap::{Expression, Move, Name, Op};
///
/// let rule: Move = "*2".parse()?;
/// let (x, two) = (Expression::Name(Name::X), Expression::Number(2));
/// assert_eq!(rule.result().operation(), Some((&x, Op::Multiply, &two)));
/// assert_eq!(rule.result().to_string(), "x * 2");
/// # Ok::<(), bestplay_engine::heap::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Expression {
    /// A whole number.
    Number(i64),
    /// A quantity of the position, or an unknown.
    Name(Name),
    /// The opposite of a condition.
    Not(Box<Expression>),
    /// An operator with its left and right side.
    Binary(Op, Box<Expression>, Box<Expression>),
}

/// A name in a formula.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Name {
    /// The heap that the player picks.
    X,
    /// The stones in the other heaps.
    Y,
    /// The amount that the player picks.
    K,
    /// The stones in all the heaps.
    Sum,
    /// The product of the heaps.
    Product,
    /// The largest heap.
    Largest,
    /// The smallest heap.
    Smallest,
    /// An unknown of the task.
    Unknown(char),
}

/// An operator with two sides. It is displayed as a rule writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Op {
    /// `or`
    Or,
    /// `and`
    And,
    /// `<`
    Less,
    /// `<=`
    AtMost,
    /// `>`
    Greater,
    /// `>=`
    AtLeast,
    /// `==`
    Equal,
    /// `!=`
    Unequal,
    /// `+`
    Add,
    /// `-`
    Subtract,
    /// `*`
    Multiply,
    /// `/`, which rounds down
    Divide,
    /// `%`, which has the sign of the divisor
    Remainder,
    /// `min(a, b)`
    Min,
    /// `max(a, b)`
    Max,
}

/// How tightly an operator binds, from the loosest. The order is Python's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Level {
    /// `or`
    Or,
    /// `and`
    And,
    /// `not`
    Not,
    /// `<` and the other comparisons
    Comparison,
    /// `+` and `-`
    Sum,
    /// `*`, `/` and `%`
    Product,
    /// A number, a name, `min` or `max`
    Atom,
}

impl Expression {
    /// Its left side, its operator and its right side, if it has them.
    pub fn operation(&self) -> Option<(&Self, Op, &Self)> {
        let Self::Binary(op, left, right) = self else { return None };
        Some((left, *op, right))
    }

    /// It and everything within it, from left to right.
    pub fn parts(&self) -> impl Iterator<Item = &Self> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || {
            let part = waiting.pop()?;
            match part {
                Self::Not(inner) => waiting.push(inner),
                Self::Binary(_, left, right) => waiting.extend([&**right, &**left]),
                Self::Number(_) | Self::Name(_) => {}
            }
            Some(part)
        })
    }

    /// Whether it uses this name.
    pub fn uses(&self, name: Name) -> bool {
        self.parts().any(|part| *part == Self::Name(name))
    }

    /// Whether it has this operator anywhere.
    pub fn applies(&self, op: Op) -> bool {
        self.parts().filter_map(Self::operation).any(|(_, found, _)| found == op)
    }

    /// The unknowns that it uses, in order of appearance.
    pub fn unknowns(&self) -> Vec<char> {
        let mut found = Vec::new();
        self.collect_unknowns(&mut found);
        found
    }

    /// A copy with a number in place of a name.
    #[must_use]
    pub fn with(&self, name: Name, value: i64) -> Self {
        match self {
            Self::Name(found) if *found == name => Self::Number(value),
            Self::Number(_) | Self::Name(_) => self.clone(),
            Self::Not(inner) => Self::Not(Box::new(inner.with(name, value))),
            Self::Binary(op, a, b) => Self::binary(*op, a.with(name, value), b.with(name, value)),
        }
    }

    /// How tightly its outermost operator binds.
    pub fn level(&self) -> Level {
        match self {
            Self::Number(_) | Self::Name(_) => Level::Atom,
            Self::Not(_) => Level::Not,
            Self::Binary(op, ..) => op.level(),
        }
    }

    pub(super) fn binary(op: Op, left: Self, right: Self) -> Self {
        Self::Binary(op, Box::new(left), Box::new(right))
    }

    pub(super) fn is_condition(&self) -> bool {
        self.level() <= Level::Comparison
    }

    /// Adds the unknowns that are not in `found` yet, in order of appearance.
    pub(super) fn collect_unknowns(&self, found: &mut Vec<char>) {
        for part in self.parts() {
            if let Self::Name(Name::Unknown(name)) = part
                && !found.contains(name)
            {
                found.push(*name);
            }
        }
    }
}

impl Op {
    /// How tightly it binds.
    pub fn level(self) -> Level {
        match self {
            Self::Or => Level::Or,
            Self::And => Level::And,
            Self::Add | Self::Subtract => Level::Sum,
            Self::Multiply | Self::Divide | Self::Remainder => Level::Product,
            Self::Min | Self::Max => Level::Atom,
            _ => Level::Comparison,
        }
    }
}

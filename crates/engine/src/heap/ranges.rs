//! The values of the unknowns: `1 <= K <= 29, S > 20`.

use std::str::FromStr;

use super::expression::{Expression, Name, Op};
use super::syntax::{Names, Parser};
use super::value::Scope;
use super::{Fault, ParseError};

/// An unknown and its bounds, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unknown {
    /// Its capital letter.
    pub name: char,
    /// Its least value: 1 unless the range says otherwise.
    pub min: i64,
    /// Its greatest value, or `None` for an open range.
    pub max: Option<i64>,
}

/// Conditions on the unknowns, with commas or `and` between them. A comparison of an unknown with
/// a number is a bound, as is `S in 1..20`; any other condition, such as `K < S`, leaves some values out.
///
/// The default has no conditions, and lets each unknown of a start be any number from 1.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ranges {
    pub(super) unknowns: Vec<Unknown>,
    pub(super) filters: Vec<Expression>,
}

impl Ranges {
    /// The unknowns that it names.
    pub fn unknowns(&self) -> &[Unknown] {
        &self.unknowns
    }

    /// The conditions that are not plain bounds.
    pub fn filters(&self) -> &[Expression] {
        &self.filters
    }

    /// Takes from `outer` the unknowns that these ranges do not name.
    #[must_use]
    pub fn or(mut self, outer: &Self) -> Self {
        let is_new = |name: &char| self.unknowns.iter().all(|own| own.name != *name);
        let filters = outer.filters.iter().filter(|it| it.unknowns().iter().all(is_new));
        let unknowns = Vec::from_iter(outer.unknowns.iter().filter(|it| is_new(&it.name)));
        self.filters.extend(filters.cloned());
        self.unknowns.extend(unknowns);
        self
    }
}

impl Unknown {
    pub(super) fn open(name: char) -> Self {
        Self { name, min: 1, max: None }
    }
}

/// What one comparison says about an unknown.
struct Bound {
    name: char,
    min: Option<i64>,
    max: Option<i64>,
    offset: usize,
}

impl FromStr for Ranges {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut conditions = Parser::run(text, Names::Unknowns, |parser| {
            parser.list(|parser| {
                let offset = parser.offset();
                Ok((offset, parser.span()?.map_or_else(|| parser.condition(), Ok)?))
            })
        })?;
        let mut names = Vec::new();
        conditions.iter().for_each(|(_, condition)| condition.collect_unknowns(&mut names));
        let (mut bounds, mut filters) = (Vec::new(), Vec::new());
        while let Some((offset, condition)) = conditions.pop() {
            if let Expression::Binary(Op::And, left, right) = condition {
                conditions.extend([(offset, *left), (offset, *right)]);
            } else if let Some(bound) = as_bound(&condition, offset) {
                bounds.push(bound);
            } else {
                filters.insert(0, condition);
            }
        }
        let unknown = |name| {
            let own = || bounds.iter().filter(move |bound| bound.name == name);
            let min = own().filter_map(|bound| bound.min).max().unwrap_or(1);
            let max = own().filter_map(|bound| bound.max).min();
            if max.is_some_and(|max| max < min) {
                return Err(Fault::EmptyRange(name).at(own().next().map_or(0, |it| it.offset)));
            }
            Ok(Unknown { name, min, max })
        };
        Ok(Self { unknowns: names.into_iter().map(unknown).collect::<Result<_, _>>()?, filters })
    }
}

fn as_bound(condition: &Expression, offset: usize) -> Option<Bound> {
    let Expression::Binary(op, left, right) = condition else { return None };
    let (name, number, mirrored) = match (&**left, &**right) {
        (Expression::Name(Name::Unknown(name)), number) => (*name, number, false),
        (number, Expression::Name(Name::Unknown(name))) => (*name, number, true),
        _ => return None,
    };
    if !number.unknowns().is_empty() {
        return None;
    }
    let number = number.value(&Scope::new(&[], &[], &[])).ok()?;
    let (min, max) = match (op, mirrored) {
        (Op::Less, false) | (Op::Greater, true) => (None, Some(number.checked_sub(1)?)),
        (Op::AtMost, false) | (Op::AtLeast, true) => (None, Some(number)),
        (Op::Greater, false) | (Op::Less, true) => (Some(number.checked_add(1)?), None),
        (Op::AtLeast, false) | (Op::AtMost, true) => (Some(number), None),
        (Op::Equal, _) => (Some(number), Some(number)),
        _ => return None,
    };
    Some(Bound { name, min, max, offset })
}

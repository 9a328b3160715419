//! A family of first positions.

use super::expression::Expression;
use super::interval::Interval;
use super::region::Region;
use super::syntax::{Names, Parser};
use super::value::Scope;
use super::{
    Fault, Formula, HeapError, HeapGame, Limit, MAX_HEAPS, MAX_UNKNOWNS, ParseError, Position,
    Ranges, RuleError, Target, Unknown,
};

/// A game, heaps such as `7, S`, and the ranges of the unknowns in both.
///
/// One start is named by its *values*: a number for each of [`unknowns`](Self::unknowns), in that
/// order. A method that takes values panics if there are too few.
///
/// ```
/// use bestplay_engine::heap::{HeapGame, Move, Starts};
///
/// let game = HeapGame::new(Move::parse_list("+1, *2")?, "sum >= 77".parse()?)?;
/// let starts = Starts::new(&game, "7, S", &"S >= 1".parse()?)?;
/// assert_eq!(starts.position(&[31])?.heaps(), [7, 31]);
/// assert_eq!(starts.trimmed().unknowns()[0].max, Some(69));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Starts {
    pub(super) game: HeapGame,
    pub(super) heaps: Vec<Expression>,
    pub(super) unknowns: Vec<Unknown>,
    pub(super) filters: Vec<Expression>,
    names: Vec<char>,
}

impl Starts {
    /// Reads one to three heaps with commas between them. An error's offset is in `heaps`.
    pub fn new(game: &HeapGame, heaps: &str, ranges: &Ranges) -> Result<Self, ParseError> {
        // `(7, S)` is how a statement writes a position.
        let read = |text: &str| Parser::run(text, Names::Unknowns, |it| it.list(Parser::number));
        let bare = heaps.trim().strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
        let heaps = read(heaps).or_else(|error| bare.and_then(|it| read(it).ok()).ok_or(error))?;
        if heaps.len() > MAX_HEAPS {
            return Err(Fault::TooManyHeaps(MAX_HEAPS).at(0));
        }
        for rule in game.rules() {
            if let Target::Heap(index) = rule.target
                && index >= heaps.len()
            {
                return Err(Fault::NoSuchHeap(index + 1).at(0));
            }
        }
        let mut names = Vec::new();
        heaps.iter().for_each(|heap| heap.collect_unknowns(&mut names));
        let in_heaps = names.clone();
        names.extend(game.unknowns.iter().filter(|name| !in_heaps.contains(name)));
        if names.len() > MAX_UNKNOWNS {
            return Err(Fault::TooManyUnknowns(MAX_UNKNOWNS).at(0));
        }
        let range = |&name: &char| match ranges.unknowns.iter().find(|it| it.name == name) {
            Some(&unknown) => Ok(unknown),
            None if ranges.unknowns.is_empty() && in_heaps.contains(&name) => {
                Ok(Unknown::open(name))
            }
            None => Err(Fault::NoRange(name).at(0)),
        };
        let unknowns = names.iter().map(range).collect::<Result<_, _>>()?;
        let applies =
            |filter: &&Expression| filter.unknowns().iter().all(|name| names.contains(name));
        let filters = ranges.filters.iter().filter(applies).cloned().collect();
        Ok(Self { game: game.clone(), heaps, unknowns, filters, names })
    }

    /// The game that is played.
    pub fn game(&self) -> &HeapGame {
        &self.game
    }

    /// The formula of each heap.
    pub fn heaps(&self) -> &[Expression] {
        &self.heaps
    }

    /// The unknowns of the heaps from left to right, and then those of the ending.
    pub fn unknowns(&self) -> &[Unknown] {
        &self.unknowns
    }

    /// The conditions of the ranges that are not plain bounds.
    pub fn filters(&self) -> &[Expression] {
        &self.filters
    }

    /// Lowers the greatest value of the unknown with this index to `max`, but not below its least.
    #[must_use]
    pub fn up_to(mut self, unknown: usize, max: i64) -> Self {
        let unknown = &mut self.unknowns[unknown];
        unknown.max = Some(unknown.max.unwrap_or(max).min(max).max(unknown.min));
        self
    }

    /// The one start that has these values, whether or not the ranges contain it.
    #[must_use]
    pub fn only(&self, values: &[i64]) -> Self {
        let fixed = |(index, &name)| Unknown { name, min: values[index], max: Some(values[index]) };
        let unknowns = self.names.iter().enumerate().map(fixed).collect();
        Self { unknowns, filters: Vec::new(), ..self.clone() }
    }

    /// How many values the bounds allow. An open range, or more than [`Limit::Starts`], is refused.
    pub fn count(&self) -> Result<u64, HeapError> {
        let times =
            |count: u64, it: &Unknown| count.checked_mul(it.max?.abs_diff(it.min).checked_add(1)?);
        let count = self.unknowns.iter().try_fold(1, times);
        count.filter(|&it| it <= Limit::Starts.value()).ok_or(HeapError::TooLarge(Limit::Starts))
    }

    /// Whether the ranges allow these values.
    pub fn contains(&self, values: &[i64]) -> Result<bool, RuleError> {
        let within = |(index, it): (usize, &Unknown)| {
            (it.min..=it.max.unwrap_or(i64::MAX)).contains(&values[index])
        };
        let mut contains = self.unknowns.iter().enumerate().all(within);
        for filter in &self.filters {
            contains = contains && self.value(filter, values)? != 0;
        }
        Ok(contains)
    }

    /// The first position for these values.
    pub fn position(&self, values: &[i64]) -> Result<Position, RuleError> {
        let mut position = Position::plain([0; MAX_HEAPS], self.heaps.len());
        for (size, heap) in position.sizes.iter_mut().zip(&self.heaps) {
            *size = self.value(heap, values)?;
            if *size < 0 {
                return Err(RuleError::NegativeStart(values.to_vec()));
            }
        }
        let scope = Scope::new(&[], &self.names, values);
        for (value, &name) in position.values.iter_mut().zip(self.game.unknowns.iter()) {
            *value = scope.unknown(name);
        }
        Ok(position)
    }

    /// The worth of a formula at these values. It panics if the formula has another unknown.
    pub fn evaluate(&self, formula: &Formula, values: &[i64]) -> Result<i64, RuleError> {
        self.value(&formula.0, values)
    }

    pub(super) fn heap_count(&self) -> usize {
        self.heaps.len()
    }

    /// Visits all values within the bounds in ascending order, changing only the first `varied`
    /// unknowns and leaving the others at their least.
    pub(super) fn for_each<E>(
        &self,
        varied: usize,
        mut visit: impl FnMut(&[i64]) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut values = Vec::from_iter(self.unknowns.iter().map(|it| it.min));
        loop {
            visit(&values)?;
            let has_more = |&it: &usize| values[it] < self.unknowns[it].max.unwrap_or(i64::MAX);
            let Some(index) = (0..varied).rfind(has_more) else { return Ok(()) };
            values[index] += 1;
            (index + 1..varied).for_each(|later| values[later] = self.unknowns[later].min);
        }
    }

    /// A region that holds every start.
    pub(super) fn region(&self) -> Region {
        self.region_with(usize::MAX, Interval::default())
    }

    /// A region that holds every start whose unknown with this index is in `values`.
    pub(super) fn region_with(&self, unknown: usize, values: Interval) -> Region {
        let range = |(index, it): (usize, &Unknown)| {
            if index == unknown { values } else { Interval::new(it.min, it.max) }
        };
        let ranges = Vec::from_iter(self.unknowns.iter().enumerate().map(range));
        let scope = Scope::new(&[], &self.names, &ranges);
        let mut region = Region {
            sizes: Default::default(),
            count: self.heaps.len(),
            values: Default::default(),
        };
        for (size, heap) in region.sizes.iter_mut().zip(&self.heaps) {
            *size = heap.interval(&scope);
        }
        for (value, &name) in region.values.iter_mut().zip(self.game.unknowns.iter()) {
            *value = scope.unknown(name);
        }
        region
    }

    fn value(&self, node: &Expression, values: &[i64]) -> Result<i64, RuleError> {
        let value = node.value(&Scope::new(&[], &self.names, values));
        value.map_err(|cause| RuleError::Start(values.to_vec(), cause))
    }
}

//! The starting position and the ranges of its unknowns.

use std::collections::BTreeMap;

use super::ending::End;
use super::level::{Limit, Test};
use super::{ensure, find, has, letters, number, numbers, settle, tags};
use crate::statement::Doubt;
use crate::statement::syntax::{Node, Tag};

/// What is said of the start, for the whole game or for one question.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Setup {
    /// A formula for each heap.
    pub heaps: [Option<String>; 3],
    pub ranges: BTreeMap<char, Range>,
    /// «при K = 6»
    pub values: BTreeMap<char, i64>,
    /// «K + S ≤ 29» or «S не делится на 7»: the letters that are added up, and their test.
    pub conditions: Vec<(Vec<char>, Test)>,
    /// «пара неотрицательных чисел»
    pub may_be_zero: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Range {
    pub low: Option<i64>,
    pub high: Option<i64>,
    /// A limit whose «≤» or «≥» was lost.
    unsigned: Option<i64>,
}

/// A start as a task states it.
pub(super) struct Start {
    pub heaps: Vec<String>,
    pub unknowns: Vec<char>,
    pub range: String,
}

impl Range {
    /// Gives a limit its lost sign, if it is the last start before the game is over.
    fn place_unsigned(&mut self, heaps: &[String], end: Option<&End>) -> Result<(), Doubt> {
        let Some(limit) = self.unsigned else { return Ok(()) };
        let total = limit + heaps.iter().flat_map(|heap| heap.parse::<i64>()).sum::<i64>();
        match end.map(|end| end.test) {
            Some(test) if test == Test::AtMost(Limit::Number(total - 1)) => {
                settle(&mut self.low, limit)
            }
            Some(test) if test == Test::AtLeast(Limit::Number(total + 1)) => {
                settle(&mut self.high, limit)
            }
            _ => Err(Doubt::Ambiguous),
        }
    }
}

impl Setup {
    pub fn has_heaps(&self) -> bool {
        self.heaps.iter().any(Option::is_some)
    }

    pub fn add(&mut self, tag: Tag, parts: &[Node]) -> Result<(), Doubt> {
        let end = |tag, step: i64| {
            let end =
                |parts| Ok(number(parts)? + if has(parts, Tag::Inclusive) { 0 } else { step });
            find(parts, tag).map(end).transpose()
        };
        match tag {
            Tag::Start => {
                for (_, heap) in tags(parts).filter(|(tag, _)| *tag == Tag::Heap) {
                    settle(&mut self.heaps[number(heap)? as usize - 1], formula(heap)?)?;
                    // «во второй куче S ≥ 1 камней»
                    if has(heap, Tag::Low) {
                        let name = formula(heap)?.chars().next().map(Node::Letter);
                        self.add(Tag::Range, &[name.as_slice(), heap].concat())?;
                    }
                }
            }
            Tag::Range => {
                let (mut low, mut high) = (end(Tag::Low, 1)?, end(Tag::High, -1)?);
                for test in Test::read_all(find(parts, Tag::Worded).unwrap_or_default())? {
                    match test {
                        Test::AtLeast(Limit::Number(limit)) => settle(&mut low, limit)?,
                        Test::AtMost(Limit::Number(limit)) => settle(&mut high, limit)?,
                        _ if test.limit().is_none() => {
                            self.conditions.push((letters(parts).collect(), test))
                        }
                        _ => return Err(Doubt::Unsupported),
                    }
                }
                for letter in letters(parts) {
                    let range = self.ranges.entry(letter).or_default();
                    let unsigned = find(parts, Tag::Unsigned).map(number).transpose()?;
                    unsigned.map_or(Ok(()), |limit| settle(&mut range.unsigned, limit))?;
                    low.map_or(Ok(()), |low| settle(&mut range.low, low))?;
                    high.map_or(Ok(()), |high| settle(&mut range.high, high))?;
                }
            }
            Tag::RangeOfSum => {
                let low = end(Tag::Low, 1)?.map(|low| Test::AtLeast(Limit::Number(low)));
                let high = end(Tag::High, -1)?.map(|high| Test::AtMost(Limit::Number(high)));
                self.conditions.extend(low.or(high).map(|test| (letters(parts).collect(), test)));
            }
            Tag::Let => {
                let letter = letters(parts).next().ok_or(Doubt::Unknown)?;
                let value = number(parts)?;
                ensure(*self.values.entry(letter).or_insert(value) == value, Doubt::Inconsistent)?;
            }
            _ => return Err(Doubt::Unknown),
        }
        Ok(())
    }

    /// This setup with whatever it leaves out taken from `base`.
    pub fn over(&self, base: &Self) -> Self {
        let mut merged = base.clone();
        for (heap, own) in merged.heaps.iter_mut().zip(&self.heaps) {
            *heap = own.clone().or(heap.take());
        }
        for (&letter, own) in &self.ranges {
            // «значение S, большее 40» narrows the range of the rules; a new start brings its own.
            let kept = base.ranges.get(&letter).filter(|_| !self.has_heaps());
            let kept = kept.copied().unwrap_or_default();
            let (low, high) = (own.low.or(kept.low), own.high.or(kept.high));
            merged
                .ranges
                .insert(letter, Range { low, high, unsigned: own.unsigned.or(kept.unsigned) });
        }
        merged.values.extend(&self.values);
        merged.conditions.extend(self.conditions.iter().cloned());
        merged
    }

    /// The start, if every heap is given.
    pub fn resolve(&self, heaps: usize, end: Option<&End>) -> Result<Option<Start>, Doubt> {
        ensure(self.heaps[heaps..].iter().all(Option::is_none), Doubt::Inconsistent)?;
        let Some(mut heaps) = self.heaps[..heaps].iter().cloned().collect::<Option<Vec<_>>>()
        else {
            return Ok(None);
        };
        let mut unknowns: Vec<_> =
            heaps.concat().chars().filter(char::is_ascii_uppercase).collect();
        for (letter, value) in &self.values {
            ensure(unknowns.contains(letter), Doubt::Unsupported)?;
            heaps.iter_mut().for_each(|heap| *heap = heap.replace(*letter, &value.to_string()));
        }
        if let Some(Limit::Unknown(letter, _)) = end.and_then(|end| end.test.limit()) {
            unknowns.push(letter);
        }
        unknowns.sort_unstable();
        unknowns.dedup();
        unknowns.retain(|letter| !self.values.contains_key(letter));

        // Past this size the game is over before it starts, so it bounds every unknown.
        let ceiling = end.and_then(|end| match end.test {
            Test::AtLeast(Limit::Number(limit)) if end.measure != "smallest" => Some(limit - 1),
            _ => None,
        });
        let mut ranges = self.ranges.clone();
        for range in ranges.values_mut() {
            range.place_unsigned(&heaps, end)?;
        }
        let range = |letter: &char| {
            let Range { low, high, .. } = ranges.get(letter).copied().unwrap_or_default();
            let low = low.unwrap_or(i64::from(!self.may_be_zero));
            match high.or(ceiling.filter(|_| unknowns.len() > 1)) {
                Some(high) => format!("{low} <= {letter} <= {high}"),
                None => format!("{letter} >= {low}"),
            }
        };
        let term = |letter: &char| match self.values.get(letter) {
            Some(value) => Some(value.to_string()),
            None => unknowns.contains(letter).then(|| letter.to_string()),
        };
        let conditions = self.conditions.iter().filter_map(|(letters, test)| {
            let terms: Vec<_> = letters.iter().map(term).collect::<Option<_>>()?;
            letters.iter().any(|it| unknowns.contains(it)).then(|| test.formula(&terms.join(" + ")))
        });
        let range = unknowns.iter().map(range).chain(conditions).collect::<Vec<_>>().join(", ");
        Ok(Some(Start { heaps, unknowns, range }))
    }
}

fn formula(heap: &[Node]) -> Result<String, Doubt> {
    let parts = find(heap, Tag::Formula).ok_or(Doubt::Unknown)?;
    if parts.is_empty() {
        // «в куче было от 1 до 40 камней»
        return Ok("S".to_owned());
    }
    Ok(match (letters(parts).next(), numbers(parts).first(), &parts[0]) {
        (Some(letter), None, _) => letter.to_string(),
        (Some(letter), Some(more), Node::Letter(_)) => format!("{letter}+{more}"),
        (Some(letter), Some(times), _) => format!("{times}*{letter}"),
        (None, ..) => number(parts)?.to_string(),
    })
}

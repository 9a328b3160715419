//! Which of the values that fit make the answer, and what is made of them.

use super::{ensure, find, has, number, settle, tags};
use crate::QuestionDraft;
use crate::statement::Doubt;
use crate::statement::syntax::{Node, Tag};

const COUNTS: [&str; 4] = ["two", "three", "four", "five"];

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Selection {
    /// Nothing where the question asks for «такое значение».
    pick: Option<Pick>,
    fold: Option<Fold>,
    /// How many values a question with no pick speaks of.
    how_many: Option<i64>,
    /// «сначала наименьшее, потом наибольшее», which picks those two if nothing else picks.
    names_ends: bool,
    is_descending: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Pick {
    Least(i64),
    Greatest(i64),
    Ends,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fold {
    Count,
    Sum,
    Product,
    Difference,
    FirstMove,
}

impl Selection {
    /// Takes in a question, or a later sentence such as «В ответе запишите наименьшее из них».
    pub fn add(&mut self, parts: &[Node]) -> Result<(), Doubt> {
        let mut how_many = None;
        for (tag, inner) in tags(parts) {
            match tag {
                Tag::HowMany => settle(&mut how_many, number(inner)?)?,
                Tag::Count => settle(&mut self.fold, Fold::Count)?,
                Tag::Sum => settle(&mut self.fold, Fold::Sum)?,
                Tag::Product => settle(&mut self.fold, Fold::Product)?,
                Tag::Difference => settle(&mut self.fold, Fold::Difference)?,
                Tag::FirstMove => settle(&mut self.fold, Fold::FirstMove)?,
                _ => {}
            }
        }
        match (has(parts, Tag::Min), has(parts, Tag::Max), how_many) {
            (false, false, None) => {}
            (false, false, Some(count)) => settle(&mut self.how_many, count)?,
            (true, false, None | Some(1..=5)) => {
                settle(&mut self.pick, Pick::Least(how_many.unwrap_or(1)))?
            }
            (false, true, None | Some(1..=5)) => {
                settle(&mut self.pick, Pick::Greatest(how_many.unwrap_or(1)))?
            }
            (true, true, None | Some(2)) => settle(&mut self.pick, Pick::Ends)?,
            _ => return Err(Doubt::Unsupported),
        }
        let order = find(parts, Tag::Order);
        self.names_ends |= order.is_some();
        self.is_descending |=
            has(parts, Tag::Descending) || has(order.unwrap_or_default(), Tag::Descending);
        // «Найдите два значения… запишите наименьшее» narrows; a later count must agree.
        let is_later_count = how_many.is_some() && self.fold != Some(Fold::FirstMove);
        ensure(!is_later_count || self.chosen() == how_many, Doubt::Inconsistent)?;
        ensure(order.is_none() || self.chosen() == Some(2), Doubt::Inconsistent)?;
        if self.pick.is_some() {
            (self.how_many, self.names_ends) = (None, false);
        }
        Ok(())
    }

    fn pick(&self) -> Option<Pick> {
        self.pick.or(self.names_ends.then_some(Pick::Ends))
    }

    /// How many values are chosen, where the wording tells.
    fn chosen(&self) -> Option<i64> {
        match self.pick {
            Some(Pick::Least(count) | Pick::Greatest(count)) => Some(count),
            Some(Pick::Ends) => Some(2),
            None => self.how_many.or(self.names_ends.then_some(2)),
        }
    }

    /// How many numbers the answer has, where the wording tells.
    pub fn size(&self) -> Option<i64> {
        match self.fold {
            None => self.chosen(),
            Some(Fold::FirstMove) => None,
            Some(_) => Some(1),
        }
    }

    /// How many values are said to fit in all.
    pub fn promised(&self) -> Option<i64> {
        self.how_many.filter(|_| self.pick().is_none() && self.fold.is_none())
    }

    pub fn counts(&self) -> bool {
        self.fold == Some(Fold::Count)
    }

    /// Whether the answer is just the least value, or just the greatest.
    pub fn is_only(&self, least: bool) -> bool {
        self.fold.is_none()
            && self.pick == Some(if least { Pick::Least(1) } else { Pick::Greatest(1) })
    }

    /// A question with only its `answer`, `then` and `order`.
    pub fn draft(&self) -> Result<QuestionDraft, Doubt> {
        let picked = self.pick().map(|pick| match pick {
            Pick::Least(1) => "min".to_owned(),
            Pick::Greatest(1) => "max".to_owned(),
            Pick::Least(count) => format!("{}-smallest", COUNTS[count as usize - 2]),
            Pick::Greatest(count) => format!("{}-largest", COUNTS[count as usize - 2]),
            Pick::Ends => "min-max".to_owned(),
        });
        let (answer, then) = match (picked, self.fold, self.chosen()) {
            (picked, None, _) => (picked.unwrap_or("all".to_owned()), None),
            (None, Some(Fold::Count), _) => ("count".to_owned(), None),
            (None, Some(Fold::Sum), _) => ("sum".to_owned(), None),
            (None, Some(Fold::Product), _) => ("product".to_owned(), None),
            (Some(picked), Some(Fold::Sum), Some(2..)) => (picked, Some("sum")),
            (Some(picked), Some(Fold::Product), Some(2..)) => (picked, Some("product")),
            (Some(picked), Some(Fold::Difference), Some(2)) => (picked, Some("difference")),
            (Some(picked), Some(Fold::FirstMove), Some(1)) => (picked, Some("first-move")),
            _ => return Err(Doubt::Unsupported),
        };
        ensure(!self.is_descending || self.fold.is_none(), Doubt::Unsupported)?;
        Ok(QuestionDraft {
            answer: Some(answer),
            then: then.map(str::to_owned),
            order: self.is_descending.then(|| "descending".to_owned()),
            ..QuestionDraft::default()
        })
    }
}

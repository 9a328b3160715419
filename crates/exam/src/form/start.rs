//! The heaps at the start, and the values of their unknowns.

use std::collections::BTreeMap;

use bestplay_engine::heap::Ranges;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::boxes::{filled, formula, number, required, unknowns};
use crate::compile::ranges;
use crate::draft::split_moves;
use crate::text::Text;
use crate::wording::join;
use crate::{Error, Field, QuestionDraft, TaskDraft};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub(super) struct StartForm {
    pub heaps: Vec<String>,
    /// By the unknown's letter. Those that are no longer used are ignored.
    bounds: BTreeMap<char, Bounds>,
    /// A further condition on the unknowns, such as `K < S`.
    condition: String,
}

/// Blank for 1, and for no upper bound.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
struct Bounds {
    from: String,
    to: String,
}

impl StartForm {
    /// The task's start, with whatever a question replaces.
    pub fn of_draft(draft: &TaskDraft, question: Option<&QuestionDraft>) -> Self {
        let start = question.and_then(|it| it.start.as_deref()).or(draft.start.as_deref());
        let heaps = start.and_then(filled).unwrap_or("S".to_owned());
        let bare = heaps.strip_prefix('(').and_then(|it| it.strip_suffix(')'));
        let bare = bare.filter(|it| !it.contains(')')).unwrap_or(&heaps);
        let mut conditions = Vec::new();
        let mut read = |range: &Option<String>, start| {
            let text = Text::of(None, "range", range)?;
            ranges(text, draft, start).inspect_err(|_| conditions.push(text.1.to_owned())).ok()
        };
        let own = question.and_then(|it| read(&it.range, start)).unwrap_or_default();
        let all: Ranges = own.or(&read(&draft.range, draft.start.as_deref()).unwrap_or_default());
        let ending = [&draft.end, &draft.bust].map(|it| it.as_deref().unwrap_or_default());
        let used = unknowns(ending.into_iter().chain([bare]));
        let filters =
            all.filters().iter().filter(|it| it.unknowns().iter().all(|it| used.contains(it)));
        conditions.extend(filters.map(ToString::to_string));
        let bounds = all.unknowns().iter().map(|it| {
            let to = it.max.map(|max| max.to_string()).unwrap_or_default();
            (it.name, Bounds { from: it.min.to_string(), to })
        });
        Self {
            heaps: split_moves(bare).map(|(_, heap)| heap.to_owned()).collect(),
            bounds: bounds.collect(),
            condition: conditions.join(", "),
        }
    }

    /// `in_ending` are the boxes of the ending, which may have unknowns too.
    pub fn unknowns(&self, in_ending: &[&str]) -> Vec<char> {
        unknowns(self.heaps.iter().map(String::as_str).chain(in_ending.iter().copied()))
    }

    /// The `start` and the `range` of the task, or of the question with this index.
    pub fn texts(
        &self,
        question: Option<usize>,
        in_ending: &[&str],
    ) -> Result<(String, Option<String>), Error> {
        let [start, range] = ["start", "range"].map(|key| Field::new(question, key));
        let heaps = self.heaps.iter().map(|heap| required(&formula(heap), start));
        let heaps = required(&heaps.collect::<Result<Vec<_>, _>>()?.join(", "), start)?;
        let bound = |text: &str| filled(text).map(|it| number(&it, i64::MIN, range)).transpose();
        let mut conditions = Vec::new();
        for name in self.unknowns(in_ending) {
            let Bounds { from, to } = self.bounds.get(&name).cloned().unwrap_or_default();
            conditions.push(match (bound(&from)?.unwrap_or(1), bound(&to)?) {
                (from, Some(to)) => format!("{from} <= {name} <= {to}"),
                (from, None) => format!("{name} >= {from}"),
            });
        }
        conditions.extend(filled(&formula(&self.condition)));
        Ok((heaps, filled(&join(conditions, ", "))))
    }
}

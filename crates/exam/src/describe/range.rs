//! A range that does not suit the rules, as happens when the rules are edited and it is not.

use bestplay_engine::heap::{Ranges, Starts};
use bestplay_text::Lang;
use serde::Serialize;
use ts_rs::TS;

use crate::Task;
use crate::wording::{join, say};

/// All the values of the unknown at which the game is not yet over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct FullRange {
    /// The unknown.
    pub name: char,
    /// Its least value.
    pub from: String,
    /// Its greatest value; empty if there is none.
    pub to: String,
    /// Both ranges in a sentence.
    pub message: String,
}

impl Task {
    /// The full range of the task's one unknown, if its own range stops anywhere else.
    pub fn full_range(&self, lang: Lang) -> Option<FullRange> {
        let [given] = self.starts.unknowns() else { return None };
        let open = Starts::new(self.game(), &join(self.starts.heaps(), ", "), &Ranges::default());
        let full = open.ok()?.trimmed().unknowns()[0];
        let is_cut_above = given.max.is_some() && given.max != full.max;
        // A statement may begin at 2 or 3 for reasons of its own, unless the game sets the bound.
        let is_cut_below = given.min > full.min && (full.min > 1 || given.max.is_none());
        if !is_cut_above && !is_cut_below {
            return None;
        }
        let (own, all) = (super::bounds(given), super::bounds(&full));
        Some(FullRange {
            name: full.name,
            from: full.min.to_string(),
            to: full.max.map(|max| max.to_string()).unwrap_or_default(),
            message: say!(
                lang,
                "the range is {own}, and this game is played from {all}; check that the range is \
                 not left from another game",
                "задан диапазон {own}, а эта игра идёт при {all}; проверьте, не остался ли диапазон \
                 от другой игры",
            ),
        })
    }
}

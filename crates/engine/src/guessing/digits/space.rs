//! What all the positions of one game of digits share.

use std::borrow::Cow;
use std::sync::OnceLock;

use super::multisets::Catalogue;
use super::table::{Features, Table};
use crate::VectorPath;
use crate::codes::{Code, Rules};

/// Every code of a game, and the kernels' tables of them once someone needs one.
pub(in crate::guessing) struct Space {
    pub rules: Rules,
    pub codes: Vec<Code>,
    table: OnceLock<Table>,
    catalogue: OnceLock<Box<Catalogue>>,
}

impl Space {
    pub fn new(rules: Rules) -> Self {
        Self { rules, codes: rules.codes(), table: OnceLock::new(), catalogue: OnceLock::new() }
    }

    pub fn codes_of(&self, members: &[u32]) -> Vec<Code> {
        members.iter().map(|&member| self.codes[member as usize]).collect()
    }

    pub fn features(&self, codes: &[Code]) -> Vec<Features> {
        codes.iter().map(|&code| Features::of(self.rules, code)).collect()
    }

    /// All codes, by multiset.
    pub(super) fn catalogue(&self) -> &Catalogue {
        self.catalogue.get_or_init(|| Box::new(Catalogue::new(self.rules, &self.codes)))
    }

    /// The table of all codes. Only the one for the usual path is kept.
    pub fn table(&self, path: VectorPath) -> Cow<'_, Table> {
        let build = || Table::new(self.rules, path, &self.features(&self.codes));
        if path == VectorPath::current() {
            Cow::Borrowed(self.table.get_or_init(build))
        } else {
            Cow::Owned(build())
        }
    }
}

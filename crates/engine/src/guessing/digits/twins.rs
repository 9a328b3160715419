//! Tables without the guesses that differ from a lower one only by twin symbols.
//!
//! Symbols that no guess has used yet, or that no candidate has, can be swapped without changing a
//! set. Few patterns of such twins occur, so each one's table is built once.

use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::symmetry::Twins;
use super::table::{Features, Table};
use crate::codes::Code;

/// Building a table costs as much as it saves on about so many sets.
const PAYS_FROM_USES: u32 = 4;

/// Some guesses in ascending order, and their table.
pub(super) struct Thinned {
    pub guesses: Vec<u32>,
    pub table: Table,
}

pub(super) struct ThinnedTables(Mutex<Store>);

struct Store {
    /// How often each pattern was asked for, and its table.
    tables: FxHashMap<Twins, (u32, Option<Arc<Thinned>>)>,
    bytes_left: u64,
}

impl ThinnedTables {
    pub fn new(bytes: u64) -> Self {
        Self(Mutex::new(Store { tables: FxHashMap::default(), bytes_left: bytes }))
    }

    /// The table for these twins, if it pays and fits. `all` holds `codes`, which have `features`.
    pub fn get(
        &self,
        twins: Twins,
        codes: &[Code],
        features: &[Features],
        all: &Table,
    ) -> Option<Arc<Thinned>> {
        let mut store = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let Store { tables, bytes_left } = &mut *store;
        let most_bytes = all.bytes() + (codes.len() * size_of::<u32>()) as u64;
        if *bytes_left < most_bytes {
            return tables.get(&twins)?.1.clone();
        }
        let (uses, thinned) = tables.entry(twins).or_default();
        *uses = uses.saturating_add(1);
        if *uses == PAYS_FROM_USES {
            let lowest = (0..).zip(codes).filter(|(_, code)| twins.is_lowest(**code));
            let (guesses, own): (Vec<u32>, Vec<_>) =
                lowest.map(|(guess, _)| (guess, features[guess as usize])).unzip();
            *bytes_left -= most_bytes;
            *thinned = Some(Arc::new(Thinned { guesses, table: all.with_codes(&own) }));
        }
        thinned.clone()
    }
}

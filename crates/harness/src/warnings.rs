//! What is doubtful about rows that could be read: signs of damage, and what will not be drawn.

use std::collections::{BTreeMap, BTreeSet};

use bestplay_text::escape::line;

use crate::{HeapRow, MatchRow, Results};

impl Results {
    /// What whoever draws or keeps these rows should be told, one line each.
    pub fn warnings(&self) -> Vec<String> {
        let mut warnings = self.disagreeing_counts();
        warnings.extend(self.mixed_lists());
        warnings.extend(self.heap_games().filter_map(joined_moves));
        warnings.extend(self.renamed_heap_games());
        #[cfg(feature = "native")]
        warnings.extend(self.undrawable_names());
        warnings
    }

    /// A strategy is drawn only if `codes.csv` has it, so a misspelt name would vanish unnoticed.
    fn disagreeing_counts(&self) -> Vec<String> {
        let mut totals: BTreeMap<_, Option<u128>> =
            self.secrets.iter().map(|row| ((&row.game, &row.strategy), None)).collect();
        for row in &self.histogram {
            *totals.entry((&row.game, &row.strategy)).or_default().get_or_insert(0) +=
                u128::from(row.guesses) * u128::from(row.games);
        }
        let warning = |((game, strategy), total): ((&String, &String), Option<u128>)| {
            let row = self.codes.iter().find(|row| (&row.game, &row.strategy) == (game, strategy));
            let cause = match row.map(|row| row.total_guesses) {
                None => "is not in codes.csv, so its other rows are not drawn".to_owned(),
                Some(stored) => format!(
                    "has {stored} guesses in codes.csv and {} in codes-histogram.csv",
                    total.filter(|&total| total != stored.into())?
                ),
            };
            Some(format!("{} on {} {cause}", line(strategy), line(game)))
        };
        totals.into_iter().filter_map(warning).collect()
    }

    fn mixed_lists(&self) -> impl Iterator<Item = String> {
        let games = self.codes.chunk_by(|a, b| a.game == b.game);
        let mixed = games.filter(|rows| rows.iter().any(|row| row.list != rows[0].list));
        mixed.map(|rows| {
            format!(
                "the rows of {} come from different lists of words, so their ranking means nothing",
                line(&rows[0].game)
            )
        })
    }

    /// A heap game's outcomes and matches are measured together, under one name.
    fn renamed_heap_games(&self) -> Vec<String> {
        let solved: BTreeSet<_> = self.heaps.iter().map(|row| &*row.game).collect();
        let mut played: BTreeSet<_> = self.matches.iter().map(|row| &*row.game).collect();
        played.remove(MatchRow::CHOMP);
        let names =
            |of: &BTreeSet<&str>, less| Vec::from_iter(of.difference(less).copied()).join(", ");
        match [names(&solved, &played), names(&played, &solved)] {
            [solved, played] if !solved.is_empty() && !played.is_empty() => vec![format!(
                "only heaps.csv has the rows of {}, and only matches.csv those of {}; \
                 if a spreadsheet changed a name, change it back",
                line(&solved),
                line(&played)
            )],
            _ => Vec::new(),
        }
    }

    #[cfg(feature = "native")]
    fn undrawable_names(&self) -> impl Iterator<Item = String> {
        let codes = self.codes.iter().flat_map(|row| [&row.game, &row.strategy]);
        let codes = codes.chain(self.samples.iter().flat_map(|row| [&row.game, &row.strategy]));
        let names: BTreeSet<_> = codes.chain(self.heaps.iter().map(|row| &row.game)).collect();
        names.into_iter().filter_map(|name| {
            let (name, lacking) = (line(name), crate::charts::lacking_letters(&line(name)));
            (!lacking.is_empty()).then(|| {
                format!("the charts' font lacks `{lacking}`, so PNG files show boxes in the name {name}; SVG files keep it")
            })
        })
    }
}

/// The rows of one game that were saved by a spreadsheet before the `verbatim` column guarded them.
fn joined_moves(rows: &[HeapRow]) -> Option<String> {
    let starts: Vec<_> =
        rows.iter().filter(|row| looks_joined(row)).map(|row| &*row.start).collect();
    (!starts.is_empty()).then(|| {
        format!(
            "heaps.csv: a spreadsheet seems to have joined the winning moves of {} into one number, \
             as `220 222` becomes `220222`; measure that game again. The starts: {}",
            line(&rows[0].game),
            line(&starts.join(", "))
        )
    })
}

/// One move far beyond the start, whose groups of three digits ascend as a list of moves does.
fn looks_joined(row: &HeapRow) -> bool {
    const FAR: u128 = 30;
    let start = row.start.split('[').next().and_then(|heap| heap.parse::<u128>().ok());
    let ([only], Some(start)) = (&row.winning_moves[..], start) else { return false };
    // A long list comes back as a power of ten, and one with a decimal mark is no heap either.
    let Ok(heap) = only.parse::<u128>() else { return only.contains(['E', 'e', ',', '.']) };
    let groups: Vec<_> = only.as_bytes().rchunks(3).rev().collect();
    let ascends = |pair: &[&[u8]]| pair[1][0] != b'0' && (pair[0].len() < 3 || pair[0] < pair[1]);
    let is_power = (2..4).any(|power| start.checked_pow(power) == Some(heap));
    groups.len() > 1 && groups.windows(2).all(ascends) && heap / FAR > start && !is_power
}

//! An answer and its set of solutions in words.

use bestplay_text::Lang;

use crate::wording::{join, say, tuple};
use crate::{Answer, Error};

/// The most runs of solutions that are listed.
const MAX_LISTED: usize = 500;

impl Answer {
    /// The answer as a student would write it, or why there is none.
    pub fn values_text(&self, lang: Lang) -> String {
        match self.values[..] {
            _ if !self.starts.has_unknowns() && self.starts.count() > 0 => say!(lang, "yes", "да"),
            _ if !self.starts.has_unknowns() => say!(lang, "no", "нет"),
            [] if self.endless => say!(
                lang,
                "none, because the solutions never end",
                "его нет, потому что решений бесконечно много",
            ),
            [] if self.searched_to.is_some() => say!(lang, "none found", "не найден"),
            [] => say!(lang, "none", "таких значений нет"),
            _ => join(&self.values, " "),
        }
    }

    /// The whole set, with runs shortened as in `5, 11..20`, and how far it was searched.
    pub fn solutions_text(&self, lang: Lang) -> String {
        let runs: Box<dyn Iterator<Item = [Vec<i64>; 2]>> = match &self.of_values {
            Some(values) => {
                let runs = values.chunk_by(|a, b| b.abs_diff(*a) == 1);
                Box::new(runs.map(|run| [vec![run[0]], vec![run[run.len() - 1]]]))
            }
            None => Box::new(self.starts.runs()),
        };
        let mut listed =
            Vec::from_iter(runs.take(MAX_LISTED + 1).map(|[first, last]| run(&first, &last)));
        if listed.len() > MAX_LISTED {
            let count = self.of_values.as_ref().map_or(self.starts.count(), |it| it.len() as u64);
            listed[MAX_LISTED] = say!(lang, "… ({count} in all)", "… (всего {count})");
        }
        let set = if listed.is_empty() { say!(lang, "none", "нет") } else { listed.join(", ") };
        match self.searched_to {
            None if self.is_all_over => format!("{set} ({})", Error::all_over().cause(lang)),
            None => set,
            Some(_) if self.endless => {
                say!(lang, "{set} and every larger value", "{set} и все бо́льшие значения")
            }
            Some(last) => say!(
                lang,
                "{set} (searched only up to {last}; there may be more)",
                "{set} (проверено только до {last}, дальше могут быть другие)",
            ),
        }
    }
}

/// `5`, `5, 6`, `5..9` or `(3, 5..9)`.
fn run(first: &[i64], last: &[i64]) -> String {
    match (first, last) {
        ([first], [last]) if last - first == 1 => format!("{first}, {last}"),
        _ => {
            let span = |(a, b)| if a == b { format!("{a}") } else { format!("{a}..{b}") };
            tuple(&Vec::from_iter(first.iter().zip(last).map(span)))
        }
    }
}

//! An answer and its set of solutions in words.

use bestplay_text::Lang;

use crate::wording::{listed, say, tuple};
use crate::{Answer, Error};

impl Answer {
    /// The answer as a student would write it, or why there is none, and then any
    /// [`caveat`](Self::caveat).
    pub fn values_text(&self, lang: Lang) -> String {
        let values = self.bare_values(lang);
        self.caveat(lang).map_or(values.clone(), |caveat| format!("{values} ({caveat})"))
    }

    /// What must be said beside an answer that a longer search could change.
    pub fn caveat(&self, lang: Lang) -> Option<String> {
        let last = self.searched_to.filter(|_| !self.decided)?;
        Some(say!(
            lang,
            "not final: searched only up to {last}",
            "ответ не окончательный: проверено только до {last}",
        ))
    }

    fn bare_values(&self, lang: Lang) -> String {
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
            _ => listed(self.values.iter().map(i64::to_string), self.values.len() as u64, lang)
                .join(" "),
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
        let runs = runs.map(|[first, last]| run(&first, &last));
        let listed = listed(runs, self.solution_count(), lang);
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

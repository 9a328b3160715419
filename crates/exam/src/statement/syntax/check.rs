//! Proves, as the grammar is loaded, that each tag stands where `meaning` looks for it.

use super::grammar::{Linked, RuleId};
use super::notation::Phrase;
use super::tag::{CLAUSES, Tag};

/// # Panics
/// If a tag can appear inside one that does not read it.
pub(super) fn tags_are_read(rules: &[Linked], sentence: RuleId) {
    let mut check = Check { rules, outermost: vec![None; rules.len()] };
    let mut tags = Vec::new();
    check.gather(&Phrase::Rule(sentence), &mut tags);
    ensure_read("a sentence", &tags, &[CLAUSES]);
}

struct Check<'a> {
    rules: &'a [Linked],
    /// By rule, the tags that it can note outside any other.
    outermost: Vec<Option<Vec<Tag>>>,
}

impl Check<'_> {
    fn gather(&mut self, phrase: &Linked, tags: &mut Vec<Tag>) {
        match phrase {
            Phrase::Rule(id) => {
                if self.outermost[*id].is_none() {
                    let mut own = Vec::new();
                    self.gather(&self.rules[*id], &mut own);
                    own.sort_unstable_by_key(|&tag| tag as u8);
                    own.dedup();
                    self.outermost[*id] = Some(own);
                }
                tags.extend(self.outermost[*id].iter().flatten());
            }
            Phrase::Sequence(parts) | Phrase::Choice(parts) => {
                parts.iter().for_each(|part| self.gather(part, tags));
            }
            Phrase::Repeat { phrase, .. } => self.gather(phrase, tags),
            Phrase::Tag(tag, phrase) => {
                let mut inside = Vec::new();
                self.gather(phrase, &mut inside);
                ensure_read(tag, &inside, tag.reads());
                tags.push(*tag);
            }
            _ => {}
        }
    }
}

fn ensure_read(holder: impl std::fmt::Debug, tags: &[Tag], read: &[&[Tag]]) {
    let is_read =
        |tag: &&Tag| **tag == Tag::Spelled || read.iter().any(|group| group.contains(tag));
    let unread: Vec<_> = tags.iter().filter(|tag| !is_read(tag)).collect();
    assert!(unread.is_empty(), "nothing reads {unread:?} inside {holder:?}");
}

#[cfg(test)]
mod tests {
    use super::super::grammar::Grammar;

    #[test]
    #[should_panic(expected = "malformed")]
    fn a_misspelt_tag_stops_the_load() {
        Grammar::load(&["sentence = {moves {move {largre куча}}}"]);
    }

    #[test]
    #[should_panic(expected = "nothing reads [Larger] inside Moves")]
    fn a_misplaced_tag_stops_the_load() {
        Grammar::load(&["sentence = {moves {move} heap}\nheap = {larger куча}\nsomebody = игрок"]);
    }
}

//! Accounts for every sentence: it is understood, shown to hold no rule, or reported as unread.

use super::meaning::Notes;
use super::sentences::{self, Sentence, quote};
use super::syntax::{Parse, Signal, Tag, Token, call_stones, tokenize};
use super::{Cause, Doubt, Passed, PassedOver, Quote};

const QUESTION: &[Tag] = &[Tag::Ask, Tag::Premise, Tag::Refers];
const RULES: &[Tag] = &[Tag::Game, Tag::Heaps, Tag::Opens, Tag::Moves, Tag::End];

/// What became of the sentences. Those after an unread one still count for the partial task.
#[derive(Default)]
pub(super) struct Account {
    pub notes: Notes,
    pub unread: Vec<Cause>,
    /// Whether something was left unread before the first question: the rules, most likely.
    pub has_unread_opening: bool,
    pub passed_over: Vec<PassedOver>,
}

impl Account {
    pub fn of(text: &str) -> Self {
        let mut tokens = tokenize(text);
        call_stones(&mut tokens);
        let mut sentences = sentences::cut(&tokens);
        put_rules_first(&mut sentences);
        let mut account = Self::default();
        for sentence in &sentences {
            account.add(sentence, text, &tokens);
        }
        account
    }

    fn add(&mut self, sentence: &Sentence, text: &str, tokens: &[Token]) {
        let whole = quote(text, tokens, sentence.tokens.clone());
        if sentence.is_solution {
            for key in sentence.parses.chunks(1) {
                if let Ok(fuller) = understand(&self.notes, key, &whole) {
                    self.notes = fuller;
                }
            }
            return self.passed_over.push(PassedOver { kind: Passed::Solution, quote: whole });
        }
        match understand(&self.notes, &sentence.parses, &whole) {
            Ok(fuller) => {
                self.notes = fuller;
                for run in sentence.parses[0].skipped.chunk_by(|one, next| one + 1 == *next) {
                    let quote = quote(text, tokens, run[0]..run[0] + run.len());
                    self.passed_over.push(PassedOver { kind: Passed::Words, quote });
                }
            }
            Err(_) if self.is_idle(&tokens[sentence.tokens.clone()]) => {
                self.passed_over.push(PassedOver { kind: Passed::Sentence, quote: whole });
            }
            Err(doubt) => {
                self.notes.fill_heading();
                self.has_unread_opening |= !self.notes.has_question();
                self.unread.push(Cause::Sentence(whole, doubt));
            }
        }
    }

    /// Whether a sentence gives no signal of a rule. Until the rules begin, a story may name the
    /// players and their stones.
    fn is_idle(&self, tokens: &[Token]) -> bool {
        let is_story = self.notes.is_before_rules();
        let is_idle = |token: &Token| match token.signal() {
            Signal::None => is_story || !self.notes.is_player(&token.text),
            signal => is_story && signal == Signal::Scene,
        };
        let latin = tokens.iter().filter(|token| token.is_word() && token.text.is_ascii());
        let lists_three = |four: &[Token]| {
            four[0].capital && four[1].capital && four[2].text == "и" && four[3].capital
        };
        // The signals are Russian words, and tell nothing of a sentence in another language.
        tokens.iter().all(is_idle) && latin.count() <= 2 && !tokens.windows(4).any(lists_three)
    }
}

/// The notes after a sentence, provided that its parses agree on them.
fn understand(notes: &Notes, parses: &[Parse], quote: &Quote) -> Result<Notes, Doubt> {
    let mut doubt = Doubt::Unknown;
    let mut readings = Vec::new();
    for parse in parses {
        let nodes = parse.nodes.as_ref().ok_or(Doubt::Ambiguous)?;
        match notes.with(nodes, quote) {
            Ok(reading) => readings.push(reading),
            Err(other) if doubt == Doubt::Unknown => doubt = other,
            Err(_) => {}
        }
    }
    // An example that can be checked also passes for one that cannot.
    let fewest = readings.iter().map(Notes::unchecked).min();
    readings.retain(|reading| Some(reading.unchecked()) == fewest);
    readings.dedup();
    match readings.pop() {
        Some(only) if readings.is_empty() => Ok(only),
        Some(_) => Err(Doubt::Ambiguous),
        None => Err(doubt),
    }
}

/// Moves questions that were pasted before their rules to their place among the later ones.
fn put_rules_first(sentences: &mut [Sentence]) {
    let Some(moves) = sentences.iter().position(|it| it.says(&[Tag::Moves])) else { return };
    let Some(asked) = sentences[..moves].iter().rposition(|it| it.says(&[Tag::Ask])) else {
        return;
    };
    let Some(first) = sentences.iter().position(|it| it.says(QUESTION)) else { return };
    let is_heading = |it: &Sentence| it.heading().is_some() && !it.says(QUESTION);
    let with_heading = |at: usize| at - usize::from(at > 0 && is_heading(&sentences[at - 1]));
    let rules = (asked + 1..=moves).find(|&at| sentences[at].says(RULES)).unwrap_or(moves);
    let (first, rules) = (with_heading(first), with_heading(rules));
    // A question that takes up an earlier one comes after it.
    let refers = sentences[first..rules].iter().any(|it| it.says(&[Tag::Refers]));
    let number = sentences[first..rules].iter().find_map(Sentence::heading);
    let number = number.unwrap_or(if refers { 20 } else { 19 });
    let comes_later = |it: &Sentence| match it.heading() {
        Some(heading) => heading > number,
        None => it.says(if number > 19 { &[Tag::Refers] } else { QUESTION }),
    };
    let later = (moves + 1..sentences.len()).find(|&at| comes_later(&sentences[at]));
    let end = later.unwrap_or(sentences.len());
    sentences[first..end].rotate_left(rules - first);
}

//! Authors fill their heaps with anything. What a statement keeps counting is read as stones.

use super::grammar::Grammar;
use super::signals::Signal;
use super::tokens::Token;

/// Fewer mentions may be of something else.
const FEWEST_MENTIONS: usize = 3;

/// Renames the object of a statement that never speaks of stones. It is the unknown noun that
/// follows «куча», «количество» or `S`, and it must be the only one.
pub(in crate::statement) fn call_stones(tokens: &mut [Token]) {
    if tokens.iter().any(|token| token.text.starts_with("камн")) {
        return;
    }
    let lexicon = &Grammar::get().lexicon;
    let counts = |token: &Token| ["куча", "кучи", "количество", "s"].contains(&token.text.as_str());
    let is_noun = |token: &Token| {
        !token.capital && token.signal() == Signal::None && !lexicon.knows(&token.text)
    };
    // A vowel may drop out of the last syllable, as in «пирожок» and «пирожка».
    let stem = |token: &Token| -> String {
        token.text.chars().take(token.text.chars().count().saturating_sub(2).clamp(3, 5)).collect()
    };
    let counted = tokens.windows(2).filter(|two| counts(&two[0]) && two[1].is_word());
    let mut stems: Vec<_> =
        counted.filter(|two| is_noun(&two[1])).map(|two| stem(&two[1])).collect();
    stems.dedup();
    let [stem] = &stems[..] else { return };
    let mentions = tokens.iter_mut().filter(|it| it.text.starts_with(stem) && is_noun(it));
    let mentions: Vec<_> = mentions.collect();
    if mentions.len() >= FEWEST_MENTIONS {
        mentions.into_iter().for_each(|token| token.text = "камней".to_owned());
    }
}

//! Text that was taken to hold no rule.

use bestplay_text::Lang;

use super::Quote;

/// Text that the reading does not rest on, to be shown with the answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PassedOver {
    /// What it was taken for.
    pub kind: Passed,
    /// The text.
    pub quote: Quote,
}

/// What some text was taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Passed {
    /// A page number, a footer or a watermark.
    Furniture,
    /// A sentence that says nothing of the game.
    Sentence,
    /// Filler inside a sentence that was understood.
    Words,
    /// A worked solution.
    Solution,
}

impl PassedOver {
    /// The text, its line and what it was taken for.
    pub fn message(&self, lang: Lang) -> String {
        let (english, russian) = match self.kind {
            Passed::Furniture => ("a page number or footer", "номер страницы или колонтитул"),
            Passed::Sentence => ("a sentence with no rule", "предложение без правил"),
            Passed::Words => ("filler", "лишние слова"),
            Passed::Solution => ("a worked solution", "готовое решение"),
        };
        let Quote { line, text, .. } = &self.quote;
        lang.pick(
            format!("line {line}: passed over as {english}: «{text}»"),
            format!("строка {line}: пропущено как {russian}: «{text}»"),
        )
    }
}

//! Lists of words: the built-in ones, and files as people keep them.

mod layout;

use bestplay_engine::guessing::{WordList, WordListError};
use bestplay_text::escape::excerpt;

use crate::{Error, ErrorKind};

/// The list `en` or `ru`: common five-letter words as secrets, and a wider choice of guesses.
/// They are the same in every release.
pub fn built_in_list(name: &str) -> Option<WordList> {
    let [secrets, guesses] = match name {
        "en" => {
            [include_str!("../../words/en-secrets.txt"), include_str!("../../words/en-guesses.txt")]
        }
        "ru" => {
            [include_str!("../../words/ru-secrets.txt"), include_str!("../../words/ru-guesses.txt")]
        }
        _ => return None,
    };
    Some(
        WordList::new(name, secrets.lines(), guesses.lines())
            .expect("the built-in lists are sound"),
    )
}

/// The words of one file: one a line, a column of CSV, or a JSON array.
///
/// ```
/// use bestplay_harness::WordFile;
///
/// let file = WordFile::parse("mine.csv", "count;word\n12;Cigar\n7;rebut\n")?;
/// assert!(file.into_list("mine", None)?.secrets().eq(["cigar", "rebut"]));
/// # Ok::<(), bestplay_harness::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct WordFile {
    name: String,
    /// Each word with its line.
    words: Vec<(usize, String)>,
    note: Option<String>,
}

impl WordFile {
    /// The largest file that is read.
    pub const MAX_BYTES: u64 = 16 << 20;

    /// Reads [decoded](bestplay_text::decode) text. Messages call the file `name`.
    pub fn parse(name: &str, text: &str) -> Result<Self, Error> {
        let lines: Vec<_> = text.lines().map(layout::without_comment).collect();
        let text = lines.join("\n");
        let read = if text.trim_start().starts_with(['[', '{']) {
            json(&text).map(|it| (it, None))
        } else {
            layout::read(&lines)
        };
        let (words, note) = read.map_err(|error| error.about(name))?;
        if words.is_empty() {
            return Err(Error::bad_input("it has no words").about(name));
        }
        Ok(Self { name: name.to_owned(), words, note: note.map(|note| format!("{name}: {note}")) })
    }

    /// What the user should know about how the file was read: that its first lines were taken for
    /// a heading, or that one that looks like a heading or a total was taken for a word.
    pub fn note(&self) -> Option<&str> {
        self.note.as_deref()
    }

    /// The list that has these secrets, and perhaps further guesses.
    pub fn into_list(self, name: &str, guesses: Option<Self>) -> Result<WordList, Error> {
        let further = guesses.iter().flat_map(|file| &file.words).map(|(_, word)| word);
        let list = WordList::new(name, self.words.iter().map(|(_, word)| word), further);
        list.map_err(|error| match error {
            WordListError::Word { is_secret, index, word, fault } => {
                let file = guesses.as_ref().filter(|_| !is_secret).unwrap_or(&self);
                let (line, word) = (file.words[index].0, excerpt(&word));
                Error::bad_input(format_args!("line {line}: `{word}` {fault}")).about(&file.name)
            }
            WordListError::TooLarge => Error::new(ErrorKind::TooLarge, error).about(&self.name),
            error => Error::bad_input(error).about(excerpt(name)),
        })
    }
}

fn json(text: &str) -> Result<Vec<(usize, String)>, Error> {
    let words: Vec<String> = serde_json::from_str(text).map_err(|error| {
        Error::bad_input(format_args!("this is no JSON array of words: {error}"))
    })?;
    // Every second quote opens a word. One within a word is refused before it can mislead.
    let quotes =
        (1..).zip(text.lines()).flat_map(|(line, text)| text.matches('"').map(move |_| line));
    Ok(quotes.step_by(2).zip(words).collect())
}

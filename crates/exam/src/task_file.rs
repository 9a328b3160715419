//! Reading a task file. The document is walked by hand, to keep the place of every rule and to
//! take what people type: `id = 19`, `expect = 18`, `No-Repeat`.

use bestplay_text::{Place, escape};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::wording::{join, say};
use crate::{Error, Field, Form, QuestionDraft, TaskDraft};

const TASK_KEYS: &[&str] =
    &["start", "range", "moves", "end", "bust", "last_move", "no_repeat", "question"];
const QUESTION_KEYS: &[&str] =
    &["id", "start", "range", "when", "answer", "of", "then", "order", "expect"];

type Value<'a> = Spanned<DeValue<'a>>;

/// Where the fields stand in a task file, or in a form.
#[derive(Clone, Debug, Default)]
pub(crate) struct Places {
    form: Option<Box<Form>>,
    source: String,
    /// Each field with its text, and the bytes of its value with any quotes.
    fields: Vec<(Field, String, std::ops::Range<usize>)>,
}

impl Places {
    pub fn in_form(form: Form) -> Self {
        Self { form: Some(Box::new(form)), ..Self::default() }
    }

    pub fn form(&self) -> Option<&Form> {
        self.form.as_deref()
    }

    /// Adds the form's name for a field, or the line and column of one that still has the file's
    /// text.
    pub fn locate(&self, error: Error) -> Error {
        if let Some(form) = self.form() {
            return error.in_form(form);
        }
        let place = error.site().and_then(|site| {
            let (.., bytes) =
                self.fields.iter().find(|it| it.0 == site.field && it.1 == site.text)?;
            // A text with escapes is not in the file as it is; then its opening quote must do.
            let inside =
                self.source.get(bytes.clone())?.find(&site.text).filter(|_| !site.text.is_empty());
            Some(Place::of(
                &self.source,
                bytes.start + inside.map_or(0, |first| first + site.offset),
            ))
        });
        error.placed(place)
    }
}

/// Whether a line sets one of the main keys of a task file.
pub(crate) fn sets_key(line: &str) -> bool {
    let key = line.split_once('=').map(|(key, _)| normal(key.trim())).unwrap_or_default();
    ["start", "range", "moves", "end", "when"].contains(&key.as_str())
}

/// Undoes what copying from a web page adds, keeping every line and column.
fn unpasted(text: &str) -> String {
    let lines = text.split('\n').map(|line| if line.starts_with("```") { "" } else { line });
    join(lines, "\n").replace('\u{a0}', " ")
}

pub(crate) fn read(text: &str) -> Result<(TaskDraft, Places), Error> {
    let source = &unpasted(text);
    let document = DeTable::parse(source).map_err(|error| {
        let (cause, example) = (escape::shorten(error.message(), 200), r#"end = "sum >= 21""#);
        Error::bad_input(|lang| {
            say!(
                lang,
                "this is not a task file in TOML: {cause}; a line looks like {example}",
                "это не файл задачи в TOML: {cause}; строки пишутся так: {example}"
            )
        })
        .placed(error.span().map(|bytes| Place::of(source, bytes.start)))
    })?;
    let mut places = Places { source: source.to_owned(), ..Places::default() };
    let mut draft = TaskDraft::default();
    for (key, value) in places.entries(document.get_ref(), TASK_KEYS)? {
        let field = Field::new(None, key);
        let slot = match key {
            "start" => &mut draft.start,
            "range" => &mut draft.range,
            "end" => &mut draft.end,
            "bust" => &mut draft.bust,
            "last_move" => &mut draft.last_move,
            "no_repeat" => &mut draft.no_repeat,
            "moves" => {
                for (item, value) in items(value).iter().enumerate() {
                    draft.moves.push(places.text(Field { item, ..field }, value)?);
                }
                continue;
            }
            _ => {
                for (index, value) in items(value).iter().enumerate() {
                    draft.questions.push(places.question(index, value)?);
                }
                continue;
            }
        };
        *slot = Some(places.text(field, value)?);
    }
    Ok((draft, places))
}

impl Places {
    fn question(&mut self, index: usize, table: &Value) -> Result<QuestionDraft, Error> {
        let entries =
            table.get_ref().as_table().ok_or_else(|| self.expected("[[question]]", table))?;
        let (mut question, mut when) = (QuestionDraft::default(), None);
        for (key, value) in self.entries(entries, QUESTION_KEYS)? {
            let slot = match key {
                "id" => &mut question.id,
                "start" => &mut question.start,
                "range" => &mut question.range,
                "when" => &mut when,
                "answer" => &mut question.answer,
                "of" => &mut question.of,
                "then" => &mut question.then,
                "order" => &mut question.order,
                _ => {
                    let number =
                        |it| integer(it).ok_or_else(|| self.expected("expect = [31, 34]", it));
                    question.expect =
                        Some(items(value).iter().map(number).collect::<Result<_, _>>()?);
                    continue;
                }
            };
            *slot = Some(self.text(Field::new(Some(index), key), value)?);
        }
        question.when = when.ok_or_else(|| self.expected(r#"when = "second wins in 1""#, table))?;
        Ok(question)
    }

    /// The table's values under their keys as `known` spells them.
    fn entries<'a, 'b>(
        &self,
        table: &'a DeTable<'b>,
        known: &[&'static str],
    ) -> Result<Vec<(&'static str, &'a Value<'b>)>, Error> {
        let mut entries = Vec::new();
        for (key, value) in table {
            let name = escape::excerpt(key.get_ref());
            let place = Some(Place::of(&self.source, key.span().start));
            let Some(&key) = known.iter().find(|&&known| known == normal(&name)) else {
                let known = known.join(", ");
                return Err(Error::bad_input(|lang| {
                    say!(
                        lang,
                        "unknown key `{name}`; the keys here are {known}",
                        "неизвестный ключ `{name}`; здесь допустимы: {known}",
                    )
                })
                .placed(place));
            };
            if entries.iter().any(|&(earlier, _)| earlier == key) {
                let twice =
                    |lang| say!(lang, "`{key}` is given twice", "ключ `{key}` задан дважды");
                return Err(Error::bad_input(twice).placed(place));
            }
            entries.push((key, value));
        }
        Ok(entries)
    }

    fn text(&mut self, field: Field, value: &Value) -> Result<String, Error> {
        let text = match value.get_ref() {
            DeValue::String(text) => text.to_string(),
            // TOML drops the sign of `+1`, which would turn "add 1" into "make it 1".
            DeValue::Integer(_) => self.source.get(value.span()).unwrap_or_default().to_owned(),
            _ => return Err(self.expected(&format!(r#"{} = "...""#, field.key), value)),
        };
        self.fields.push((field, text.clone(), value.span()));
        Ok(text)
    }

    fn expected(&self, example: &str, value: &Value) -> Error {
        Error::bad_input(|lang| {
            say!(lang, "expected something like {example}", "здесь ожидается запись вида {example}")
        })
        .placed(Some(Place::of(&self.source, value.span().start)))
    }
}

fn normal(key: &str) -> String {
    key.to_ascii_lowercase().replace('-', "_")
}

/// The items of a list, or a lone value as a list of one.
fn items<'a, 'b>(value: &'a Value<'b>) -> &'a [Value<'b>] {
    value.get_ref().as_array().map_or(std::slice::from_ref(value), |array| array)
}

fn integer(value: &Value) -> Option<i64> {
    match value.get_ref() {
        DeValue::Integer(integer) => i64::from_str_radix(integer.as_str(), integer.radix()).ok(),
        DeValue::String(text) => text.trim().parse().ok(),
        _ => None,
    }
}

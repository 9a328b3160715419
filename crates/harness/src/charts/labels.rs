//! What a chart calls games and strategies. In English these are the names that are typed.

use bestplay_strategies::policies::BuiltIn;

use crate::Lang;

pub fn strategy(name: &str, lang: Lang) -> String {
    match BuiltIn::named(name).filter(|_| lang == Lang::Ru) {
        Some(entry) => with_options(entry.label.ru.to_owned(), name.split(':').skip(1)),
        None => name.to_owned(),
    }
}

pub fn game(name: &str, lang: Lang) -> String {
    let mut parts = name.split(':');
    let kind = match (lang, parts.next()) {
        (Lang::Ru, Some("bulls")) => "«Быки и коровы»",
        (Lang::Ru, Some("mastermind")) => "«Мастермайнд»",
        (Lang::Ru, Some("wordle")) => "«Вордл»",
        _ => return name.to_owned(),
    };
    let size = parts.next().unwrap_or_default();
    let is_size = size.starts_with(|c: char| c.is_ascii_digit());
    with_options(
        format!("{kind} {}", if is_size { size.replace('x', "×") } else { size.into() }),
        parts,
    )
}

fn with_options<'a>(head: String, options: impl Iterator<Item = &'a str>) -> String {
    options.fold(head, |label, option| match option.split_once('=').unwrap_or((option, "")) {
        ("width", width) => format!("{label}, ширина {width}"),
        ("first", guess) => format!("{label}, первый ход {guess}"),
        ("consistent", _) => label + ", только возможные",
        ("no-leading-zero", _) => label + ", без нуля в начале",
        ("bulls-only", _) => label + ", только быки",
        ("from-1", _) => label + ", цифры с 1",
        ("hard", _) => label + ", сложный режим",
        _ => format!("{label}, {option}"),
    })
}

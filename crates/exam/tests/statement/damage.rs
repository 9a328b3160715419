//! Seeded damage to statements that are read. None may change an answer unnoticed.
//!
//! `BESTPLAY_DAMAGE=20` makes twenty times as many trials.

use bestplay_exam::TaskDraft;
use bestplay_exam::statement::{Reading, Warning, read};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use crate::published::{pitfalls, statements};

#[rustfmt::skip]
const FURNITURE: &[&str] = &[
    "1", "2", "3", "6", "14", "19", "20", "21", "118", "– 4 –", "5 / 12", "Страница 3 из 8", "стр. 7",
    "© 2025 Учебный центр «Вектор». Копирование не допускается", "vector-school.example",
    "Информатика. 11 класс. Вариант 4", "2 Подготовка к ЕГЭ", "Умная Сова",
];

/// Rules that no task file can state. Many are made of words that the grammar knows.
const FOREIGN_RULES: &[&str] = &[
    "Петя не может удвоить кучу.",
    "Ваня делает два хода подряд.",
    "Каждый третий ход пропускается.",
    "Первым ходом нельзя добавить один камень.",
    "Если в куче 13 камней, игрок проигрывает.",
    "Игрок может сделать не более трёх ходов.",
    "У каждого игрока есть 20 камней.",
    "Получить 17 камней нельзя.",
    "После каждого хода из кучи убирается один камень.",
    "Ваня может добавить в кучу 7 камней.",
    "Значение S должно быть простым.",
    "Игроки играют в поддавки.",
    "Камни разрешается перекладывать.",
    "Ваня всегда копирует Петю.",
    "Удвоение одноразовое.",
    "При ничьей побеждает Ваня.",
    "Ответ запишите в двоичной системе.",
    "Тогда игрок ходит ещё раз.",
    "Например, Петя может пропустить ход.",
];

const SPELLED: [(&str, &str); 6] = [
    ("один", "семь"),
    ("два", "три"),
    ("три", "четыре"),
    ("пять", "шесть"),
    ("вдвое", "втрое"),
    ("удвоить", "утроить"),
];

/// Damages a statement, and returns the damaged text if the damage went unnoticed.
pub type Harm = fn(&str, &Reading, &mut Pcg32) -> Option<String>;

pub fn check(texts: &[&str], trials: usize, harm: Harm) {
    let scale = std::env::var("BESTPLAY_DAMAGE").map_or(1, |scale| scale.parse().unwrap());
    let mut random = Pcg32::seed_from_u64(19);
    let (mut faults, mut tried) = (Vec::new(), 0);
    // Anything may stand in a worked solution.
    for text in texts.iter().filter(|text| !text.contains("Решение")) {
        let Ok(reading) = read(text) else { continue };
        faults.extend((0..trials * scale).filter_map(|_| harm(text, &reading, &mut random)));
        tried += 1;
    }
    assert!(tried * 2 > texts.len());
    assert!(faults.is_empty(), "\n{}", faults.join("\n\n"));
}

fn pick<T: Copy>(items: &[T], random: &mut Pcg32) -> T {
    items[random.next_u32() as usize % items.len()]
}

/// Where a line ends, or may end when the text is wrapped.
fn breaks(text: &str, random: &mut Pcg32) -> Vec<usize> {
    let marks: &[&str] = pick(&[&["\n"][..], &[". ", ".\n"], &[" "]], random);
    let ends =
        marks.iter().flat_map(|mark| text.match_indices(mark).map(|(at, _)| at + mark.len()));
    ends.chain([0, text.len()]).collect()
}

/// A page number can renumber the questions or hide a key, but no more.
fn has_same_answers(mut damaged: TaskDraft, whole: &TaskDraft) -> bool {
    for (question, original) in damaged.questions.iter_mut().zip(&whole.questions) {
        question.id.clone_from(&original.id);
        question.expect = question.expect.take().or(original.expect.clone());
    }
    damaged == *whole
}

pub fn furniture(text: &str, whole: &Reading, random: &mut Pcg32) -> Option<String> {
    let (before, after) = text.split_at(pick(&breaks(text, random), random));
    let damaged = format!("{before}\n{}\n{after}", pick(FURNITURE, random));
    read(&damaged).is_ok_and(|it| !has_same_answers(it.draft, &whole.draft)).then_some(damaged)
}

pub fn foreign_rule(text: &str, _: &Reading, random: &mut Pcg32) -> Option<String> {
    let (before, after) = text.split_at(pick(&breaks(text, random), random));
    let gap = pick(&[" ", "\n"], random);
    let damaged = format!("{before}{gap}{}{gap}{after}", pick(FOREIGN_RULES, random));
    read(&damaged).is_ok().then_some(damaged)
}

/// Each number with its place, but for those of tasks, list items, sources and format samples.
fn numbers(text: &str) -> Vec<(usize, &str)> {
    let digits = text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let words = text.split(|c: char| !c.is_alphabetic());
    let spelled = words.filter(|word| SPELLED.iter().any(|pair| pair.0 == *word));
    let placed = digits.chain(spelled).map(|it| (it.as_ptr().addr() - text.as_ptr().addr(), it));
    let is_label = |&(at, _): &(usize, &str)| {
        let line = text[..at].rsplit('\n').next().unwrap();
        let task_words = ["ание ", "ании ", "ания ", "аче ", "Вопрос ", "№ ", "№", "лист "];
        line.is_empty()
            || task_words.iter().any(|word| line.ends_with(word))
            || ["©", "ЕГЭ", "Пример:"].iter().any(|word| line.contains(word))
    };
    placed.filter(|number| !is_label(number)).collect()
}

/// Whether a number decides nothing: it is in a worked example, a running head or a site's «#20».
fn is_incidental(text: &str, at: usize) -> bool {
    let before = &text[..at];
    let in_example = before.rfind("Например").is_some_and(|start| {
        ["Игра за", "Выигрывает", "Побе", "В нач"]
            .iter()
            .all(|rule| !before[start..].contains(rule))
    });
    in_example || before.ends_with('#') || before.trim_end().ends_with("ИНФОРМАТИКА")
}

/// A number that only restates the rules need not change the task, but then a warning must quote
/// its sentence.
pub fn changed_number(text: &str, whole: &Reading, random: &mut Pcg32) -> Option<String> {
    let (at, number) = pick(&numbers(text), random);
    let other = match number.parse::<u32>() {
        Ok(value) => (value + 1 + random.next_u32() % 8).to_string(),
        Err(_) => SPELLED.iter().find(|pair| pair.0 == number)?.1.to_owned(),
    };
    let damaged = format!("{}{other}{}", &text[..at], &text[at + number.len()..]);
    let reading = read(&damaged).ok()?;
    let is_quoted = reading.warnings.iter().any(|warning| match warning {
        Warning::Ending { restated: quote, .. }
        | Warning::Count { question: quote, .. }
        | Warning::UncheckedExample(quote) => quote.span.contains(&at),
        // The position that an example starts from may stand a sentence earlier.
        Warning::Example { moves, example } => (moves.span.end..example.span.end).contains(&at),
        _ => false,
    });
    (reading.draft == whole.draft && !is_quoted && !is_incidental(text, at))
        .then(|| format!("{number} to {other}: {damaged}"))
}

fn own_samples() -> Vec<&'static str> {
    statements().map(|case| case.1).chain(pitfalls().map(|case| case.2)).collect()
}

#[test]
fn a_page_number_or_footer_changes_no_answer() {
    check(&own_samples(), 2, furniture);
}

#[test]
fn an_unknown_rule_is_refused() {
    check(&own_samples(), 2, foreign_rule);
}

#[test]
fn a_changed_number_is_never_ignored() {
    check(&own_samples(), 2, changed_number);
}

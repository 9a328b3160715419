//! Words for the formulas that exams use. Any other formula is quoted as it is.

use bestplay_engine::heap::{Move, Target};
use bestplay_text::Lang;

use crate::wording::{pieces, say};

/// A formula with `#` for each number, and those numbers.
fn shape(formula: &str) -> (String, Vec<u64>) {
    let numbers = pieces(formula).filter_map(|piece| piece.parse().ok()).collect();
    let mask = |piece: &'_ str| {
        if piece.parse::<u64>().is_ok() { "#".to_owned() } else { piece.to_owned() }
    };
    (pieces(formula).map(mask).collect(), numbers)
}

pub(super) fn rule(rule: &Move, heaps: usize, lang: Lang) -> String {
    let mut words = change(&rule.result(), heap(rule.target(), heaps, lang), lang);
    if let Some([from, to]) = rule.k_range() {
        words += &say!(lang, ", for any k from {from} to {to}", " при любом k от {from} до {to}");
    }
    if let Some(text) = rule.condition() {
        let condition = condition(&text, lang);
        words += &say!(lang, ", if {condition}", ", если {condition}");
    }
    if rule.is_once() {
        words +=
            lang.pick(" (once in a game, between both players)", " (один раз за игру на двоих)");
    }
    words
}

/// The object of a move's verb.
fn heap(target: Target, heaps: usize, lang: Lang) -> &'static str {
    match target {
        _ if heaps == 1 => lang.pick("the heap", "кучу"),
        Target::Heap(0) => lang.pick("the first heap", "первую кучу"),
        Target::Heap(1) => lang.pick("the second heap", "вторую кучу"),
        Target::Heap(_) => lang.pick("the third heap", "третью кучу"),
        Target::All => lang.pick("every heap at once", "сразу каждую кучу"),
        _ => lang.pick("any one heap", "одну из куч"),
    }
}

fn change(formula: &str, heap: &str, lang: Lang) -> String {
    let times = |n| format!("{n} {}", lang.plural(n, ["", ""], ["раз", "раза", "раз"]));
    let (shape, numbers) = shape(formula);
    let amount = formula.get(4..).unwrap_or_default();
    match (shape.as_str(), &numbers[..]) {
        ("x", _) => say!(lang, "pass", "пропустить ход"),
        ("x + #" | "x + k" | "x + y", _) => {
            say!(lang, "add {amount} to {heap}", "увеличить {heap} на {amount}")
        }
        ("x - #" | "x - k" | "x - y", _) => {
            say!(lang, "take {amount} from {heap}", "уменьшить {heap} на {amount}")
        }
        ("x * #", &[n @ (2..)]) => {
            let times = times(n);
            say!(lang, "multiply {heap} by {n}", "увеличить {heap} в {times}")
        }
        ("x / #", &[n @ (2..)]) => {
            let times = times(n);
            say!(
                lang,
                "divide {heap} by {n}, rounding down",
                "уменьшить {heap} в {times} с округлением вниз"
            )
        }
        ("(x + #) / #", &[added, n @ (2..)]) if added == n - 1 => {
            let times = times(n);
            say!(
                lang,
                "divide {heap} by {n}, rounding up",
                "уменьшить {heap} в {times} с округлением вверх"
            )
        }
        _ => {
            let down = lang.pick(" (division rounds down)", " (деление с округлением вниз)");
            let down = if formula.contains('/') { down } else { "" };
            say!(
                lang,
                "change {heap} from x to {formula}{down}",
                "изменить {heap} с x на {formula}{down}"
            )
        }
    }
}

fn condition(formula: &str, lang: Lang) -> String {
    let (shape, numbers) = shape(formula);
    match (shape.as_str(), &numbers[..]) {
        ("x % # == #", [2, 0]) | ("x % # != #", [2, 1]) => {
            say!(lang, "its size is even", "её размер чётный")
        }
        ("x % # == #", [2, 1]) | ("x % # != #", [2, 0]) => {
            say!(lang, "its size is odd", "её размер нечётный")
        }
        ("x % # == #", [n, 0]) => {
            say!(lang, "its size is a multiple of {n}", "её размер кратен {n}")
        }
        ("x % # != #", [n, 0]) => {
            say!(lang, "its size is not a multiple of {n}", "её размер не кратен {n}")
        }
        _ => formula.to_owned(),
    }
}

pub(super) fn ending(formula: &str, heaps: usize, lang: Lang) -> String {
    let [measure, sign, amount] = Vec::from_iter(formula.split(' '))[..] else {
        return formula.to_owned();
    };
    let measure = match measure {
        "sum" | "product" | "largest" | "smallest" if heaps == 1 => {
            lang.pick("the heap is", "размер кучи")
        }
        "sum" => lang.pick("the sum of the heaps is", "суммарный размер куч"),
        "product" => {
            lang.pick("the product of the heaps is", "результат перемножения размеров куч")
        }
        "largest" => lang.pick("the largest heap is", "размер наибольшей кучи"),
        "smallest" => lang.pick("the smallest heap is", "размер наименьшей кучи"),
        _ => return formula.to_owned(),
    };
    let relation = match sign {
        ">=" => lang.pick("at least", "не меньше"),
        "<=" => lang.pick("at most", "не больше"),
        ">" => lang.pick("more than", "больше"),
        "<" => lang.pick("less than", "меньше"),
        "==" => lang.pick("exactly", "равен"),
        _ => lang.pick("not", "не равен"),
    };
    format!("{measure} {relation} {amount}")
}

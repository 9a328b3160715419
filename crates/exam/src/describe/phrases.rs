//! Words for the formulas that exams use. Any other formula is quoted as it is.

use bestplay_engine::heap::{Expression, Move, Name, Op, Target};
use bestplay_text::Lang;

use crate::pattern::{Change, Guard, threshold};
use crate::wording::say;

pub(super) fn rule(rule: &Move, heaps: usize, lang: Lang) -> String {
    let mut words = change(rule.result(), heap(rule.target(), heaps, lang), lang);
    if let Some([from, to]) = rule.k_range() {
        words += &say!(lang, ", for any k from {from} to {to}", " при любом k от {from} до {to}");
    }
    if let Some(guard) = rule.condition() {
        let condition = condition(guard, lang);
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

fn change(formula: &Expression, heap: &str, lang: Lang) -> String {
    let times =
        |n: i64| format!("{n} {}", lang.plural(n.unsigned_abs(), [""; 2], ["раз", "раза", "раз"]));
    match Change::of(formula) {
        Change::Pass => say!(lang, "pass", "пропустить ход"),
        Change::Add(amount) => say!(lang, "add {amount} to {heap}", "увеличить {heap} на {amount}"),
        Change::Take(amount) => {
            say!(lang, "take {amount} from {heap}", "уменьшить {heap} на {amount}")
        }
        Change::Multiply(n) => {
            let times = times(n);
            say!(lang, "multiply {heap} by {n}", "увеличить {heap} в {times}")
        }
        Change::DivideDown(n) => {
            let times = times(n);
            say!(
                lang,
                "divide {heap} by {n}, rounding down",
                "уменьшить {heap} в {times} с округлением вниз"
            )
        }
        Change::DivideUp(n) => {
            let times = times(n);
            say!(
                lang,
                "divide {heap} by {n}, rounding up",
                "уменьшить {heap} в {times} с округлением вверх"
            )
        }
        Change::Scale(above, below) => say!(
            lang,
            "multiply {heap} by {above}/{below}, rounding down",
            "умножить {heap} на {above}/{below} с округлением вниз"
        ),
        Change::TakePart(n) => say!(
            lang,
            "take 1/{n} of its size, rounded down, from {heap}",
            "уменьшить {heap} на 1/{n} её размера (эта часть округляется вниз)"
        ),
        Change::Other => {
            let down = lang.pick(" (division rounds down)", " (деление с округлением вниз)");
            let down = if formula.applies(Op::Divide) { down } else { "" };
            say!(
                lang,
                "change {heap} from x to {formula}{down}",
                "изменить {heap} с x на {formula}{down}"
            )
        }
    }
}

fn condition(formula: &Expression, lang: Lang) -> String {
    let size = match Guard::of(formula) {
        Guard::Multiple(2) => say!(lang, "even", "чётный"),
        Guard::NotMultiple(2) => say!(lang, "odd", "нечётный"),
        Guard::Multiple(n) => say!(lang, "a multiple of {n}", "кратен {n}"),
        Guard::NotMultiple(n) => say!(lang, "not a multiple of {n}", "не кратен {n}"),
        Guard::Size(sign, size) => format!("{} {size}", relation(sign, lang)),
        Guard::Others(sign) => format!("{} y", relation(sign, lang)),
        Guard::Other => return formula.to_string(),
    };
    say!(lang, "its size is {size}", "её размер {size}")
}

pub(super) fn ending(formula: &Expression, heaps: usize, lang: Lang) -> String {
    let Some((measure, sign, amount)) = threshold(formula) else { return formula.to_string() };
    let measure = match measure {
        _ if heaps == 1 => lang.pick("the heap is", "размер кучи"),
        Name::Product => {
            lang.pick("the product of the heaps is", "результат перемножения размеров куч")
        }
        Name::Largest => lang.pick("the largest heap is", "размер наибольшей кучи"),
        Name::Smallest => lang.pick("the smallest heap is", "размер наименьшей кучи"),
        _ => lang.pick("the sum of the heaps is", "суммарный размер куч"),
    };
    format!("{measure} {} {amount}", relation(sign, lang))
}

fn relation(sign: Op, lang: Lang) -> &'static str {
    match sign {
        Op::AtLeast => lang.pick("at least", "не меньше"),
        Op::AtMost => lang.pick("at most", "не больше"),
        Op::Greater => lang.pick("more than", "больше"),
        Op::Less => lang.pick("less than", "меньше"),
        Op::Equal => lang.pick("exactly", "равен"),
        _ => lang.pick("not", "не равен"),
    }
}

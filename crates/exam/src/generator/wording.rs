//! A generated task in Russian.

use bestplay_text::Lang;

use super::rules::{Ban, Rules};
use crate::wording::join;

/// What a question demands of a start.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Demand {
    VanyaFirstMove,
    VanyaAfterMistake,
    PetyaSecondMove,
    VanyaSecondMove,
}

/// A selector of the task format, with the words that ask for it.
#[derive(Clone, Copy)]
pub(super) struct Request {
    pub selector: &'static str,
    words: &'static str,
    pub size: usize,
}

impl Request {
    pub const ONLY: Self = Self::new("all", "единственное значение", 1);
    pub const LEAST: Self = Self::new("min", "наименьшее значение", 1);
    pub const GREATEST: Self = Self::new("max", "наибольшее значение", 1);
    pub const BOTH: Self = Self::new("all", "оба значения", 2);
    pub const TWO_LEAST: Self = Self::new("two-smallest", "два наименьших значения", 2);
    pub const EXTREMES: Self = Self::new("min-max", "наименьшее и наибольшее значения", 2);

    const fn new(selector: &'static str, words: &'static str, size: usize) -> Self {
        Self { selector, words, size }
    }
}

impl Demand {
    pub fn formula(self) -> &'static str {
        match self {
            Self::VanyaFirstMove => "second wins in 1",
            Self::VanyaAfterMistake => "second may win in 1",
            Self::PetyaSecondMove => "first wins in 2 and not first wins in 1",
            Self::VanyaSecondMove => "second wins in 2 and not second wins in 1",
        }
    }

    pub fn text(self, request: Request) -> String {
        let which = if request.size == 1 { "котором" } else { "которых" };
        let find = format!("Найдите {} S, при {which}", request.words);
        let order = if request.size == 1 {
            ""
        } else {
            " Запишите их по возрастанию."
        };
        match self {
            Self::VanyaFirstMove => format!(
                "{find} Петя не может победить первым ходом, а Ваня побеждает своим первым ходом \
                 при любой игре Пети.{order}"
            ),
            Self::VanyaAfterMistake => format!(
                "Петя сделал неудачный первый ход, после чего Ваня победил своим первым ходом. \
                 {find} это возможно.{order}"
            ),
            Self::PetyaSecondMove => format!(
                "{find} Петя не может победить первым ходом, но у него есть стратегия, позволяющая \
                 победить вторым ходом при любой игре Вани.{order}"
            ),
            Self::VanyaSecondMove => format!(
                "{find} у Вани есть стратегия, позволяющая победить не позднее своего второго хода \
                 при любой игре Пети, но нет стратегии, гарантирующей победу первым ходом.{order}"
            ),
        }
    }
}

/// The rules, a paragraph each: the players, the moves, the ending and the start.
pub(super) fn rules(rules: &Rules) -> Vec<String> {
    let table = if rules.first_heap.is_some() {
        "лежат две кучи"
    } else {
        "лежит куча"
    };
    vec![
        format!(
            "Петя и Ваня играют в игру. На столе {table} камней. Игроки ходят поочерёдно, начинает Петя."
        ),
        [moves(rules), example(rules), ban(rules).to_owned()].concat(),
        ending(rules),
        start(rules),
    ]
}

fn moves(rules: &Rules) -> String {
    let amounts = alternatives(&rules.steps);
    let times = if rules.factor == 2 { "вдвое" } else { "втрое" };
    let (heap, of_heap) = match rules.first_heap {
        Some(_) => ("одну из куч", "одной из куч"),
        None => ("кучу", "кучи"),
    };
    if rules.grows {
        format!(
            "Своим ходом игрок может добавить в {heap} {amounts} либо увеличить {heap} {times}. \
             Запас камней у игроков не ограничен."
        )
    } else {
        format!(
            "Своим ходом игрок может убрать из {of_heap} {amounts} либо уменьшить {heap} {times} \
             с округлением вниз."
        )
    }
}

fn example(rules: &Rules) -> String {
    // The game is not over at this size, and dividing it leaves a remainder to show the rounding.
    let size = if rules.grows { 7 } else { (rules.goal / 6 + 2) * 6 + 5 };
    match rules.first_heap {
        Some(_) => {
            let other = size + 4;
            let position = |first: i64, second: i64| format!("({first},\u{a0}{second})");
            let firsts = rules.moves_from(size).into_iter().map(|to| position(to, other));
            let seconds = rules.moves_from(other).into_iter().map(|to| position(size, to));
            let results = join(firsts.chain(seconds), ", ");
            format!(
                " Например, из позиции {} одним ходом можно получить позиции {results}.",
                position(size, other)
            )
        }
        None => {
            let results = alternatives(&rules.moves_from(size));
            format!(
                " Например, если в куче {}, одним ходом можно получить {results}.",
                stones(size)
            )
        }
    }
}

fn ban(rules: &Rules) -> &'static str {
    match rules.ban {
        Some(Ban::Opponent) => " Нельзя повторять ход, только что сделанный соперником.",
        Some(Ban::Own) => {
            " Игроку нельзя повторять свой предыдущий ход; повторять ходы соперника можно."
        }
        None => "",
    }
}

fn ending(rules: &Rules) -> String {
    let place = if rules.first_heap.is_some() {
        "в двух кучах вместе"
    } else {
        "в куче"
    };
    let bound = if rules.grows {
        "оказывается не меньше"
    } else {
        "остаётся не больше"
    };
    let winner = match rules.cap {
        Some(cap) => format!(
            "Если при этом в куче не больше {}, побеждает тот, кто сделал последний ход. Иначе \
             побеждает его соперник, и это засчитывается как ход соперника.",
            of_stones(cap)
        ),
        None => "Побеждает тот, кто сделал последний ход.".to_owned(),
    };
    format!("Игра заканчивается, как только {place} {bound} {}. {winner}", of_stones(rules.goal))
}

fn start(rules: &Rules) -> String {
    let heaps = match rules.first_heap {
        Some(first) => format!("в первой куче {}, во второй — S камней", stones(first)),
        None => "в куче S камней".to_owned(),
    };
    let last = rules.last_start();
    let range = if rules.grows { format!("1 ≤ S ≤ {last}") } else { format!("S ≥ {last}") };
    format!("Перед началом игры {heaps}, {}.", range.replace(' ', "\u{a0}"))
}

fn stones(count: i64) -> String {
    let noun = Lang::Ru.plural(count.unsigned_abs(), ["", ""], ["камень", "камня", "камней"]);
    format!("{count}\u{a0}{noun}")
}

/// The same in the genitive, as after «не меньше».
fn of_stones(count: i64) -> String {
    let noun = Lang::Ru.plural(count.unsigned_abs(), ["", ""], ["камня", "камней", "камней"]);
    format!("{count}\u{a0}{noun}")
}

/// «8, 11 или 21 камень».
fn alternatives(counts: &[i64]) -> String {
    match counts {
        [] => String::new(),
        [only] => stones(*only),
        [others @ .., last] => format!("{} или {}", join(others, ", "), stones(*last)),
    }
}

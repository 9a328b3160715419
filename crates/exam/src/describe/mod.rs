//! A task and its answers in plain sentences, so that a user can see how it was understood.
//!
//! Names stay in the nominative and verbs in the present, so any name fits the Russian.

mod answers;
mod phrases;
mod questions;
mod range;
mod traps;

use bestplay_engine::heap::{Ban, Expression, Level, Move, Name, Op, Side, Starts, Step, Unknown};
use bestplay_text::Lang;
use serde::Serialize;

use crate::Task;
use crate::pattern::{Change, Guard};
use crate::wording::{join, say, tuple};

pub use range::FullRange;
pub use traps::Trap;

/// A task as it was understood.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Description {
    /// The start, the moves and the ending, a sentence each.
    pub rules: Vec<String>,
    /// One sentence for each question, without its number.
    pub questions: Vec<String>,
}

impl Task {
    /// The rules and questions in words.
    pub fn describe(&self, lang: Lang) -> Description {
        let game = self.game();
        let [first, second] = [Side::First, Side::Second].map(|side| self.player(side, lang));
        let heaps = self.starts.heaps().len();
        let start = start(&self.starts, lang);
        let moves =
            Vec::from_iter(game.rules().iter().map(|rule| phrases::rule(rule, heaps, lang)));
        let listed = moves.join("; ");
        let end = phrases::ending(game.end().expression(), heaps, lang);
        let mut rules = vec![
            say!(
                lang,
                "{first} and {second} take turns; {first} moves first.",
                "{first} и {second} ходят по очереди, первый ход делает {first}.",
            ),
            say!(lang, "The start: {start}.", "В начале игры: {start}."),
            say!(lang, "A move: {listed}.", "За ход можно: {listed}."),
        ];
        let uses = |name| game.rules().iter().flat_map(quoted).any(|it| it.uses(name));
        rules.extend(uses(Name::X).then(|| {
            say!(
                lang,
                "Here x is the size of the heap that changes.",
                "Здесь x — размер изменяемой кучи."
            )
        }));
        rules.extend(uses(Name::Y).then(|| {
            say!(
                lang,
                "Here y is the sum of the other heaps.",
                "Здесь y — суммарный размер остальных куч."
            )
        }));
        rules.extend(game.ban().map(|ban| match ban {
            Ban::Own => say!(
                lang,
                "A player may not repeat their own previous move.",
                "Нельзя повторять свой предыдущий ход.",
            ),
            _ => say!(
                lang,
                "A player may not repeat the move that the opponent has just made.",
                "Нельзя повторять ход, который только что сделал соперник.",
            ),
        }));
        rules.push(say!(lang, "The game ends when {end}.", "Игра заканчивается, когда {end}."));
        rules.push(self.describe_winner(heaps, lang));
        rules.extend(self.may_get_stuck().then(|| {
            say!(
                lang,
                "A player who has no legal move loses.",
                "Игрок, который не может сделать ход, проигрывает.",
            )
        }));
        let questions = self.questions.iter().map(|it| self.describe_question(it, lang)).collect();
        Description { rules, questions }
    }

    /// A move in short: `+1`, `×2`, `x + y`.
    pub fn move_label(&self, step: &Step) -> String {
        let result = self.game().rules()[step.rule].result().with(Name::K, step.k);
        let x = Expression::Name(Name::X);
        match result.operation().filter(|it| *it.0 == x && !matches!(it.1, Op::Min | Op::Max)) {
            Some((_, Op::Multiply, by)) if by.level() == Level::Atom => format!("×{by}"),
            Some((_, sign, by)) if by.level() == Level::Atom && *by != x => format!("{sign}{by}"),
            _ => result.to_string().replace(' ', ""),
        }
    }

    fn describe_winner(&self, heaps: usize, lang: Lang) -> String {
        match self.game().bust() {
            None => say!(
                lang,
                "Whoever makes the last move wins.",
                "Выигрывает тот, кто сделал последний ход.",
            ),
            Some(bust) if bust == self.game().end() => say!(
                lang,
                "Whoever ends the game loses; this counts as a win on the opponent's next move.",
                "Закончивший игру проигрывает; считается, что соперник выиграл своим следующим ходом.",
            ),
            Some(bust) => {
                let bust = phrases::ending(bust.expression(), heaps, lang);
                say!(
                    lang,
                    "Whoever makes the last move wins, unless {bust}: that counts as a win on the \
                     opponent's next move.",
                    "Выигрывает тот, кто сделал последний ход, но если при этом {bust}, то считается, \
                     что соперник выиграл своим следующим ходом.",
                )
            }
        }
    }
}

/// The formulas of a move that its description shows as they are.
fn quoted(rule: &Move) -> impl Iterator<Item = &Expression> {
    let result = match Change::of(rule.result()) {
        Change::Add(amount) | Change::Take(amount) => Some(amount),
        Change::Other => Some(rule.result()),
        _ => None,
    };
    let condition = rule.condition().and_then(|condition| match Guard::of(condition) {
        Guard::Others(_) => Some(&Expression::Name(Name::Y)),
        Guard::Other => Some(condition),
        _ => None,
    });
    result.into_iter().chain(condition).chain(rule.k_range().into_iter().flatten())
}

/// `two heaps (7, S), where 1 ≤ S ≤ 69`.
fn start(starts: &Starts, lang: Lang) -> String {
    let heaps = tuple(starts.heaps());
    let heaps = match starts.heaps().len() {
        1 => say!(lang, "one heap of {heaps}", "одна куча размера {heaps}"),
        2 => say!(lang, "two heaps, {heaps}", "две кучи, {heaps}"),
        _ => say!(lang, "three heaps, {heaps}", "три кучи, {heaps}"),
    };
    let bounds = starts.unknowns().iter().map(bounds);
    let ranges = join(bounds.chain(starts.filters().iter().map(ToString::to_string)), ", ");
    if ranges.is_empty() {
        heaps
    } else {
        say!(lang, "{heaps}, where {ranges}", "{heaps}, где {ranges}")
    }
}

/// `1 ≤ S ≤ 69`.
fn bounds(&Unknown { name, min, max, .. }: &Unknown) -> String {
    match max {
        Some(max) if max == min => format!("{name} = {max}"),
        Some(max) => format!("{min} ≤ {name} ≤ {max}"),
        None => format!("{name} ≥ {min}"),
    }
}

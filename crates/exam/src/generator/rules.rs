//! Random rules of a kind, and the task that they make.

use std::ops::RangeInclusive;

use rand_core::RngCore;
use rand_pcg::Pcg32;

use super::Kind;
use crate::TaskDraft;

/// Seeded choices that are the same on every machine.
pub(super) struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u32) -> Self {
        Self(Pcg32::new(seed.into(), 0))
    }

    fn number(&mut self, range: RangeInclusive<i64>) -> i64 {
        range.start() + i64::from(self.0.next_u32()) % (range.end() - range.start() + 1)
    }

    pub fn choose<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.0.next_u32() as usize % options.len()]
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ban {
    Opponent,
    Own,
}

#[derive(Clone)]
pub(super) struct Rules {
    pub grows: bool,
    /// The amounts that a move adds or takes, in ascending order.
    pub steps: Vec<i64>,
    /// What a move multiplies by, or divides by, rounding down.
    pub factor: i64,
    /// The first of two heaps. The last heap is always `S`.
    pub first_heap: Option<i64>,
    /// The total at which the game ends.
    pub goal: i64,
    /// The largest total that still wins.
    pub cap: Option<i64>,
    pub ban: Option<Ban>,
}

impl Rules {
    /// The larger the `spread`, the larger the goal may be.
    pub fn draw(kind: Kind, spread: i64, dice: &mut Dice) -> Self {
        let grows = !matches!(kind, Kind::Shrinking | Kind::TwoShrinking);
        let has_two_heaps = matches!(kind, Kind::TwoHeaps | Kind::TwoShrinking);
        let mut steps = vec![dice.number(1..=3)];
        if !has_two_heaps && kind != Kind::Overshoot {
            steps.push(steps[0] + dice.number(1..=3));
        }
        let factor = dice.number(2..=3);
        let least = if grows { 35 } else { 20 };
        let goal = dice.number(least..=3 * least + 10 * spread);
        Self {
            grows,
            steps,
            factor,
            first_heap: has_two_heaps.then(|| dice.number(4..=15)),
            goal,
            cap: (kind == Kind::Overshoot).then(|| dice.number(goal * 5 / 4..=goal * factor - 10)),
            ban: (kind == Kind::Ban).then(|| dice.choose(&[Ban::Opponent, Ban::Own])),
        }
    }

    /// The same game without its overshoot or ban, if it has one.
    pub fn without_twist(&self) -> Option<Self> {
        let has_twist = self.cap.is_some() || self.ban.is_some();
        has_twist.then(|| Self { cap: None, ban: None, ..self.clone() })
    }

    /// The value of `S` next to the end of the game: its largest, or when heaps shrink its least.
    pub fn last_start(&self) -> i64 {
        self.goal - self.first_heap.unwrap_or(0) + if self.grows { -1 } else { 1 }
    }

    /// The sizes that one move can make of a heap.
    pub fn moves_from(&self, size: i64) -> Vec<i64> {
        let stepped =
            self.steps.iter().map(|step| if self.grows { size + step } else { size - step });
        stepped.chain([if self.grows { size * self.factor } else { size / self.factor }]).collect()
    }

    /// The task, without its questions.
    pub fn draft(&self) -> TaskDraft {
        let (step, scale, end) = if self.grows { ('+', '*', ">=") } else { ('-', '/', "<=") };
        let steps = self.steps.iter().map(|amount| format!("{step}{amount}"));
        let last = self.last_start();
        TaskDraft {
            start: Some(self.first_heap.map_or("S".to_owned(), |first| format!("{first}, S"))),
            range: Some(if self.grows {
                format!("1 <= S <= {last}")
            } else {
                format!("S >= {last}")
            }),
            moves: steps.chain([format!("{scale}{}", self.factor)]).collect(),
            end: Some(format!("sum {end} {}", self.goal)),
            bust: self.cap.map(|cap| format!("sum >= {}", cap + 1)),
            no_repeat: self
                .ban
                .map(|ban| if ban == Ban::Own { "own" } else { "opponent" }.to_owned()),
            ..TaskDraft::default()
        }
    }
}

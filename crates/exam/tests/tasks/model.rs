//! Random rules, written once as a task file and once as plain Rust, and a naive search of the latter.

use bestplay_exam::{QuestionDraft, Task, TaskDraft};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use crate::{answers, solutions};

/// The sizes that a heap `x` can take beside `y` other stones, one for each `k`.
type Change = fn(i64, i64) -> Vec<i64>;
type Test = fn(&[i64]) -> bool;

const GROWING: &[(&str, Change)] = &[
    ("+1", |x, _| vec![x + 1]),
    ("+4", |x, _| vec![x + 4]),
    ("*2", |x, _| vec![x * 2]),
    ("+y", |x, y| vec![x + y]),
    ("*3 if x < y or x % 2 == 1", |x, y| Vec::from_iter((x < y || x % 2 == 1).then_some(x * 3))),
    ("+k for k in 2..3", |x, _| vec![x + 2, x + 3]),
    ("-1 if x % 5 == 0", |x, _| Vec::from_iter((x % 5 == 0).then_some(x - 1))),
];
const SHRINKING: &[(&str, Change)] = &[
    ("-1", |x, _| vec![x - 1]),
    ("-3", |x, _| vec![x - 3]),
    ("(x+1)/2", |x, _| vec![(x + 1) / 2]),
    ("/3 if x % 3 == 0", |x, _| Vec::from_iter((x % 3 == 0).then_some(x / 3))),
    ("-k for k in 1..min(2, x/2)", |x, _| (1..=2.min(x / 2)).map(|k| x - k).collect()),
    ("x", |x, _| vec![x]),
];
const HIGH_ENDS: &[(&str, Test)] = &[
    ("sum >= 19", |heaps| heaps.iter().sum::<i64>() >= 19),
    ("largest > 13", |heaps| heaps.iter().any(|&heap| heap > 13)),
    ("product >= 30", |heaps| heaps.iter().product::<i64>() >= 30),
];
const LOW_ENDS: &[(&str, Test)] = &[
    ("sum <= 5", |heaps| heaps.iter().sum::<i64>() <= 5),
    ("sum == 1", |heaps| heaps.iter().sum::<i64>() == 1),
    ("smallest < 1", |heaps| heaps.contains(&0)),
];
const FIXED_HEAPS: &[&[i64]] = &[&[], &[], &[3], &[2, 1]];
const LAST_START: i64 = 16;

#[derive(Clone, Debug)]
pub struct Model {
    /// The heaps before `S`.
    fixed: &'static [i64],
    moves: Vec<(&'static str, Change)>,
    /// The words after the first move.
    suffix: &'static str,
    end: (&'static str, Test),
    /// Whether an odd sum is a bust.
    has_bust: bool,
    last_move: Option<&'static str>,
    no_repeat: Option<&'static str>,
}

#[derive(Clone)]
struct State {
    heaps: Vec<i64>,
    history: Vec<(usize, usize)>,
}

pub fn models() -> impl Strategy<Value = Model> {
    select(&[(GROWING, HIGH_ENDS), (SHRINKING, LOW_ENDS)][..]).prop_flat_map(|(moves, ends)| {
        (
            select(FIXED_HEAPS),
            subsequence(moves, 1..=3).prop_shuffle(),
            select(&["", "", " on first", " on all", " once"][..]),
            select(ends),
            prop::bool::weighted(0.25),
            select(&[None, None, Some("wins"), Some("loses")][..]),
            select(&[None, None, Some("opponent"), Some("own")][..]),
        )
            .prop_map(|(fixed, moves, suffix, end, has_bust, last_move, no_repeat)| {
                Model { fixed, moves, suffix, end, has_bust, last_move, no_repeat }
            })
    })
}

impl Model {
    pub fn task(&self, questions: &[String]) -> Task {
        let mut moves = Vec::from_iter(self.moves.iter().map(|(text, _)| text.to_string()));
        moves[0] += self.suffix;
        let ask = |when: &String| QuestionDraft { when: when.clone(), ..QuestionDraft::default() };
        let draft = TaskDraft {
            start: Some(
                self.fixed.iter().rfold("S".into(), |rest, heap| format!("{heap}, {rest}")),
            ),
            range: Some(format!("1 <= S <= {LAST_START}")),
            moves,
            end: Some(self.end.0.into()),
            bust: self.has_bust.then(|| "sum % 2 == 1".into()),
            last_move: self.last_move.map(Into::into),
            no_repeat: self.no_repeat.map(Into::into),
            questions: questions.iter().map(ask).collect(),
        };
        Task::new(&draft).unwrap()
    }

    fn next(&self, state: &State) -> Vec<State> {
        let back = self.no_repeat.map(|whose| if whose == "own" { 1 } else { 0 });
        let banned = back.and_then(|back| state.history.iter().nth_back(back));
        let (all, total) = (Vec::from_iter(0..state.heaps.len()), state.heaps.iter().sum::<i64>());
        let mut next = Vec::new();
        for (rule, (_, change)) in self.moves.iter().enumerate() {
            let choices: Vec<&[usize]> = match self.suffix {
                " on first" if rule == 0 => vec![&[0]],
                " on all" if rule == 0 => vec![&all],
                " once" if rule == 0 && state.history.iter().any(|it| it.0 == 0) => vec![],
                _ => all.chunks(1).collect(),
            };
            for (chosen, k) in choices.into_iter().flat_map(|chosen| [(chosen, 0), (chosen, 1)]) {
                let mut after = state.clone();
                after.history.push((rule, k));
                for &index in chosen {
                    let x = state.heaps[index];
                    after.heaps[index] = change(x, total - x).get(k).copied().unwrap_or(-1);
                }
                if after.heaps.iter().all(|&heap| heap >= 0) && banned != Some(&(rule, k)) {
                    next.push(after);
                }
            }
        }
        next
    }

    /// Whether `winner`, 0 or 1, wins by the ply numbered `last`: against any play, or in some play.
    fn wins(&self, state: &State, winner: usize, last: usize, is_forced: bool) -> bool {
        let ply = state.history.len();
        let is_winners_turn = ply % 2 == winner;
        if self.end.1(&state.heaps) {
            let is_odd = state.heaps.iter().sum::<i64>() % 2 == 1;
            let is_bust = self.last_move == Some("loses") || (self.has_bust && is_odd);
            return if is_bust { is_winners_turn && ply < last } else { !is_winners_turn };
        }
        let next = self.next(state);
        let wins = |next: &State| self.wins(next, winner, last, is_forced);
        match next.len() {
            0 => !is_winners_turn,
            _ if ply == last => false,
            _ if is_forced && !is_winners_turn => next.iter().all(wins),
            _ => next.iter().any(wins),
        }
    }
}

/// A clause: whether it is negated, the winner, whether the win is forced, and the moves.
pub type Clause = (bool, usize, bool, usize);

pub fn clauses() -> impl Strategy<Value = Vec<Clause>> {
    prop::collection::vec(
        (prop::bool::weighted(0.3), 0..2_usize, any::<bool>(), 1..=2_usize),
        1..=2,
    )
}

pub fn when(clauses: &[Clause]) -> String {
    let words = clauses.iter().map(|&(is_negated, winner, is_forced, moves)| {
        let (not, verb) =
            (if is_negated { "not " } else { "" }, if is_forced { "wins" } else { "may win" });
        format!("{not}{} {verb} in {moves}", ["first", "second"][winner])
    });
    Vec::from_iter(words).join(" and ")
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn answers_and_verdicts_equal_a_naive_search(model in models(), clauses in clauses(), probe in 1..=LAST_START) {
        let fits = |&last: &i64| {
            let start = State { heaps: [model.fixed, &[last]].concat(), history: Vec::new() };
            let holds = |&(is_negated, winner, is_forced, moves): &Clause| {
                model.wins(&start, winner, 2 * moves - 1 + winner, is_forced) != is_negated
            };
            !model.end.1(&start.heaps) && !model.next(&start).is_empty() && clauses.iter().all(holds)
        };
        let task = model.task(&[when(&clauses)]);
        prop_assert_eq!(solutions(&answers(&task)[0]), Vec::from_iter((1..=LAST_START).filter(fits)));
        let explanation = task.explain(&[probe], Default::default(), &Default::default()).unwrap();
        prop_assert_eq!(explanation.verdicts[0].fits, Some(fits(&probe)));
    }
}

//! The exact search, against published optima and against brute force.

use std::collections::HashMap;

use bestplay_engine::codes::{Code, History, Plan, Search, SearchError, SearchOptions};
use bestplay_engine::{Control, Stopped};

use crate::{history, parts, rules, sample_histories};

fn options(max_guesses: Option<usize>, consistent_only: bool) -> SearchOptions {
    let mut options = SearchOptions::default();
    (options.max_guesses, options.consistent_only) = (max_guesses, consistent_only);
    options
}

fn solve(
    history: &History,
    options: SearchOptions,
    control: &Control,
) -> Result<Plan, SearchError> {
    let search = Search::new(history.rules(), options, control)?;
    let total = search.total_guesses(history, control)?;
    let plan = search.plan(history, control)?;
    let played: usize = history.candidates().iter().map(|&secret| plan.play(secret).len()).sum();
    assert_eq!([plan.total_guesses(), played as u64], [total; 2]);
    assert!(options.max_guesses.is_none_or(|cap| history.turns().len() + plan.worst() <= cap));
    Ok(plan)
}

/// The `source` column of the data credits each figure.
#[test]
fn every_published_optimum_is_reached() {
    let data = include_str!("../data/code-optima.csv");
    let rows: Vec<_> = csv::Reader::from_reader(data.as_bytes()).into_records().collect();
    assert_eq!(rows.len(), 20);
    for row in rows {
        let row = row.unwrap();
        let cap = row[1].strip_prefix("max-guesses ").map(|cap| cap.parse().unwrap());
        let options = options(cap, &row[1] == "consistent-only");
        let plan = solve(&history(&row[0], ""), options, &Control::new()).unwrap();
        assert_eq!(plan.total_guesses().to_string(), &row[2], "{row:?}");
    }
}

/// Tries every guess on every set, with no bounds and no symmetry.
struct BruteForce {
    /// All codes, or none if only candidates may be guessed.
    guesses: Option<Vec<Code>>,
    costs: HashMap<(Vec<Code>, usize), Option<u64>>,
}

impl BruteForce {
    fn cost(&mut self, set: &[Code], guesses_left: usize) -> Option<u64> {
        let guesses_left = guesses_left.min(set.len()).checked_sub(1)?;
        if let Some(&cost) = self.costs.get(&(set.to_vec(), guesses_left)) {
            return cost;
        }
        let guesses = self.guesses.clone().unwrap_or_else(|| set.to_vec());
        let cost_of = |guess| {
            let open = parts(guess, set).into_iter().filter(|part| *part != [guess]);
            open.map(|part| self.cost(&part, guesses_left)).sum::<Option<u64>>()
        };
        let cost =
            guesses.into_iter().filter_map(cost_of).min().map(|rest| rest + set.len() as u64);
        self.costs.insert((set.to_vec(), guesses_left), cost);
        cost
    }
}

#[test]
fn brute_force_agrees_on_tiny_games() {
    let games = [
        "bulls:2x6",
        "bulls:3x4",
        "bulls:3x5",
        "bulls:4x4",
        "mastermind:1x5",
        "mastermind:2x5",
        "mastermind:3x3",
        "mastermind:5x2",
    ];
    for game in games.iter().flat_map(|&game| [rules(game), rules(game).without_leading_zero()]) {
        for consistent_only in [false, true] {
            let guesses = (!consistent_only).then(|| game.codes());
            let mut brute = BruteForce { guesses, costs: HashMap::new() };
            for history in sample_histories(game, 3).chain([History::new(game)]) {
                for cap in [None, Some(1), Some(2), Some(3), Some(4), Some(5)] {
                    let left = cap.unwrap_or(usize::MAX).saturating_sub(history.turns().len());
                    let expected =
                        brute.cost(history.candidates(), left).ok_or(SearchError::NoStrategy);
                    let found = solve(&history, options(cap, consistent_only), &Control::new());
                    assert_eq!(
                        found.map(|plan| plan.total_guesses()),
                        expected,
                        "{history:?} {cap:?} {consistent_only}"
                    );
                }
            }
        }
    }
}

#[test]
fn the_plan_is_the_same_on_any_number_of_threads_and_in_little_memory() {
    let start = history("mastermind:4x6", "");
    let plan = |threads, memory| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| {
            solve(&start, SearchOptions::default(), &Control::new().with_memory(memory))
        })
    };
    let Err(SearchError::Stopped(Stopped::OverBudget { needed, .. })) = plan(1, 1000) else {
        panic!("a kilobyte is too little");
    };
    let expected = plan(1, needed).unwrap();
    for threads in [1, 2, 5] {
        assert_eq!(plan(threads, 1 << 30).unwrap(), expected);
    }
}

#[test]
fn progress_ends_at_its_total_with_the_optimum_as_best() {
    let (start, control) = (history("mastermind:4x4", ""), Control::new());
    Search::new(start.rules(), SearchOptions::default(), &control)
        .unwrap()
        .plan(&start, &control)
        .unwrap();
    let progress = control.progress();
    assert!(progress.total > 0);
    assert_eq!((progress.done, progress.best), (progress.total, Some(905)));
}

#[test]
fn one_guess_below_the_known_worst_case_is_too_few() {
    for (game, cap) in [("mastermind:4x6", 4), ("bulls:4x10", 6)] {
        let result = solve(&history(game, ""), options(Some(cap), false), &Control::new());
        assert_eq!(result, Err(SearchError::NoStrategy));
    }
}

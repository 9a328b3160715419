use bestplay_engine::game::{self, Game, Outcome};
use bestplay_engine::heap::{
    Ban, HeapError, HeapGame, HeapSolution, Limit, Move, Side, Starts, solve,
};
use bestplay_engine::{Control, Stopped};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

/// With any of these moves a game has finitely many positions. Some make cycles.
const GROWING: &[&str] = &[
    "+1",
    "+3",
    "+2500",
    "*2",
    "*3 + 1",
    "*2 - 3",
    "+y",
    "+2 on all",
    "+k for k in 1..3",
    "x",
    "*2 on first",
    "*3 / 2 if x % 2 == 0",
    "+1 if x % 2 == 1",
    "+x * x",
    "-1 if x % 7 == 3",
];
const SHRINKING: &[&str] = &[
    "-1",
    "-5",
    "-2100",
    "/2",
    "/3",
    "(x + 1) / 2",
    "-x / 3",
    "-y",
    "-3 on all",
    "/2 if x % 2 == 0",
    "-k for k in 2..4",
    "-3 if (x + 1) % 2 == 0",
    "-k for k in 1..min(3, x / 2)",
    "x once",
];

fn family(moves: &str, end: &str, heaps: &str, range: &str) -> Starts {
    let game = HeapGame::new(Move::parse_list(moves).unwrap(), end.parse().unwrap()).unwrap();
    Starts::new(&game, heaps, &range.parse().unwrap()).unwrap()
}

fn games(grows: bool, limit: i64) -> impl Strategy<Value = HeapGame> {
    let (moves, ends) = if grows {
        (GROWING, &["sum >= #", "largest > #", "sum >= # or sum == 11", "sum + smallest >= #"][..])
    } else {
        (SHRINKING, &["sum <= 9", "smallest < 4", "sum == 1", "product <= 12"][..])
    };
    let bust =
        select(&[None, None, Some("sum % 3 == 0"), Some("sum > # + 9"), Some("sum >= 0")][..]);
    (subsequence(moves, 1..=4), select(ends), bust).prop_map(move |(moves, end, bust)| {
        let condition = |text: &str| text.replace('#', &limit.to_string()).parse().unwrap();
        let game =
            HeapGame::new(Move::parse_list(&moves.join(",")).unwrap(), condition(end)).unwrap();
        bust.into_iter().fold(game, |game, bust| game.with_bust(condition(bust)).unwrap())
    })
}

/// One heap spans several blocks of the table.
fn families() -> impl Strategy<Value = Starts> {
    let shapes =
        select(&[("S", 5000), ("S", 60), ("3, S", 60), ("K, S", 25), ("S, 4, 2 * S", 9)][..]);
    (shapes, any::<bool>(), 0..3).prop_flat_map(|((heaps, limit), grows, min)| {
        games(grows, limit * if heaps.len() > 4 { 3 } else { 1 }).prop_map(move |game| {
            let range = format!("{min} <= S <= {limit}, 1 <= K <= {limit}");
            Starts::new(&game, heaps, &range.parse().unwrap()).unwrap()
        })
    })
}

fn scanned(solution: &HeapSolution, plies: Option<u32>) -> Vec<(Vec<i64>, Option<Outcome>)> {
    let mut found = Vec::new();
    let scan = solution.scan(plies, &Control::new(), |run| {
        found.extend(run.each().map(|values| (values, run.outcome)));
        Ok::<_, HeapError>(())
    });
    scan.map(|()| found).unwrap()
}

fn by_general_solver(starts: &Starts) -> Vec<(Vec<i64>, Outcome)> {
    let all = starts.unknowns().iter().fold(vec![vec![]], |all, unknown| {
        let extend = |values: &Vec<i64>| {
            Vec::from_iter(
                (unknown.min..=unknown.max.unwrap()).map(|it| [&values[..], &[it]].concat()),
            )
        };
        all.iter().flat_map(extend).collect()
    });
    let position = |values: &Vec<i64>| starts.position(values).unwrap();
    let solution = game::solve(starts.game(), all.iter().map(position), &Control::new()).unwrap();
    let live = all.iter().filter(|values| starts.game().ending(&position(values)) == Ok(None));
    let rated = live.map(|values| (values.clone(), solution.outcome(&position(values)).unwrap()));
    rated.filter(|(_, outcome)| *outcome != Outcome::Loss(0)).collect()
}

proptest! {
    #![proptest_config(crate::seeded(400))]

    #[test]
    fn every_path_equals_the_general_solver(starts in families(), plies in prop::option::of(0..7_u32)) {
        let is_asked = |it: &Outcome| plies.is_none_or(|most| it.plies().is_some_and(|it| it <= most));
        let expected = by_general_solver(&starts).into_iter();
        let expected = Vec::from_iter(expected.map(|(values, it)| (values, Some(it).filter(is_asked))));
        for starts in [starts.trimmed(), starts] {
            let solution = solve(&starts, plies, &Control::new()).unwrap();
            prop_assert_eq!(&scanned(&solution, plies), &expected);
        }
    }

    #[test]
    fn no_win_lies_above_a_derived_bound(
        game in games(false, 30),
        has_ban in prop::bool::weighted(0.2),
        heaps in select(&["S", "5, S"][..]),
        plies in 1..5_u32,
    ) {
        let game = if has_ban { game.with_ban(Ban::Opponent) } else { game };
        let starts = Starts::new(&game, heaps, &"S >= 0".parse().unwrap()).unwrap();
        let winner = if plies % 2 == 1 { Side::First } else { Side::Second };
        let bound = starts.unwon_above(0, winner, plies).unwrap_or(i64::MAX);
        for (values, outcome) in by_general_solver(&starts.up_to(0, 300)) {
            let wins = outcome.plies().is_some_and(|it| it <= plies && it % 2 == plies % 2);
            prop_assert!(!wins || values[0] <= bound, "{values:?} is above {bound}");
        }
    }
}

#[test]
fn the_21_game_is_lost_at_2_6_8_and_10() {
    let starts = family("+1, +3, *2", ">= 21", "S", "1 <= S <= 20");
    let all = scanned(&solve(&starts, None, &Control::new()).unwrap(), None);
    let lost = all.iter().filter(|(_, outcome)| outcome.unwrap().is_loss());
    assert_eq!(Vec::from_iter(lost.map(|(values, _)| values[0])), [2, 6, 8, 10]);
}

#[test]
fn bounds_are_derived_for_the_moves_of_exams() {
    for moves in [
        "-2, -5, /3",
        "-1, (x + 1) / 2",
        "-k for k in 1..5, -x / 3",
        "/2 if x % 2 == 0, -3 if x % 2 == 1",
    ] {
        let bound = family(moves, "<= 19", "S", "S >= 20").unwon_above(0, Side::Second, 4);
        assert!(bound.is_some_and(|bound| bound < 400), "{moves}: {bound:?}");
    }
    assert_eq!(family("-1, %10", "<= 19", "S", "S >= 20").unwon_above(0, Side::First, 1), None);
}

#[test]
fn large_tables_take_four_bytes_a_position() {
    for (starts, positions) in [
        (family("+1, +3, *2", ">= 4000000", "S", "S >= 1"), 4_000_000),
        (family("+1, *2", ">= 2000", "K, S", "K >= 1, S >= 1"), 2_000_000),
    ] {
        let within = |bytes| solve(&starts.trimmed(), None, &Control::new().with_memory(bytes));
        assert!(within(4 * positions + (1 << 16)).unwrap().is_complete());
        assert!(matches!(within(positions), Err(HeapError::Stopped(Stopped::OverBudget { .. }))));
    }
}

#[test]
fn a_game_without_end_is_solved_as_far_as_is_asked() {
    let starts = family("+1, -2", "<= 0", "S", "1 <= S <= 4");
    let solution = solve(&starts, Some(4), &Control::new()).unwrap();
    let outcomes = Vec::from_iter(scanned(&solution, None).into_iter().map(|(_, outcome)| outcome));
    assert_eq!(
        outcomes,
        [Some(Outcome::Loss(2)), Some(Outcome::Win(1)), Some(Outcome::Win(3)), None]
    );
    assert!(!solution.is_complete());
}

#[test]
fn the_table_takes_over_when_a_search_from_few_starts_outgrows_its_room() {
    let starts = family("+1, *2", ">= 600", "5, S", "S == 5");
    let outcome = |plies| {
        let solution = solve(&starts, plies, &Control::new().with_memory(1 << 20)).unwrap();
        solution.outcome(&starts.position(&[5]).unwrap()).unwrap()
    };
    assert_eq!(outcome(Some(600)), outcome(None));
}

#[test]
fn an_open_range_is_refused() {
    let solved = solve(&family("-1", "<= 0", "S", "S >= 1"), None, &Control::new());
    assert_eq!(solved.unwrap_err(), HeapError::TooLarge(Limit::Starts));
}

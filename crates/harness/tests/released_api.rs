//! A program written against release 0.1.0 of the three libraries. It must compile and pass as it
//! stands: add another file for a later release, and leave this one alone.

use std::convert::Infallible;
use std::error::Error;
use std::num::NonZeroU16;

use bestplay_engine::chomp::{self, Bite, Board, Chomp, GrundyValues, Shape};
use bestplay_engine::codes::{
    Code, History, HistoryError, Plan, Rules, Score, Search, SearchOptions, Turn, best_guess,
};
use bestplay_engine::game::{self, Ending, Game, Outcome};
use bestplay_engine::heap::{self, HeapGame, Move, Starts};
use bestplay_engine::{Control, Stopped, tree};
use bestplay_harness::{
    Baseline, Bot, Change, Chart, ErrorKind, Folder, Lang, Results, Settings, Table, Winner,
    measure_chomp, measure_guesser, measure_heaps, play_chomp,
};
use bestplay_strategies::guessers::{
    GuessError, Guesser, Saved, Situation, Strategy, history_seed, play_all, to_graphviz,
};
use bestplay_strategies::players::Player;

type Checked = Result<(), Box<dyn Error>>;

struct Highest;

impl Guesser for Highest {
    fn name(&self) -> String {
        "highest".to_owned()
    }

    fn guess(&self, situation: &Situation<'_>) -> Result<Code, GuessError> {
        situation.candidates().last().copied().ok_or_else(|| GuessError::failed("no candidates"))
    }
}

/// Take one or two matches; whoever takes the last one wins.
struct Matches;

impl Game for Matches {
    type Position = u32;
    type Error = Infallible;

    fn ending(&self, &left: &u32) -> Result<Option<Ending>, Infallible> {
        Ok((left == 0).then_some(Ending::Lost))
    }

    fn moves(&self, &left: &u32, next: &mut Vec<u32>) -> Result<(), Infallible> {
        next.extend([1, 2].into_iter().filter_map(|taken| left.checked_sub(taken)));
        Ok(())
    }
}

#[test]
fn codes_are_scored_and_searched() -> Checked {
    let (rules, control) = (Rules::default(), Control::new());
    let turn: Turn = rules.parse_turn("0123=0b1c")?;
    assert_eq!(turn, Turn::scored(rules.parse_code("0123")?, rules.parse_code("1456")?));
    assert_eq!((turn.feedback.bulls(), turn.feedback.cows(), turn.wins()), (0, 1, false));
    let history = History::replay(rules, &[turn])?;
    let guess = best_guess(&history, Score::Entropy, &control)?;
    assert_eq!(guess.to_string(), "1456");
    assert_eq!(history.part_sizes(guess).iter().map(|(_, size)| size).sum::<usize>(), 1440);
    let wrong = History::replay(rules, &[turn, rules.parse_turn("0123=1b0c")?]);
    assert!(matches!(wrong, Err(HistoryError::Contradiction(it)) if it.index == 1));

    let small: Rules = "mastermind:3x4".parse()?;
    let mut options = SearchOptions::default();
    options.max_guesses = Some(4);
    let plan: Plan = Search::new(small, options, &control)?.plan(&History::new(small), &control)?;
    assert_eq!((plan.total_guesses(), plan.worst()), (206, 4));
    assert!(to_graphviz(&plan).starts_with("digraph"));
    let saved = Saved::parse("best", &Saved::write(&small, &plan))?;
    assert_eq!(play_all(&saved, &saved.rules(), 0, 0, &control)?.total_guesses(), 206);
    Ok(())
}

#[test]
fn built_in_strategies_guess_from_a_seed() -> Checked {
    let (history, control) = (History::new("bulls:3x5".parse()?), Control::new());
    let situation = Situation::new(&history, history_seed(1, 0, history.turns()), &control);
    let guesser: Box<dyn Guesser> = Strategy::Random.guesser();
    assert!(guesser.uses_seed() && situation.candidates().contains(&guesser.guess(&situation)?));
    assert_eq!("smart".parse::<Strategy>()?, Strategy::smart(NonZeroU16::try_from(8)?));
    assert!(Strategy::all().contains(&Strategy::MostParts));
    assert!(Strategy::Optimal.is_practical(&situation.rules()));
    control.cancel();
    assert_eq!(control.check(), Err(Stopped::Cancelled));
    Ok(())
}

#[test]
fn two_player_games_are_solved() -> Checked {
    let control = Control::new().with_memory(64 << 20);
    let solution = game::solve(Matches, [7], &control)?;
    assert_eq!(solution.outcome(&7), Some(Outcome::Win(5)));
    assert_eq!("perfect".parse::<Player>()?.choose(&solution, &7, 0)?, Some(6));

    let bar = Shape::from("7x4".parse::<Board>()?);
    assert_eq!(chomp::winning_bites(&bar, &control)?, [Bite { row: 4, col: 3 }]);
    assert_eq!(GrundyValues::new(bar.clone(), &control)?.of(&"2,1".parse()?), Some(0));
    let chomp = Chomp::new(bar)?;
    let start = chomp.start();
    assert_eq!(chomp.solve(&control)?.winning_moves(&start)?.len(), 1);

    let heaps = HeapGame::new(Move::parse_list("+1, +3, *2")?, "sum >= 21".parse()?)?;
    let starts = Starts::new(&heaps, "S", &"1 <= S <= 20".parse()?)?;
    let ten = starts.position(&[10])?;
    assert_eq!(heap::solve(&starts, None, &control)?.outcome(&ten), Some(Outcome::Loss(2)));
    let rows = measure_heaps("21", &heaps, &[ten], &Settings::default(), &control)?;
    assert_eq!(rows.heaps[0].winner, Winner::Second);
    Ok(())
}

#[test]
fn a_payoff_tree_is_built_and_solved() -> Checked {
    let mut builder = tree::Builder::new(["Entrant", "Incumbent"])?;
    builder.decision("", 0, ["stay out", "enter"])?;
    builder.leaf("", &[0.into(), 2.into()])?;
    builder.leaf("", &["1/2".parse()?, 1.into()])?;
    let tree = builder.finish()?;
    let solution = tree::solve(&tree, &Control::new())?;
    let path: Vec<_> = solution.equilibrium().path().map(|node| node.action()).collect();
    assert_eq!((solution.count().to_string(), path), ("1".to_owned(), vec!["enter"]));
    Ok(())
}

#[test]
fn a_guesser_is_measured_stored_drawn_and_gated() -> Checked {
    let (rules, control) = ("mastermind:3x4".parse::<Rules>()?, Control::new());
    let mut settings = Settings::default();
    (settings.repeats, settings.seed, settings.per_secret) = (2, 3, true);
    let mut results = measure_guesser(&Highest, &rules, &settings, &control)?;
    let mut baseline = Baseline::default();
    baseline.record(results.codes[0].clone());
    results.merge(measure_guesser(&*Strategy::Minimax.guesser(), &rules, &settings, &control)?);
    results.merge(measure_chomp("3x3".parse()?, &control)?);
    results.merge(play_chomp("2x2".parse()?, &settings, &control)?.results);
    assert_eq!(results.ranking("mastermind:3x4")[0].row.total_guesses, 216);
    assert_eq!((results.secrets.len(), results.chomp.len()), (128, 9));
    assert!(results.timings.iter().any(|row| row.seconds > 0.0));

    let chart = Chart::distribution(&results, "mastermind:3x4", Lang::Ru).ok_or("no chart")?;
    assert!(chart.svg().contains("</svg>") && chart.png().starts_with(b"\x89PNG"));
    let scratch = tempfile::tempdir()?;
    let folder = Folder::lock(scratch.path())?;
    folder.write(&results)?;
    assert_eq!(folder.read()?.to_csv(Table::Codes), results.to_csv(Table::Codes));
    let refused = Results::default().read_csv(Table::Codes, "game\n1\n");
    assert_eq!(refused.map_err(|error| error.kind()), Err(ErrorKind::BadInput));

    baseline.write(scratch.path().join("baseline.csv"))?;
    let stored = Baseline::read(scratch.path().join("baseline.csv"))?;
    assert_eq!(stored.check(&Highest, 0.0, &control)?[0].change, Change::Same);
    let bot = Bot::new("mine", "python3 bot.py")?.deterministic(true);
    assert_eq!(bot.time_limit(Bot::DEFAULT_TIME_LIMIT).name(), "bot:mine");
    Ok(())
}

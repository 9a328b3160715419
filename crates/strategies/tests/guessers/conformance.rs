//! What every guesser must do.

use bestplay_engine::codes::{Code, History, PlanError, Rules, Turn};
use bestplay_engine::{Control, Stopped};
use bestplay_strategies::guessers::*;

const GAMES: [&str; 4] =
    ["bulls:3x6", "bulls:3x5:no-leading-zero", "mastermind:4x3", "mastermind:1x4"];

fn play_one(guesser: &dyn Guesser, rules: Rules, secret: Code, mut turns: Vec<Turn>) -> Vec<Turn> {
    while !turns.last().is_some_and(|turn| turn.wins()) {
        assert!(turns.len() < 20, "{} never finds {secret}", guesser.name());
        let history = History::replay(rules, &turns).unwrap();
        let seed = history_seed(7, 3, &turns);
        let guess = guesser.guess(&Situation::new(&history, seed, &Control::new())).unwrap();
        turns.push(Turn::scored(guess, secret));
    }
    turns
}

#[test]
fn the_tree_walk_equals_playing_each_secret_alone() {
    for strategy in Strategy::all() {
        // One guesser serves all the games, and a fresh one each secret: caches change nothing.
        let walker = strategy.guesser();
        for rules in GAMES.map(|game| game.parse::<Rules>().unwrap()) {
            let control = Control::new();
            let plan = play_all(&*walker, &rules, 7, 3, &control).unwrap();
            assert_eq!(control.progress().done, rules.secrets() as u64);
            for secret in rules.codes() {
                let alone = play_one(&*strategy.guesser(), rules, secret, Vec::new());
                assert_eq!(plan.play(secret), alone, "{strategy} on {rules}");
            }
        }
    }
}

#[test]
fn every_strategy_takes_over_a_game_played_badly() {
    let rules = Rules::default();
    let [guess, secret] = ["9876", "8301"].map(|code| rules.parse_code(code).unwrap());
    for strategy in Strategy::all() {
        let turns =
            play_one(&*strategy.guesser(), rules, secret, vec![Turn::scored(guess, secret); 2]);
        assert_eq!(turns.last().unwrap().guess, secret);
    }
}

#[test]
fn a_strategy_says_truly_whether_it_uses_the_seed() {
    let rules = "bulls:3x6".parse().unwrap();
    for guesser in Strategy::all().into_iter().map(Strategy::guesser) {
        let play =
            |seed, repeat| play_all(&*guesser, &rules, seed, repeat, &Control::new()).unwrap();
        assert_eq!(play(1, 0) != play(2, 0), guesser.uses_seed());
        assert_eq!(play(1, 0) != play(1, 1), guesser.uses_seed());
    }
}

/// Stored baselines depend on these values. A separate implementation of PCG32 gave them.
#[test]
fn the_seed_of_a_history_never_changes() {
    let turn = Rules::default().parse_turn("1208=1b2c").unwrap();
    assert_eq!([history_seed(7, 3, &[]), history_seed(7, 3, &[turn])], [1321554564, 2214016991]);
}

#[test]
fn names_read_back() {
    for strategy in Strategy::all() {
        assert_eq!(strategy.guesser().name().parse(), Ok(strategy));
    }
    assert_eq!(" Smart".parse::<Strategy>().unwrap().to_string(), "smart:width=8");
    assert_eq!("smart:width=0".parse::<Strategy>(), Err(StrategyError::Width));
    assert_eq!("best".parse::<Strategy>(), Err(StrategyError::Unknown));
}

#[test]
fn cancelling_stops_every_strategy() {
    let control = Control::new();
    control.cancel();
    for strategy in Strategy::all() {
        let result = play_all(&*strategy.guesser(), &Rules::default(), 0, 0, &control);
        assert!(matches!(result, Err(GuessError::Stopped(Stopped::Cancelled))), "{strategy}");
    }
}

struct Stubborn(Code);

impl Guesser for Stubborn {
    fn name(&self) -> String {
        "stubborn".into()
    }

    fn guess(&self, _: &Situation<'_>) -> Result<Code, GuessError> {
        Ok(self.0)
    }
}

#[test]
fn a_broken_guesser_is_stopped() {
    let play = |code| {
        let guesser = Stubborn(Rules::mastermind(4, 10).unwrap().parse_code(code).unwrap());
        play_all(&guesser, &Rules::default(), 0, 0, &Control::new())
    };
    assert!(matches!(play("0123"), Err(GuessError::Plan(PlanError::NeverFound { .. }))));
    assert!(matches!(play("0113"), Err(GuessError::Plan(PlanError::IllegalGuess { .. }))));
}

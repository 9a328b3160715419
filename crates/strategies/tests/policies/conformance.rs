//! What every policy must do, on every kind of game.

use bestplay_engine::guessing::{Game, Guess, Position, Step, TreeError};
use bestplay_engine::{Control, Stopped};
use bestplay_strategies::guessers::Strategy;
use bestplay_strategies::policies::*;

use crate::{game, tree};

const GAMES: [&str; 6] = [
    "wordle:mine",
    "wordle:mine:hard",
    "bulls:mine",
    "mastermind:3x3:bulls-only",
    "bulls:3x4:from-1",
    "bulls:2x5:no-leading-zero",
];

fn play_one(policy: &dyn Policy, game: &Game, secret: Guess) -> Vec<Step> {
    let control = Control::new();
    let mut position = Position::start(game, &control).unwrap();
    while !position.is_won() {
        assert!(position.steps().len() < 20, "{} is lost in {position:?}", policy.name());
        let question = Question::new(&position, position_seed(7, 3, &position), &control);
        let step = game.step(policy.guess(&question).unwrap(), secret);
        position = position.follow(&[step]).unwrap();
    }
    position.steps().to_vec()
}

#[test]
fn the_tree_walk_equals_playing_each_secret_alone() {
    for recipe in Recipe::all() {
        // One policy serves all the games, and a fresh one each secret: caches change nothing.
        let walker = recipe.policy();
        for game in GAMES.map(game) {
            let tree = play_tree(&*walker, &game, 7, 3, &Control::new()).unwrap();
            for secret in game.secrets() {
                let alone = play_one(&*recipe.policy(), &game, secret);
                assert_eq!(tree.play(&game, secret), alone, "{recipe} on {game}");
            }
        }
    }
}

#[test]
fn a_consistent_strategy_guesses_only_candidates_and_none_beats_the_optimum() {
    for game in GAMES.map(game) {
        let optimum = tree(&game, "optimal").total_guesses();
        for recipe in Recipe::all() {
            assert!(tree(&game, &recipe.to_string()).total_guesses() >= optimum);
            let mut pending = vec![tree(&game, &format!("{recipe}:consistent"))];
            while let Some(tree) = pending.pop() {
                assert!(tree.may_win(), "{recipe} on {game}");
                pending.extend(tree.branches().map(|(_, next)| next.clone()));
            }
        }
    }
}

#[test]
fn the_table_says_truly_which_strategies_use_the_seed_and_each_can_be_cancelled() {
    let (game, cancelled) = (game("wordle:mine"), Control::new());
    cancelled.cancel();
    for recipe in Recipe::all() {
        let play = |seed, control| play_tree(&*recipe.policy(), &game, seed, 0, control);
        let control = Control::new();
        let differ = play(1, &control).unwrap() != play(2, &control).unwrap();
        assert_eq!(differ, recipe.built_in().uses_seed);
        assert!(matches!(play(1, &cancelled), Err(GuessError::Stopped(Stopped::Cancelled))));
    }
}

#[test]
fn counting_from_one_changes_no_guess() {
    for name in Recipe::all().iter().map(Recipe::to_string) {
        assert_eq!(tree(&game("bulls:3x5:from-1"), &name), tree(&game("bulls:3x5"), &name));
    }
}

#[test]
fn a_guesser_plays_the_games_that_it_knows() {
    let policy = AsPolicy(Strategy::Random.guesser());
    let play = |name| play_tree(&policy, &game(name), 0, 0, &Control::new());
    assert_eq!(play("bulls:3x5").unwrap(), tree(&game("bulls:3x5"), "random"));
    assert!(play("wordle:mine").unwrap_err().to_string().contains("cannot play wordle:mine"));
}

struct Stubborn;

impl Policy for Stubborn {
    fn name(&self) -> String {
        "stubborn".into()
    }

    fn guess(&self, question: &Question<'_>) -> Result<Guess, GuessError> {
        let word = if question.position.steps().is_empty() { "lake" } else { "whit" };
        question.position.game().parse_guess(word).map_err(GuessError::failed)
    }
}

#[test]
fn a_broken_policy_is_stopped() {
    let play = |name| play_tree(&Stubborn, &game(name), 0, 0, &Control::new());
    assert!(matches!(play("wordle:mine"), Err(GuessError::Tree(TreeError::NeverFound { .. }))));
    let (hard, control) = (game("wordle:mine:hard"), Control::new());
    let start = Position::replay(&hard, &[hard.parse_step("lake=bggg").unwrap()], &control);
    let error = play_from(&Stubborn, &start.unwrap(), None, 0, 0, &control).unwrap_err();
    assert_eq!(
        error.to_string(),
        "the guess whit is not legal: in hard mode, letter 2 must stay a"
    );
}

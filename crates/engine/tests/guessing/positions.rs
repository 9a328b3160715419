//! Replaying turns: hard mode, repairs and the memory budget.

use bestplay_engine::guessing::{Position, PositionError, Score, WordList};
use bestplay_engine::{Control, Stopped};

use crate::{game, replay, scattered, start};

#[test]
fn hard_mode_names_the_letter_that_a_guess_drops() {
    let game = game("wordle:w:hard", &WordList::new("w", ["tea"], ["tan", "sat", "top"]).unwrap());
    let error = |text| replay(&game, text).unwrap_err().to_string();
    assert_eq!(error("tan=gyb sat=byy"), "turn 2: in hard mode, letter 1 must stay t");
    assert!(error("tan=gyb top=gbb").ends_with("must hold at least 1 of the letter a"));
}

#[test]
fn after_any_single_wrong_answer_the_true_correction_is_listed() {
    let mut conflicts = 0;
    for name in ["wordle:w", "bulls:w", "mastermind:3x3:bulls-only"] {
        let game = game(name, &scattered(3, 4, 25, 5));
        for secret in game.secrets() {
            let guesses = game.guesses().step_by(6).chain([secret]).rev();
            let truth: Vec<_> = guesses.map(|guess| game.step(guess, secret)).collect();
            for (index, lie) in
                (0..truth.len()).flat_map(|i| game.answers().into_iter().map(move |it| (i, it)))
            {
                let mut steps = truth.clone();
                steps[index].answer = lie;
                if let Err(PositionError::Conflict(conflict)) = start(&game).follow(&steps) {
                    let mut corrections =
                        conflict.corrections.iter().map(|it| (it.index, it.answer));
                    assert!(corrections.any(|it| it == (index, truth[index].answer)));
                    conflicts += 1;
                }
            }
        }
    }
    assert!(conflicts > 1000);
}

#[test]
fn a_large_game_is_refused_under_a_small_budget() {
    let game = "mastermind:6x10".parse().unwrap();
    let budget = |mib: u64| Control::new().with_memory(mib << 20);
    assert!(matches!(Position::start(&game, &budget(8)), Err(Stopped::OverBudget { .. })));
    let guess = start(&game).best_guess(Score::Entropy, false, &budget(32));
    assert!(matches!(guess, Err(Stopped::OverBudget { .. })));
}

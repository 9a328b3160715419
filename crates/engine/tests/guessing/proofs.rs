//! A proof in jobs, against the search in one piece.

use bestplay_engine::Control;
use bestplay_engine::guessing::*;

use crate::{game, replay, sample_positions, scattered, start};

fn solver(game: &Game, max_guesses: Option<usize>) -> Solver {
    let mut options = SearchOptions::default();
    options.max_guesses = max_guesses;
    Solver::new(game, options, &Control::new()).unwrap()
}

#[test]
fn jobs_in_any_order_give_the_searchs_own_tree_within_true_bounds() {
    let control = Control::new();
    let names =
        ["mastermind:3x5", "bulls:4x6", "bulls:3x6:no-leading-zero", "wordle:w", "wordle:w:hard"];
    for game in names.map(|name| game(name, &scattered(3, 12, 90, 30))) {
        for (position, cap) in sample_positions(&game, 2)
            .iter()
            .flat_map(|it| [None, Some(2), Some(4), Some(5)].map(|cap| (it, cap)))
        {
            for first in [None, position.guesses().last().copied()] {
                let (alone, worker) = (solver(&game, cap), solver(&game, cap));
                let expected = match first {
                    Some(guess) => alone.tree_after(position, guess, &control).ok(),
                    None => alone.tree(position, &control).ok(),
                };
                let total = expected.as_ref().map(Tree::total_guesses);
                let mut proof = Proof::new(&worker, position, first, &control).unwrap();
                for round in 0.. {
                    let Standing { lower, best, done, jobs, .. } = proof.standing();
                    assert_eq!(best, proof.tree().map(|tree| tree.total_guesses()));
                    let [lower, total, best] =
                        [lower, total, best].map(|it| it.unwrap_or(u64::MAX));
                    assert!(lower <= total && total <= best, "{position:?} {cap:?} {first:?}");
                    if jobs.is_empty() {
                        assert_eq!((lower, best, done), (total, total, 1.0));
                        break;
                    }
                    for job in jobs.iter().rev().skip(round * 7 % jobs.len()).step_by(3) {
                        let finding = worker.work(&job.to_string().parse().unwrap(), &control);
                        let line = finding.unwrap().to_string();
                        proof.record(&line.parse().unwrap(), &control).unwrap();
                    }
                }
                assert_eq!(proof.tree(), expected, "{position:?} {cap:?} {first:?}");
            }
        }
    }
}

fn journal(proof: &mut Proof<'_>) -> Vec<String> {
    let mut lines = Vec::new();
    let keep = |finding: &Finding| {
        lines.push(finding.to_string());
        Ok::<_, ProofError>(())
    };
    proof.run(&Control::new(), keep, |_| {}).unwrap();
    lines
}

#[test]
fn a_resumed_proof_repeats_no_job_and_ends_with_the_same_tree() {
    let (game, control) = ("mastermind:4x5".parse().unwrap(), Control::new());
    let whole = solver(&game, None);
    let lines = journal(&mut Proof::new(&whole, &start(&game), None, &control).unwrap());
    for kept in [1, lines.len() / 3, lines.len() - 1, lines.len()] {
        let fresh = solver(&game, None);
        let mut proof = Proof::new(&fresh, &start(&game), None, &control).unwrap();
        for line in &lines[..kept] {
            proof.record(&line.parse().unwrap(), &control).unwrap();
        }
        assert!(journal(&mut proof).iter().all(|line| !lines[..kept].contains(line)));
        assert_eq!(proof.tree(), whole.tree(&start(&game), &control).ok());
    }
}

#[test]
fn a_line_that_is_cut_short_or_of_another_position_is_refused() {
    let (game, control) = ("mastermind:3x4".parse().unwrap(), Control::new());
    let solver = solver(&game, None);
    let begin =
        |turns| Proof::new(&solver, &replay(&game, turns).unwrap(), None, &control).unwrap();
    let (lines, mut proof) = (journal(&mut begin("")), begin(""));
    for line in &lines {
        for end in 0..line.len() {
            let recorded = line[..end].parse().and_then(|it| proof.record(&it, &control));
            assert!(recorded.is_err(), "{}", &line[..end]);
        }
        let finding = line.parse().unwrap();
        assert_eq!(begin("333=1b0c").record(&finding, &control), Err(ProofError::Foreign));
        proof.record(&finding, &control).unwrap();
    }
    assert!(lines.len() > 10 && proof.standing().jobs.is_empty());
}

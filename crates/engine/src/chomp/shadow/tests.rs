//! The fast solver against slower ones, on every position.

use std::collections::HashSet;

use super::{Plan, solve};
use crate::chomp::ranking::Ranking;
use crate::chomp::{Board, Chomp, Shape, sieve};
use crate::{Control, VectorPath, game};

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn losses_by_sieve(within: Board) -> HashSet<Shape> {
    let mut losses = HashSet::new();
    let ranking = Ranking::new(Shape::from(within).rows()).unwrap();
    sieve::for_each_loss(&ranking, &Control::new(), |loss| {
        losses.insert(Shape::from_sorted(loss.to_vec()));
    })
    .unwrap();
    losses
}

fn losses_by_general_solver(within: Board) -> HashSet<Shape> {
    let game = Chomp::new(within).unwrap();
    let solution = game::solve(&game, [game.start()], &Control::new()).unwrap();
    let ranking = Ranking::new(Shape::from(within).rows()).unwrap();
    let shapes = (1..ranking.len()).map(|rank| Shape::from_sorted(ranking.shape(rank)));
    shapes.filter(|it| solution.outcome(&game.position(it).unwrap()).unwrap().is_loss()).collect()
}

/// Checks every vector path, and every cut into tasks of up to `deepest` leading rows.
fn assert_losses(within: Board, deepest: u32, expected: &HashSet<Shape>) {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
    for depth in 1..=deepest.min(within.rows) {
        for path in VectorPath::available() {
            let mut found = Vec::new();
            let solved = pool.install(|| {
                let plan = Plan::with_depth(within, depth).unwrap();
                solve(&plan, path, &|_| true, &Control::new(), |width, tally| {
                    assert!(tally.wanted.iter().all(|loss| loss.bounds().cols == width));
                    for (height, &count) in tally.by_height.iter().enumerate() {
                        let listed = tally.wanted.iter().filter(|it| it.rows().len() == height);
                        assert_eq!(listed.count() as u64, count);
                    }
                    found.extend(tally.wanted);
                })
            });
            assert_eq!(solved, Ok(()));
            let same = found.len() == expected.len() && HashSet::from_iter(found) == *expected;
            assert!(same, "{within}, {depth} leading rows, {path}");
        }
    }
}

#[test]
fn the_worked_example_has_the_losses_that_it_shows() {
    let losses = ["1", "2,1", "2,2,1", "3,1,1", "3,2"].map(|rows| rows.parse().unwrap());
    assert_losses(board("3x3"), 2, &losses.into());
}

#[test]
fn equals_the_general_solver_on_every_box_up_to_8x8() {
    for within in board("8x8").boards_within() {
        assert_losses(within, 4, &losses_by_general_solver(within));
    }
}

/// A small block has up to 43 columns of two rows, 16 of three and 9 of four; a word is 64 bits
/// and a line 512.
#[test]
fn equals_the_general_solver_on_thin_boxes_across_boundaries() {
    for within in ["1x1100", "2x530", "3x130", "4x46", "5x18"].map(board) {
        assert_losses(within, 2, &losses_by_general_solver(within));
    }
}

#[test]
fn equals_the_plain_sieve_where_blocks_nest_deeply() {
    for within in ["4x130", "5x50", "7x20", "12x12", "18x7"].map(board) {
        assert_losses(within, 3, &losses_by_sieve(within));
    }
}

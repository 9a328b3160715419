//! Each player's moves, against a plain search of its depth that never sees the solution.

use std::collections::HashSet;

use bestplay_engine::Control;
use bestplay_engine::chomp::{Board, Chomp};
use bestplay_engine::game::{Game, Outcome, solve};
use bestplay_engine::heap::{HeapGame, Move, Position, Starts};
use bestplay_strategies::players::Player;

fn moves<G: Game>(game: &G, position: &G::Position) -> Vec<G::Position> {
    let mut moves = Vec::new();
    if game.ending(position).unwrap().is_none() {
        game.moves(position, &mut moves).unwrap();
    }
    moves
}

/// What a search of `depth` plies proves; `Draw` if nothing.
fn search<G: Game>(game: &G, position: &G::Position, depth: u32) -> Outcome {
    let best =
        || moves(game, position).iter().map(|next| search(game, next, depth - 1).before()).max();
    match game.ending(position).unwrap() {
        Some(ending) => ending.into(),
        None if depth == 0 => Outcome::Draw,
        None => best().unwrap(),
    }
}

/// The moves that a player makes under many seeds.
fn choices<G: Game>(player: Player, game: &G, position: &G::Position) -> HashSet<G::Position> {
    let solution = solve(game, [position.clone()], &Control::new()).unwrap();
    (0..200).filter_map(|seed| player.choose(&solution, position, seed).unwrap()).collect()
}

fn conforms<G: Game>(game: &G, positions: &[G::Position]) {
    for (player, depth) in
        [(Player::Random, 0), (Player::Greedy, 1), (Player::Lookahead, 3), (Player::Perfect, 99)]
    {
        for position in positions {
            let worth =
                |next: &G::Position| (depth > 0).then(|| search(game, next, depth - 1).before());
            let options = moves(game, position);
            let best = options.iter().map(worth).max();
            let expected: HashSet<_> =
                options.into_iter().filter(|next| Some(worth(next)) == best).collect();
            assert_eq!(choices(player, game, position), expected, "{player} at {position:?}");
        }
    }
}

fn heap_game() -> HeapGame {
    HeapGame::new(Move::parse_list("+1, +3, *2").unwrap(), "sum >= 21".parse().unwrap()).unwrap()
}

fn heap(game: &HeapGame, size: i64) -> Position {
    Starts::new(game, "S", &"S >= 1".parse().unwrap()).unwrap().position(&[size]).unwrap()
}

#[test]
fn players_make_all_the_best_moves_of_their_search_and_no_others() {
    let game = heap_game();
    conforms(&game, &(1..=21).map(|size| heap(&game, size)).collect::<Vec<_>>());
    let chomp = Chomp::new(Board::new(3, 3).unwrap()).unwrap();
    conforms(&chomp, &[moves(&chomp, &chomp.start()), vec![chomp.start()]].concat());
}

#[test]
fn a_player_that_is_lost_does_not_bust_while_it_can_play_on() {
    let game = heap_game().with_bust("sum > 22".parse().unwrap()).unwrap();
    // From 17 the moves are to 18 and 20, after which the opponent wins, and to a bust at 34.
    let options = |player| choices(player, &game, &heap(&game, 17));
    assert_eq!(options(Player::Perfect), [18, 20].map(|size| heap(&game, size)).into());
    assert_eq!(options(Player::Greedy).len(), 3);
}

#[test]
fn names_are_read_back() {
    for &player in Player::all() {
        assert_eq!(player.to_string().to_uppercase().parse(), Ok(player));
    }
    assert!("best".parse::<Player>().is_err());
}

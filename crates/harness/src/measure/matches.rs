//! Matches between every ordered pair of players, for any solved two-player game.

use std::collections::HashSet;

use bestplay_engine::Control;
use bestplay_engine::game::{Ending, Game, Solution};
use bestplay_strategies::mix_seed;
use bestplay_strategies::players::Player;
use rayon::prelude::*;

use super::Settings;
use crate::{Error, MatchRow, Winner};

/// Plays from each named start. The control advances by one for each start.
pub(super) fn play_matches<G: Game>(
    game: &str,
    solution: &Solution<G>,
    starts: &[(String, G::Position)],
    settings: &Settings,
    control: &Control,
) -> Result<Vec<MatchRow>, Error> {
    let from_start = |(name, start): &(String, G::Position)| {
        let mut rows = Vec::new();
        for players in pairs() {
            let [first, second] = players.map(|player| player.to_string());
            // The seed depends on this row alone, and not on what else the run measures.
            let text = [name, &*first, &*second].join(" ");
            let seed = text.bytes().fold(settings.seed, |seed, byte| mix_seed(seed, byte.into()));
            let (mut first_wins, mut second_wins, mut draws) = (0, 0, 0);
            for repeat in 0..settings.repeats {
                control.check()?;
                match play(solution, start, players, mix_seed(seed, repeat))
                    .map_err(Error::bad_input)?
                {
                    Winner::First => first_wins += 1,
                    Winner::Second => second_wins += 1,
                    Winner::Draw => draws += 1,
                }
            }
            let (game, start, games) = (game.to_owned(), name.clone(), settings.repeats);
            rows.push(MatchRow {
                game,
                start,
                first,
                second,
                games,
                first_wins,
                second_wins,
                draws,
            });
        }
        control.advance(1);
        Ok(rows)
    };
    let rows: Result<Vec<_>, Error> = starts.par_iter().with_max_len(1).map(from_start).collect();
    Ok(rows?.into_iter().flatten().collect())
}

fn pairs() -> impl Iterator<Item = [Player; 2]> {
    Player::all().iter().flat_map(|&first| Player::all().iter().map(move |&second| [first, second]))
}

/// One game. It is drawn when a position comes up again with the same player to move.
fn play<G: Game>(
    solution: &Solution<G>,
    start: &G::Position,
    players: [Player; 2],
    mut seed: u32,
) -> Result<Winner, G::Error> {
    const SEATS: [Winner; 2] = [Winner::First, Winner::Second];
    let mut seen = HashSet::new();
    let (mut position, mut mover) = (start.clone(), 0);
    while seen.insert((position.clone(), mover)) {
        seed = mix_seed(seed, 0);
        let Some(next) = players[mover].choose(solution, &position, seed)? else {
            let has_won = solution.game().ending(&position)? == Some(Ending::Won);
            return Ok(SEATS[if has_won { mover } else { 1 - mover }]);
        };
        (position, mover) = (next, 1 - mover);
    }
    Ok(Winner::Draw)
}

//! What the kernels tell the search, against answers counted one by one, on every vector path.

use std::collections::{BTreeMap, BTreeSet};

use super::search::Scratch;
use super::{Digits, Split};
use crate::guessing::kernels::{Among, Kernels, Measure, PartOf, Parts, scramble};
use crate::guessing::{Game, Guess, Position};
use crate::{Control, VectorPath};

const GAMES: [&str; 8] = [
    "mastermind:3x7",
    "mastermind:4x6",
    "mastermind:5x4:no-leading-zero",
    "mastermind:6x3",
    "mastermind:8x2",
    "bulls:4x8:no-leading-zero",
    "bulls:5x7",
    "bulls:6x6",
];

/// The sets of some games played at random: from thousands of candidates, with much symmetry, down
/// to three.
pub(super) fn sets(game: &Game, plays: u64) -> Vec<Vec<u32>> {
    let mut sets = vec![Position::whole(game).members()];
    for play in 0..plays {
        let random = |draw| Guess((scramble(play << 8 | draw) % game.guess_count() as u64) as u32);
        let mut position = Position::whole(game);
        for turn in 2..8 {
            position = position.follow(&[game.step(random(turn), random(1))]).unwrap();
            sets.push(position.members());
        }
    }
    sets.retain(|set| (3..8000).contains(&set.len()));
    sets.dedup();
    sets
}

fn sizes(game: &Game, guess: u32, members: &[u32]) -> Vec<u32> {
    let mut sizes = BTreeMap::new();
    for &member in members {
        *sizes.entry(game.answer(Guess(guess), Guess(member))).or_insert(0) += 1;
    }
    sizes.into_values().collect()
}

fn most_parts(game: &Game, guesses: impl Iterator<Item = u32>, members: &[u32]) -> u32 {
    guesses.map(|guess| sizes(game, guess, members).len() as u32).max().unwrap()
}

fn kernels_on_every_path(game: &Game) -> Vec<Digits> {
    let on_path = |path| Digits::on_path(game, 1 << 30, path).0;
    VectorPath::available().into_iter().map(on_path).collect()
}

#[test]
fn no_bound_on_the_parts_of_a_part_is_below_the_truth() {
    let (control, mut tight_ceilings, mut separated) = (Control::new(), 0, 0);
    for game in GAMES.map(|name| name.parse::<Game>().unwrap()) {
        let (paths, guesses) = (kernels_on_every_path(&game), game.guess_count() as u32);
        for members in sets(&game, 3) {
            let guess = (scramble(members.len() as u64) % u64::from(guesses)) as u32;
            let mut split = Split::default();
            paths[0].split(&paths[0].set(members.clone()), guess, &mut split);
            let mut on_paths: Vec<_> =
                paths.iter().map(|it| (it, it.set(members.clone()), Scratch::default())).collect();
            for (part, &size) in split.sizes().iter().enumerate().filter(|it| *it.1 >= 3) {
                let own: Vec<_> = split.lanes(part).map(|lane| members[lane]).collect();
                let by_any = most_parts(&game, 0..guesses, &own);
                let by_member = most_parts(&game, own.iter().copied(), &own);
                for (kernels, set, scratch) in &mut on_paths {
                    let of = || PartOf { set, split: &split, part, at_most: size };
                    let whole = kernels.most_parts(&kernels.set(own.clone()), Among::All, &control);
                    assert_eq!(whole, Ok(by_any), "{game} {own:?}");

                    let widest = kernels.widest(of(), Among::All, scratch, &control).unwrap();
                    assert_eq!(widest.by_member, widest.parts == by_member, "{game} {own:?}");
                    let is_one_over = by_any == by_member && widest.parts == by_any + 1;
                    assert!(widest.parts == by_any || is_one_over && widest.parts < size);

                    let ceiling = kernels.ceiling(of(), scratch);
                    assert!(ceiling >= by_any, "{game} {own:?}");
                    tight_ceilings += usize::from(ceiling == by_any && ceiling < size);

                    if size < Digits::GLANCES_BELOW {
                        let separates = kernels.member_separates(of(), scratch, &control);
                        assert_eq!(separates, Ok(by_member == size), "{game} {own:?}");
                        separated += usize::from(by_member == size);
                    }
                }
            }
        }
    }
    assert!(tight_ceilings > 20 && separated > 20, "{tight_ceilings} {separated}");
}

#[test]
fn a_scan_leaves_out_only_images_and_never_overstates_an_excess() {
    let (control, mut thinned, mut understated) = (Control::new(), 0, 0);
    for game in GAMES.map(|name| name.parse::<Game>().unwrap()) {
        let paths = kernels_on_every_path(&game);
        for members in sets(&game, 2) {
            let threshold = 2 + members.len() as u32 / 12;
            let all_sizes: Vec<_> =
                (0..game.guess_count() as u32).map(|it| sizes(&game, it, &members)).collect();
            let excess = |guess: usize| {
                let of_part = |size: &u32| size - 1 + size.saturating_sub(threshold);
                let miss = !members.contains(&(guess as u32));
                u64::from(all_sizes[guess].iter().map(of_part).sum::<u32>() + u32::from(miss))
            };
            let kinds = |visits: &[(usize, u64)]| -> BTreeSet<_> {
                visits.iter().map(|&(guess, _)| (excess(guess), &all_sizes[guess])).collect()
            };
            for kernels in &paths {
                let set = kernels.set(members.clone());
                let scan = |measure| {
                    let mut visits = Vec::new();
                    let visit = &mut |guess, value| {
                        visits.push((guess, value));
                        u64::MAX
                    };
                    kernels.scan(&set, Among::All, measure, u64::MAX, &control, visit).unwrap();
                    visits
                };
                let thresholds = [threshold];
                let exact: Vec<_> = (0..all_sizes.len()).map(|it| (it, excess(it))).collect();
                assert_eq!(scan(Measure::Excess(&thresholds)), exact, "{game} {members:?}");
                // A table without twins is built only for a pattern that recurs.
                let [.., visits] = [(); 4].map(|()| scan(Measure::ExcessEstimate(&thresholds)));
                assert!(visits.iter().all(|&(guess, value)| value <= exact[guess].1), "{game}");
                assert_eq!(kinds(&visits), kinds(&exact), "{game} {members:?}");
                understated += usize::from(visits.iter().any(|it| it.1 < exact[it.0].1));
                thinned += usize::from(visits.len() < all_sizes.len());
            }
        }
    }
    assert!(thinned > 20 && understated > 0, "{thinned} {understated}");
}

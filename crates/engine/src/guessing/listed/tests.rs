//! The table on every vector path, against the rule itself.

use super::*;
use crate::guessing::hard::Allowed;
use crate::guessing::kernels::scramble;
use crate::guessing::{Guess, WordList};

/// More guesses than one block holds. Those of seven letters have more answers than a cell can
/// tell apart, and those of five more than the kernel counts exactly.
fn game(length: u64, secrets: usize) -> Game {
    let letter = |seed| char::from(b'a' + (scramble(seed) % 9) as u8);
    let words = (0..2200).map(|word| (0..length).map(|place| letter(8 * word + place)).collect());
    let words: Vec<String> = words.collect();
    Game::parse("wordle:w:hard", &[WordList::new("w", &words[..secrets], &words).unwrap()]).unwrap()
}

fn sifted(kernels: &Listed, set: &Batch, among: Among<'_>, least: u32) -> Vec<(u32, u32)> {
    let mut found = Vec::new();
    let visit = |guess, parts| {
        found.push((guess, parts));
        least
    };
    kernels.sift(set, among, least, &mut Tally::default(), &Control::new(), visit).unwrap();
    found.sort_unstable();
    found
}

#[test]
fn the_table_finds_the_same_guesses_as_the_rule() {
    let control = Control::new();
    for (game, most_answers) in
        [(game(4, 300), 30..128), (game(5, 1500), 129..256), (game(7, 900), 257..900)]
    {
        let plain = Listed::new(&game, 0).0;
        let some = (game.secrets().into_iter())
            .map(|secret| game.allowed_after(Allowed::all(&game), game.step(Guess(99), secret)))
            .find(|allowed| (400..1500).contains(&allowed.len()))
            .unwrap();
        for path in VectorPath::available() {
            let table = Table::new(&game, &control).unwrap();
            assert!(most_answers.contains(&table.lanes[0].1), "{}", table.lanes[0].1);
            let (dispatch, table) = (Dispatch::new(path, 0), table.into());
            let fast = Listed { dispatch, table, ..Listed::new(&game, 0).0 };
            for size in [3, 9, 24, 25, 70, 290, usize::MAX] {
                let members = game.secrets().into_iter().take(size).map(|secret| secret.0);
                let set = plain.set(members.collect());
                for among in [Among::All, Among::Members, Among::Allowed(&some)] {
                    let summary = |kernels: &Listed| {
                        let widest = kernels.widest_of(
                            &set,
                            among,
                            set.len(),
                            &mut Tally::default(),
                            &control,
                        );
                        let parts = widest.unwrap().parts;
                        let lists =
                            [1, parts * 3 / 4, parts].map(|it| sifted(kernels, &set, among, it));
                        (widest, kernels.favourite(&set, among, &control), lists)
                    };
                    assert!(summary(&fast) == summary(&plain), "{path}, {game:?}, {size}");
                }
            }
        }
    }
}

//! The heap solvers on every position of a game. `scripts/compare_heap.py` times the first two
//! games beside the students' Python template.

use bestplay_engine::heap::{Ban, HeapGame, Move, Starts, solve};
use bestplay_engine::{Control, game};
use criterion::{Criterion, Throughput};

fn rules(moves: &str, end: &str) -> HeapGame {
    HeapGame::new(Move::parse_list(moves).unwrap(), end.parse().unwrap()).unwrap()
}

fn family(game: &HeapGame, heaps: &str, range: &str) -> Starts {
    Starts::new(game, heaps, &range.parse().unwrap()).unwrap().trimmed()
}

fn heaps(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("heap");
    group.sample_size(10);
    let banned = rules("+1, +3, *2", ">= 100000").with_ban(Ban::Opponent);
    for (name, starts, positions) in [
        ("one heap", family(&rules("+1, +3, *2", ">= 20000000"), "S", "S >= 1"), 19_999_999),
        ("two heaps", family(&rules("+1, *2", ">= 2000"), "K, S", "K >= 1, S >= 1"), 1_997_001),
        ("division", family(&rules("-2, -5, /3", "<= 19"), "S", "20 <= S < 1000020"), 1_000_000),
        ("a ban", family(&banned, "S", "S >= 1"), 350_000),
    ] {
        group.throughput(Throughput::Elements(positions));
        group.bench_function(name, |b| b.iter(|| solve(&starts, None, &Control::new()).unwrap()));
    }
    let starts = family(&rules("+1, +3, *2", ">= 100000"), "S", "S >= 1");
    let first = starts.position(&[1]).unwrap();
    group.throughput(Throughput::Elements(99_999));
    group.bench_function("general solver", |b| {
        b.iter(|| game::solve(starts.game(), [first], &Control::new()).unwrap());
    });
    group.finish();
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    heaps(&mut criterion);
    criterion.final_summary();
}

//! The scoring kernels on each vector path, and the exact search.

use bestplay_engine::codes::{History, Rules, Score, Search, SearchOptions, best_guess_on};
use bestplay_engine::{Control, VectorPath};
use criterion::{Criterion, Throughput};

fn scoring(criterion: &mut Criterion) {
    let rules: Rules = "mastermind:5x8".parse().unwrap();
    let turns = ["00123=0b2c", "14455=1b1c"].map(|turn| rules.parse_turn(turn).unwrap());
    let (history, control) = (History::replay(rules, &turns).unwrap(), Control::new());
    let mut group = criterion.benchmark_group("score");
    group.throughput(Throughput::Elements((history.candidates().len() * rules.secrets()) as u64));
    for path in VectorPath::available() {
        for score in [Score::Minimax, Score::ExpectedSize, Score::Entropy, Score::MostParts] {
            group.bench_function(format!("{score:?}/{path}"), |bencher| {
                bencher.iter(|| best_guess_on(path, &history, score, &control).unwrap());
            });
        }
    }
}

fn optimum(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("optimum");
    group.sample_size(10);
    for game in ["mastermind:4x6", "bulls:4x8"] {
        let (history, control) = (History::new(game.parse().unwrap()), Control::new());
        group.bench_function(game, |bencher| {
            bencher.iter(|| {
                let search = Search::new(history.rules(), SearchOptions::default(), &control);
                search.unwrap().total_guesses(&history, &control).unwrap()
            });
        });
    }
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    scoring(&mut criterion);
    optimum(&mut criterion);
    criterion.final_summary();
}

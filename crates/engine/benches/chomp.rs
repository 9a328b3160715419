//! Chomp's solvers on one thread, in positions a second. `BESTPLAY_SIMD` chooses the vector path.

use std::hint::black_box;

use bestplay_engine::Control;
use bestplay_engine::chomp::{Board, Chomp, GrundyValues, survey};
use criterion::{Criterion, Throughput};

fn main() {
    rayon::ThreadPoolBuilder::new().num_threads(1).build_global().expect("it is the first pool");
    let mut criterion = Criterion::default().sample_size(20).configure_from_args();
    let control = Control::new();

    // Squares and wide boxes spend their time in small leaves, and thin ones in the scan of two rows.
    measure(&mut criterion, "survey", &["14x14", "10x24", "6x70", "4x300", "3x2000"], |board| {
        survey(board, &control, |report| drop(black_box(report))).unwrap();
    });
    measure(&mut criterion, "distances", &["12x12"], |board| {
        black_box(Chomp::new(board).unwrap().solve(&control).unwrap());
    });
    measure(&mut criterion, "grundy", &["10x10"], |board| {
        black_box(GrundyValues::new(board, &control).unwrap());
    });
    criterion.final_summary();
}

fn measure(criterion: &mut Criterion, name: &str, boards: &[&str], work: impl Fn(Board)) {
    let mut group = criterion.benchmark_group(format!("chomp/{name}"));
    for &text in boards {
        let board: Board = text.parse().unwrap();
        group.throughput(Throughput::Elements(board.positions().unwrap()));
        group.bench_function(text, |bencher| bencher.iter(|| work(board)));
    }
    group.finish();
}

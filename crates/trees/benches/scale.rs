//! Reading, solving and dropping large trees. Time is linear if the throughput of a shape stays
//! level as it grows. `scripts/compare_trees.py` measures the whole command and its memory.

use std::fmt::Write;

use bestplay_engine::Control;
use bestplay_engine::tree::solve;
use bestplay_trees::Game;
use criterion::{BenchmarkId, Criterion, SamplingMode, Throughput};

const HEADER: &str = "EFG 2 R \"\" { \"A\" \"B\" }\n";

/// Writes a tree of binary decisions, splitting those below each node by `left`.
fn efg(decisions: u32, left: fn(u32) -> u32, payoff: fn(u32) -> u32) -> String {
    let mut text = HEADER.to_owned();
    let mut pending = vec![(decisions, 0)];
    for number in 1.. {
        let written = match pending.pop() {
            None => break,
            Some((0, _)) => {
                let (a, b) = (payoff(2 * number), payoff(2 * number + 1));
                writeln!(text, "t \"\" {number} \"\" {{ {a}, {b} }}")
            }
            Some((size, player)) => {
                let first = left(size - 1);
                pending.extend([(size - 1 - first, 1 - player), (first, 1 - player)]);
                writeln!(text, "p \"\" {} {number} \"\" {{ \"l\" \"r\" }} 0", player + 1)
            }
        };
        written.expect("a string takes any text");
    }
    text
}

fn scale(criterion: &mut Criterion) {
    let scattered = |n: u32| n.wrapping_mul(n).wrapping_mul(2_654_435_761) >> 12;
    let shapes: [(_, _, &dyn Fn(u32) -> String); 3] = [
        ("chain", 1_000_000, &|decisions| efg(decisions, |_| 0, scattered)),
        ("chain of ties", 1_000_000, &|decisions| efg(decisions, |_| 0, |_| 1)),
        ("bushy", 500_000, &|decisions| efg(decisions, |rest| rest / 2, scattered)),
    ];
    for (name, largest, write) in shapes {
        let mut group = criterion.benchmark_group(name);
        group.sample_size(10).sampling_mode(SamplingMode::Flat);
        for decisions in [largest / 10, largest] {
            let (text, nodes) = (write(decisions), 2 * decisions + 1);
            group.throughput(Throughput::Elements(nodes.into()));
            group.bench_function(BenchmarkId::new("nodes", nodes), |bencher| {
                bencher.iter(|| {
                    let game = Game::read(&text, None).expect("the tree is well formed");
                    solve(game.tree(), &Control::new())
                        .map(|it| it.payoffs().len())
                        .expect("it fits")
                });
            });
        }
    }
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    scale(&mut criterion);
    criterion.final_summary();
}

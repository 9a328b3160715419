//! Benchmarks of the chomp kernels.

fn main() {}

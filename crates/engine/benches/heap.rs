//! Benchmarks of the heap kernels.

fn main() {}

//! Benchmarks of the codes kernels.

fn main() {}

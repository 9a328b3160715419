//! Internal to bestplay: `bestplay._native`, under the Python package in `bestplay/`.
//!
//! An operation runs on threads of its own, without the GIL. Whatever needs Python (a function's
//! guess, a warning, an executor) is sent as an errand to the thread that called, so Ctrl-C,
//! debuggers and notebooks work there as they do in any Python code.
#![cfg(feature = "extension")]

mod errand;
mod function;
mod operations;
mod situation;
mod waiting;

/// The engine under the package. Nothing here is a stable interface.
#[pyo3::pymodule]
mod _native {
    use std::ffi::OsString;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::situation::Situation;
    #[pymodule_export]
    use crate::waiting::call;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Runs a command line, and returns its exit status.
    #[pyfunction]
    fn main(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
        py.detach(|| bestplay::run(arguments))
    }
}

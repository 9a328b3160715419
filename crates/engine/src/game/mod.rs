//! Two-player games and their general solver.

//! Runs strategies in parallel and reports on them: CSV, charts and a regression gate.

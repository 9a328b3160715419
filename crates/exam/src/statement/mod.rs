//! Reads an exam statement in Russian.

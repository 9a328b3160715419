//! Payoff trees.

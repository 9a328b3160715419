//! Internal to bestplay: payoff-tree files and their explanations.

//! Help on `--strategy`, made from the table of built-in strategies.

use bestplay_strategies::policies::BuiltIn;

/// The names on one line, and then `rest`.
pub fn short(rest: &str) -> String {
    let names = Vec::from_iter(BuiltIn::all().iter().map(|strategy| strategy.name));
    format!("{}, {rest}", names.join(", "))
}

/// The same, and a line on each strategy.
pub fn long(rest: &str) -> String {
    let line = |strategy: &BuiltIn| format!("\n  {:<15}{}", strategy.name, strategy.help);
    format!("{}\n{}", short(rest), String::from_iter(BuiltIn::all().iter().map(line)))
}

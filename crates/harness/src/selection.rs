//! Narrowing results to some games and strategies.

use std::collections::HashSet;

use bestplay_text::escape;

use crate::rows::{game_name, strategy_name};
use crate::{Error, MatchRow, Results, TimingRow};

impl Results {
    /// Keeps the rows of these games and, in guessing games, of these strategies. An empty list
    /// stands for all. It is an error if a name has no row among those kept.
    pub fn select(&mut self, games: &[String], strategies: &[String]) -> Result<(), Error> {
        let games: Vec<_> = games.iter().map(|name| game_name(name.trim())).collect();
        let strategies: Vec<_> = strategies.iter().map(|name| strategy_name(name)).collect();
        let among =
            |names: &[String], name: &str| names.is_empty() || names.iter().any(|it| it == name);
        let keeps =
            |game: &str, strategy: &str| among(&games, game) && among(&strategies, strategy);
        self.codes.retain(|row| keeps(&row.game, &row.strategy));
        self.histogram.retain(|row| keeps(&row.game, &row.strategy));
        self.secrets.retain(|row| keeps(&row.game, &row.strategy));
        self.samples.retain(|row| keeps(&row.game, &row.strategy));
        self.sample_games.retain(|row| keeps(&row.game, &row.strategy));
        self.heaps.retain(|row| among(&games, &row.game));
        self.chomp.retain(|_| among(&games, MatchRow::CHOMP));
        self.matches.retain(|row| among(&games, &row.game));
        self.timings.retain(|row| match row.game.split_once(':') {
            Some((MatchRow::CHOMP, _)) => among(&games, MatchRow::CHOMP),
            _ => {
                among(&games, &row.game)
                    && (row.strategy == TimingRow::SOLVER || among(&strategies, &row.strategy))
            }
        });

        let exact = self.codes.iter().map(|row| [&*row.game, &row.strategy]);
        let sampled = self.samples.iter().map(|row| [&*row.game, &row.strategy]);
        let mut kept: HashSet<&str> = exact.chain(sampled).flatten().collect();
        kept.extend(self.heaps.iter().map(|row| &*row.game));
        kept.extend(self.chomp.first().map(|_| MatchRow::CHOMP));
        match strategies.iter().chain(&games).find(|name| !kept.contains(name.as_str())) {
            Some(name) => Err(Error::bad_input(format_args!(
                "none of the selected rows is of {}",
                escape::line(name)
            ))),
            None => Ok(()),
        }
    }
}

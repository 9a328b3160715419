//! The tasks and starts that `bench` hands to the harness.

use bestplay_engine::Control;
use bestplay_engine::heap::Position;
use rustc_hash::FxHashSet;

use crate::table::{first_values, live_starts, solve_listed};
use crate::task::Halt;
use crate::wording::say;
use crate::{Error, Task};

/// The tasks that `bench` runs by default, each as its name and its task file.
pub const BENCH_TASKS: [(&str, &str); 6] = [
    ("game-21", include_str!("../tasks/game-21.toml")),
    ("fipi-demo-2021", include_str!("../tasks/fipi-demo-2021.toml")),
    ("fipi-demo-2022", include_str!("../tasks/fipi-demo-2022.toml")),
    ("fipi-demo-2024", include_str!("../tasks/fipi-demo-2024.toml")),
    ("fipi-demo-2025", include_str!("../tasks/fipi-demo-2025.toml")),
    ("fipi-demo-2026", include_str!("../tasks/fipi-demo-2026.toml")),
];

impl Task {
    /// The starts for the harness to play [`game`](Self::game) from: those of the task at which the
    /// game is not yet over, an open range giving its first 200 values. A game that has no end of
    /// positions is refused, since a match in it need never end.
    pub fn bench_starts(&self, control: &Control) -> Result<Vec<Position>, Error> {
        self.attempt(|| {
            let solution = solve_listed(&first_values(&self.starts.trimmed()), control)?;
            if let Some(obstacle) = solution.obstacle() {
                return Err(Halt::Worded(Error::too_large(|lang| {
                    say!(
                        lang,
                        "play in this game can go further than the solver follows ({obstacle}), so \
                         its matches cannot be measured; `bestplay heap` answers its questions",
                        "партия в этой игре может уйти дальше, чем считает программа, поэтому матчи \
                         не измерить; на вопросы задачи ответит `bestplay heap`",
                    )
                })));
            }
            let mut seen = FxHashSet::default();
            let starts = live_starts(&solution, control)?.into_iter().map(|(_, start)| start);
            let starts = Vec::from_iter(starts.filter(|start| seen.insert(*start)));
            if starts.is_empty() { Err(Halt::Worded(Error::all_over())) } else { Ok(starts) }
        })
    }
}

//! One game of a task: replays the moves, adds the computer's, and lists what may follow.

use std::collections::HashSet;

use bestplay_engine::game::{Ending, Game, Outcome};
use bestplay_engine::heap::{Position, Step, solve};
use bestplay_exam::Task;
use bestplay_harness::Winner;
use bestplay_strategies::mix_seed;
use bestplay_strategies::players::Player;
use serde::Deserialize;
use serde_json::{Value, json};

use super::solve::{players, unknowns};
use super::{Given, values, words};
use crate::api::{Context, built_in, limit_moves};
use crate::error::Error;

const MAX_MOVES: usize = 1000;
/// The most moves from one position that the page offers.
const MAX_CHOICES: usize = 500;

#[derive(Deserialize)]
pub struct Play {
    task: Given,
    /// The values of the unknowns; without them, the least that the task allows.
    start: Option<String>,
    /// Each move by its place among the choices that were offered.
    #[serde(default)]
    moves: Vec<usize>,
    /// The player that makes the next move, if a person does not.
    player: Option<String>,
    #[serde(default)]
    seed: u32,
}

struct Match<'a> {
    task: &'a Task,
    position: Position,
    choices: Vec<Step>,
    log: Vec<Value>,
}

impl Play {
    pub fn run(self, context: &Context) -> Result<Value, Error> {
        limit_moves(self.moves.len(), MAX_MOVES)?;
        let task = self.task.source()?.compile()?;
        let values = start_values(&task, self.start.as_deref())?;
        let start = task.starts().position(&values).map_err(|error| task.fail(error))?;
        let mut game = Match {
            task: &task,
            position: start,
            choices: choices(&task, &start)?,
            log: Vec::new(),
        };
        for choice in self.moves {
            context.control.check()?;
            game.make(choice)?;
        }
        if let Some(player) = self.player.filter(|_| !game.choices.is_empty()) {
            let solution = solve(&task.starts().only(&values), None, context.control);
            let solution = solution.map_err(|error| task.fail(error))?;
            let seed = mix_seed(self.seed, game.log.len() as u32);
            // What the solver could not decide is neither won nor lost as far as it looked.
            let outcome = |next: &Position| solution.outcome(next).or(Some(Outcome::Draw));
            let next = built_in::<Player>(&player)?
                .choose_with(task.game(), &game.position, outcome, seed)
                .map_err(|error| task.fail(error))?;
            let choice = game.choices.iter().position(|step| Some(step.to) == next);
            game.make(choice.ok_or_else(|| Error::internal("the player made no legal move"))?)?;
        }
        Ok(json!({
            "players": players(&task, context.lang),
            "rules": task.describe(context.lang).rules,
            "unknowns": unknowns(&task),
            "start": words(&values).join(", "),
            "first_heaps": words(start.heaps()),
            "log": game.log,
            "choices": Vec::from_iter((0..game.choices.len()).map(|choice| game.describe(choice))),
            "winner": game.winner()?,
        }))
    }
}

impl Match<'_> {
    fn make(&mut self, choice: usize) -> Result<(), Error> {
        self.position = self.choices.get(choice).ok_or_else(|| Error::usage("no such move"))?.to;
        self.log.push(self.describe(choice));
        self.choices = choices(self.task, &self.position)?;
        Ok(())
    }

    fn describe(&self, choice: usize) -> Value {
        let step = &self.choices[choice];
        json!({ "move": choice, "label": self.task.move_label(step), "heaps": words(step.to.heaps()) })
    }

    fn winner(&self) -> Result<Option<Winner>, Error> {
        let mover_won = ending(self.task, &self.position)? == Some(Ending::Won);
        let first_moves = self.log.len().is_multiple_of(2);
        let winner = if mover_won == first_moves { Winner::First } else { Winner::Second };
        Ok(self.choices.is_empty().then_some(winner))
    }
}

fn start_values(task: &Task, text: Option<&str>) -> Result<Vec<i64>, Error> {
    let least = Vec::from_iter(task.starts().unknowns().iter().map(|unknown| unknown.min));
    let Some(text) = text else { return Ok(least) };
    let (values, names) = (values(text)?, unknowns(task));
    let is_start = values.len() == least.len()
        && task.starts().contains(&values).map_err(|error| task.fail(error))?;
    if !is_start {
        return Err(Error::bad_input(
            format_args!("This is not a start of the task: give {names} within its range."),
            format_args!("Такой начальной позиции в задаче нет: задайте {names} из диапазона."),
        ));
    }
    Ok(values)
}

fn ending(task: &Task, position: &Position) -> Result<Option<Ending>, Error> {
    Ok(task.game().ending(position).map_err(|error| task.fail(error))?)
}

/// The moves that lead to different positions; none once the game is over.
fn choices(task: &Task, position: &Position) -> Result<Vec<Step>, Error> {
    if ending(task, position)?.is_some() {
        return Ok(Vec::new());
    }
    let mut steps = task.game().steps(position).map_err(|error| task.fail(error))?;
    let mut seen = HashSet::new();
    steps.retain(|step| seen.insert(step.to));
    if steps.len() > MAX_CHOICES {
        return Err(Error::too_large(
            format_args!("The page offers at most {MAX_CHOICES} moves from one position."),
            format_args!("Страница показывает не больше {MAX_CHOICES} ходов из одной позиции."),
        ));
    }
    Ok(steps)
}

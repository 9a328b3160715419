//! One game of a task: replays the moves, adds the computer's, and lists what may follow.

use std::collections::HashSet;

use bestplay_engine::game::{Ending, Game, Outcome};
use bestplay_engine::heap::{Position, Step, solve};
use bestplay_exam::Task;
use bestplay_harness::Winner;
use bestplay_strategies::mix_seed;
use bestplay_strategies::players::Player;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::first_start::first_start;
use super::given::{Given, values, words};
use super::solve::{players, unknowns};
use crate::request::{built_in, limit_moves};
use crate::{Context, Error, error};

const MAX_MOVES: usize = 1000;
/// The most moves from one position that the page offers.
const MAX_CHOICES: usize = 500;

/// A whole game on the page.
#[derive(Deserialize)]
pub struct PlayRequest {
    task: Given,
    /// The values of the unknowns; without them, the least at which the game can be played.
    start: Option<String>,
    /// Each move by its place among the choices that were offered.
    #[serde(default)]
    moves: Vec<usize>,
    /// The player that makes the next move, if a person does not.
    player: Option<String>,
    #[serde(default)]
    seed: u32,
}

/// The game after the computer's move, if it made one.
#[derive(Serialize, TS)]
pub struct HeapMatch {
    players: [String; 2],
    rules: Vec<String>,
    unknowns: String,
    start: String,
    first_heaps: Vec<String>,
    log: Vec<HeapMove>,
    choices: Vec<HeapMove>,
    #[ts(type = "\"first\" | \"second\" | null")]
    winner: Option<Winner>,
    finish: Option<Finish>,
}

/// Why a game is over.
#[derive(Serialize, TS)]
#[serde(rename_all = "kebab-case")]
enum Finish {
    /// The last move won.
    Goal,
    /// The last move went too far, and lost.
    Overshoot,
    /// The last move lost, as every last move of this game does.
    LastMove,
    /// The player to move has no move, and loses.
    Stuck,
}

#[derive(Serialize, TS)]
struct HeapMove {
    /// Its place among the choices that were offered.
    #[serde(rename = "move")]
    choice: usize,
    label: String,
    heaps: Vec<String>,
}

struct Match<'a> {
    task: &'a Task,
    position: Position,
    choices: Vec<Step>,
    log: Vec<HeapMove>,
}

impl PlayRequest {
    /// Replays the moves, and adds the player's.
    pub fn run(self, context: &Context) -> Result<HeapMatch, Error> {
        limit_moves(self.moves.len(), MAX_MOVES)?;
        let task = self.task.source()?.compile()?;
        let values = match &self.start {
            Some(text) => start_values(&task, text)?,
            None => first_start(&task, context)?,
        };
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
        Ok(HeapMatch {
            players: players(&task, context.lang),
            rules: task.describe(context.lang).rules,
            unknowns: unknowns(&task),
            start: words(&values).join(", "),
            first_heaps: words(start.heaps()),
            choices: (0..game.choices.len()).map(|choice| game.describe(choice)).collect(),
            winner: game.winner()?,
            finish: game.finish()?,
            log: game.log,
        })
    }
}

impl Match<'_> {
    fn make(&mut self, choice: usize) -> Result<(), Error> {
        self.position = self.choices.get(choice).ok_or_else(|| Error::usage("no such move"))?.to;
        self.log.push(self.describe(choice));
        self.choices = choices(self.task, &self.position)?;
        Ok(())
    }

    fn describe(&self, choice: usize) -> HeapMove {
        let step = &self.choices[choice];
        HeapMove { choice, label: self.task.move_label(step), heaps: words(step.to.heaps()) }
    }

    fn winner(&self) -> Result<Option<Winner>, Error> {
        let mover_won = ending(self.task, &self.position)? == Some(Ending::Won);
        let first_moves = self.log.len().is_multiple_of(2);
        let winner = if mover_won == first_moves { Winner::First } else { Winner::Second };
        Ok(self.choices.is_empty().then_some(winner))
    }

    fn finish(&self) -> Result<Option<Finish>, Error> {
        Ok(match ending(self.task, &self.position)? {
            Some(Ending::Lost) => Some(Finish::Goal),
            Some(Ending::Won) if self.task.draft().bust.is_some() => Some(Finish::Overshoot),
            Some(Ending::Won) => Some(Finish::LastMove),
            None => self.choices.is_empty().then_some(Finish::Stuck),
        })
    }
}

fn start_values(task: &Task, text: &str) -> Result<Vec<i64>, Error> {
    let (values, names) = (values(text)?, unknowns(task));
    let is_start = values.len() == task.starts().unknowns().len()
        && task.starts().contains(&values).map_err(|error| task.fail(error))?;
    if !is_start {
        return Err(error!(
            BadInput,
            "This is not a start of the task: give {names} within its range.",
            "Такой начальной позиции в задаче нет: задайте {names} из диапазона.",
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
        return Err(error!(
            TooLarge,
            "The page offers at most {MAX_CHOICES} moves from one position.",
            "Страница показывает не больше {MAX_CHOICES} ходов из одной позиции.",
        ));
    }
    Ok(steps)
}

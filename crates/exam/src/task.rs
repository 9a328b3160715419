//! A task with its formulas parsed: the game, its starts and the questions.

use bestplay_engine::Stopped;
use bestplay_engine::heap::{Formula, HeapError, HeapGame, RuleError, Side, Starts};
use bestplay_text::{Lang, escape};

use crate::selector::Selector;
use crate::task_file::Places;
use crate::then::Then;
use crate::when::Clause;
use crate::{Error, Field, Source, TaskDraft};

/// The players of the exam, in English and in Russian.
pub(crate) const USUAL_PLAYERS: [[&str; 2]; 2] = [["Petya", "Петя"], ["Vanya", "Ваня"]];

/// A task that is ready to be solved.
///
/// ```
/// use bestplay_engine::Control;
/// use bestplay_exam::Task;
///
/// let task = Task::read("moves = ['+1', '+3', '*2']\nend = 'sum >= 21'")?;
/// let report = task.answer(&Control::new())?;
/// assert_eq!(report.answers[1].values, [5, 7]);
/// # Ok::<(), bestplay_exam::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Task {
    pub(crate) draft: TaskDraft,
    pub(crate) starts: Starts,
    pub(crate) questions: Vec<Question>,
    pub(crate) players: Option<[String; 2]>,
    /// For each rule of the game, its item in the draft's moves and its first byte there.
    pub(crate) rule_sites: Vec<(usize, usize)>,
    pub(crate) places: Places,
}

#[derive(Clone, Debug)]
pub(crate) struct Question {
    pub id: String,
    pub starts: Starts,
    pub when: Vec<Clause>,
    pub selector: Selector,
    pub of: Option<Formula>,
    pub then: Option<Then>,
    pub is_descending: bool,
    pub expect: Option<Vec<i64>>,
}

impl Task {
    /// Reads a task file or a statement in Russian. [`Source`] also gives the reader's warnings.
    pub fn read(text: &str) -> Result<Self, Error> {
        Source::read(text)?.compile()
    }

    /// The fields that it was compiled from.
    pub fn draft(&self) -> &TaskDraft {
        &self.draft
    }

    /// The rules.
    pub fn game(&self) -> &HeapGame {
        self.starts.game()
    }

    /// The task's own starts. A question may have others.
    pub fn starts(&self) -> &Starts {
        &self.starts
    }

    /// A player's name.
    pub fn player(&self, side: Side, lang: Lang) -> String {
        let index = usize::from(side == Side::Second);
        let name = self.players.as_ref().map_or(USUAL_PLAYERS[index][1], |names| &names[index]);
        match USUAL_PLAYERS.iter().find(|[_, russian]| *russian == name) {
            Some([english, russian]) => lang.pick(english, russian).to_string(),
            None => escape::excerpt(name),
        }
    }

    /// Words an error of the engine, pointing at the rule that failed.
    pub fn fail(&self, error: impl Into<HeapError>) -> Error {
        let error = error.into();
        let whole = |key, text: &Option<String>| (Field::new(None, key), text.clone(), 0);
        let (field, text, offset) = match &error {
            HeapError::Rule(RuleError::Move(rule, ..)) => {
                let (item, offset) = self.rule_sites[*rule];
                let field = Field { item, ..Field::new(None, "moves") };
                (field, self.draft.moves.get(item).cloned(), offset)
            }
            HeapError::Rule(RuleError::End(..)) => whole("end", &self.draft.end),
            HeapError::Rule(RuleError::Bust(..)) => whole("bust", &self.draft.bust),
            _ => return error.into(),
        };
        self.places.locate(Error::from(error).at(field, &text.unwrap_or_default(), offset))
    }
}

/// What stops work on a task: the engine's errors are worded at the end, by [`Task::fail`].
pub(crate) enum Halt {
    Engine(HeapError),
    Worded(Error),
}

impl<E: Into<HeapError>> From<E> for Halt {
    fn from(error: E) -> Self {
        Self::Engine(error.into())
    }
}

impl Halt {
    /// For a step of the work that later steps may outgrow: its need is not the whole need.
    pub fn before_more_work(self) -> Self {
        match self {
            Self::Engine(HeapError::Stopped(Stopped::OverBudget { budget, .. })) => {
                Stopped::outgrown(budget).into()
            }
            _ => self,
        }
    }
}

impl Task {
    pub(crate) fn attempt<T>(&self, work: impl FnOnce() -> Result<T, Halt>) -> Result<T, Error> {
        work().map_err(|halt| match halt {
            Halt::Engine(error) => self.fail(error),
            Halt::Worded(error) => error,
        })
    }
}

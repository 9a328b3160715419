//! All that a function may know when it is asked for a guess.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, PoisonError};

use bestplay_engine::Control;
use bestplay_engine::guessing::{Game, Guess, Position};
use bestplay_strategies::policies::Question;
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyByteArray, PyTuple};

/// A game in progress, as a strategy sees it. Codes, words and turns are strings.
#[pyclass(frozen, module = "bestplay")]
pub struct Situation {
    position: Position,
    seed: u32,
    control: Control,
    has_read_seed: AtomicBool,
    candidates: PyOnceLock<Py<PyTuple>>,
    guesses: PyOnceLock<Py<PyTuple>>,
}

/// The text of every guess of the latest game, which its many situations share.
static TEXTS: Mutex<Option<(Game, Py<PyTuple>)>> = Mutex::new(None);

impl Situation {
    pub fn new(question: &Question) -> Self {
        Self {
            position: question.position.clone(),
            seed: question.seed,
            control: question.control.clone(),
            has_read_seed: false.into(),
            candidates: PyOnceLock::new(),
            guesses: PyOnceLock::new(),
        }
    }

    /// A copy for Python to own.
    pub fn again(&self) -> Self {
        Self::new(&Question::new(&self.position, self.seed, &self.control))
    }

    pub fn has_read_seed(&self) -> bool {
        self.has_read_seed.load(Relaxed)
    }

    /// Such as `in bulls:4x10 after 0123=0b1c`.
    pub fn place(&self) -> String {
        match self.steps().join(" ") {
            turns if turns.is_empty() => format!("at the start of {}", self.game()),
            turns => format!("in {} after {turns}", self.game()),
        }
    }

    fn steps(&self) -> Vec<String> {
        self.position.steps().iter().map(|&step| self.position.game().step_text(step)).collect()
    }

    fn texts(&self, py: Python<'_>, guesses: &[Guess]) -> PyResult<Py<PyTuple>> {
        let texts = guesses.iter().map(|&guess| self.position.game().guess_text(guess));
        Ok(PyTuple::new(py, texts)?.unbind())
    }

    fn legal_texts(&self, py: Python<'_>) -> PyResult<Py<PyTuple>> {
        let game = self.position.game();
        // The lock is never held while Python runs, which could hand the GIL to a thread that waits.
        let shared = || TEXTS.lock().unwrap_or_else(PoisonError::into_inner);
        let known = shared().as_ref().filter(|it| it.0 == *game).map(|it| it.1.clone_ref(py));
        if let Some(texts) = known {
            return Ok(texts);
        }
        let texts = self.texts(py, &self.position.guesses())?;
        if !game.is_hard() {
            let _earlier = shared().replace((game.clone(), texts.clone_ref(py)));
        }
        Ok(texts)
    }
}

#[pymethods]
impl Situation {
    /// The game's name, such as `bulls:4x10`.
    #[getter]
    fn game(&self) -> String {
        self.position.game().to_string()
    }

    /// The turns so far, such as `0123=0b1c`.
    #[getter]
    fn turns<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.steps())
    }

    /// The only source of randomness. A strategy that reads it is played once for each repeat.
    #[getter]
    fn seed(&self) -> u32 {
        self.has_read_seed.store(true, Relaxed);
        self.seed
    }

    /// The secrets that fit every turn, in ascending order.
    #[getter]
    fn candidates(&self, py: Python<'_>) -> PyResult<&Py<PyTuple>> {
        self.candidates.get_or_try_init(py, || self.texts(py, self.position.candidates()))
    }

    /// The legal guesses, in ascending order.
    #[getter]
    fn guesses(&self, py: Python<'_>) -> PyResult<&Py<PyTuple>> {
        self.guesses.get_or_try_init(py, || self.legal_texts(py))
    }

    /// The answers that the columns of `part_sizes` stand for.
    #[getter]
    fn answers<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let game = self.position.game();
        PyTuple::new(py, game.answers().into_iter().map(|answer| game.answer_text(answer)))
    }

    /// For each of `guesses`, whether it is a candidate, as a NumPy array.
    fn is_candidate<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let guesses = self.position.guesses();
        let bytes = PyByteArray::new_with(py, guesses.len(), |marks| {
            let places = self.position.candidates().iter().map(|it| guesses.binary_search(it));
            places.flatten().for_each(|place| marks[place] = 1);
            Ok(())
        })?;
        array(bytes, "bool")
    }

    /// How many candidates would give each answer to each guess: a NumPy array of int64, with a
    /// row for each of `guesses` and a column for each of `answers`.
    fn part_sizes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        // A caller may keep a situation after its run has been cancelled.
        let control = Control::new().with_memory(self.control.memory());
        let parts = py.detach(|| self.position.part_sizes(&control));
        let parts = parts.map_err(|error| PyMemoryError::new_err(error.to_string()))?;
        let bytes = PyByteArray::new_with(py, parts.sizes.len() * size_of::<i64>(), |bytes| {
            for (cell, &size) in bytes.as_chunks_mut().0.iter_mut().zip(&parts.sizes) {
                *cell = i64::from(size).to_ne_bytes();
            }
            Ok(())
        })?;
        array(bytes, "int64")?.call_method1("reshape", (parts.guesses.len(), parts.answers.len()))
    }

    fn __repr__(&self) -> String {
        format!("<Situation {}, {} candidates>", self.place(), self.position.candidates().len())
    }
}

fn array<'py>(bytes: Bound<'py, PyByteArray>, dtype: &str) -> PyResult<Bound<'py, PyAny>> {
    static FROM_BUFFER: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    FROM_BUFFER.import(bytes.py(), "numpy", "frombuffer")?.call1((bytes, dtype))
}

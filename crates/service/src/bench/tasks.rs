//! Heap tasks as the harness takes them: a name, a game and its starts.

use std::path::{Path, PathBuf};

use bestplay_engine::heap::{HeapGame, Position};
use bestplay_exam::{BENCH_TASKS, Source};
use bestplay_text::{Lang, normalize};

use crate::{Context, Error, error, files};

pub struct HeapTask {
    pub name: String,
    pub game: HeapGame,
    pub starts: Vec<Position>,
}

/// The tasks in these files, or the default ones if there are none.
pub fn load(paths: &[PathBuf], context: &Context) -> Result<Vec<HeapTask>, Error> {
    if paths.is_empty() {
        return BENCH_TASKS.iter().map(|(name, text)| read(name, name, text, context)).collect();
    }
    let mut tasks = Vec::<HeapTask>::new();
    for path in paths {
        let (file, name) = (files::name(path), name(path));
        if tasks.iter().any(|task| task.name == name) {
            return Err(error!(
                Usage,
                "{file}: another task is also named {name}; rename one",
                "{file}: другая задача тоже называется {name}; переименуйте одну"
            ));
        }
        tasks.push(read(&name, &file, &files::read(path, Source::MAX_BYTES as u64)?, context)?);
    }
    Ok(tasks)
}

fn name(path: &Path) -> String {
    if files::is_standard_input(path) {
        return "stdin".to_owned();
    }
    normalize(path.file_stem().unwrap_or_default().to_string_lossy().trim())
}

fn read(name: &str, file: &str, text: &str, context: &Context) -> Result<HeapTask, Error> {
    let task = Source::read(text).and_then(|source| {
        for warning in &source.warnings {
            context.warn(format_args!("{file}: {}", warning.message(Lang::En)));
        }
        let task = source.compile()?;
        let starts = task.bench_starts(context.control)?;
        Ok(HeapTask { name: name.to_owned(), game: task.game().clone(), starts })
    });
    task.map_err(|error| Error::from(error).about(file, file))
}

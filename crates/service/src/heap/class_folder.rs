//! A test for a class as a folder: the sheets, their key and their task files.

use std::fmt;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use bestplay_exam::Answer;
use bestplay_exam::generator::{ClassTest, Kind, MAX_VARIANTS, Variant};
use bestplay_text::{Lang, file};
use serde::Serialize;

use crate::{Context, Error, Pace, Reply, error, files};

/// Asks for a test to be written.
pub struct ClassFolderRequest {
    /// The folder. An earlier test there is replaced, and no other file.
    pub out: PathBuf,
    /// The number of variants.
    pub count: usize,
    /// The same seed gives the same test.
    pub seed: u32,
    /// The kinds of game, which the variants take in turn.
    pub kinds: Vec<Kind>,
}

/// The files that were written.
#[derive(Serialize)]
pub struct ClassFolder {
    seed: u32,
    set: u32,
    test: String,
    answers: String,
    key: String,
    variants: Vec<WrittenVariant>,
    #[serde(skip)]
    out: PathBuf,
}

#[derive(Serialize)]
struct WrittenVariant {
    number: usize,
    kind: &'static str,
    task: String,
    statement: String,
    answers: Vec<Answer>,
}

impl ClassFolderRequest {
    /// Makes the variants and writes them.
    pub fn run(self, context: &Context) -> Result<ClassFolder, Error> {
        files::create_folder(&self.out)?;
        let [test_path, answers_path, key_path] =
            ["test.html", "answers.html", "key.html"].map(|name| self.out.join(name));
        let task_paths: Vec<_> = (1..=self.count).map(|number| self.task_path(number)).collect();
        [&test_path, &answers_path, &key_path]
            .into_iter()
            .chain(&task_paths)
            .try_for_each(|it| check_output(it))?;

        let (test, key) = context.stage("Making variants", Pace::Uneven, |control| {
            let test = ClassTest::generate(self.seed, &self.kinds, self.count, control)?;
            test.key_html(&control.subtask()).map(|key| (test, key))
        })?;
        file::write(&key_path, key)?;
        file::write(&answers_path, test.answers_html())?;
        file::write(&test_path, test.html())?;
        for (variant, path) in test.variants.iter().zip(&task_paths) {
            file::write(path, variant.task_file())?;
        }
        self.remove_leftovers()?;
        Ok(ClassFolder {
            seed: self.seed,
            set: test.set,
            test: test_path.display().to_string(),
            answers: answers_path.display().to_string(),
            key: key_path.display().to_string(),
            variants: test.variants.into_iter().zip(&task_paths).map(written).collect(),
            out: self.out,
        })
    }

    fn task_path(&self, number: usize) -> PathBuf {
        self.out.join(format!("variant-{number:02}.toml"))
    }

    /// Removes the task files of an earlier, longer test, which the new key does not cover.
    fn remove_leftovers(&self) -> Result<(), Error> {
        let later = (self.count + 1..=MAX_VARIANTS).map(|number| self.task_path(number));
        later.filter(|path| is_ours(path)).try_for_each(|path| {
            fs::remove_file(&path).map_err(|cause| {
                let path = path.display();
                error!(Io, "cannot remove {path}: {cause}", "не удалось удалить {path}: {cause}")
            })
        })
    }
}

fn check_output(path: &Path) -> Result<(), Error> {
    file::check_writable(path)?;
    if path.exists() && !is_ours(path) {
        let path = path.display();
        return Err(error!(
            BadInput,
            "{path} was not written by heap-generate; move it, or choose another --out",
            "файл {path} создан не командой heap-generate; перенесите его или выберите другую папку",
        ));
    }
    Ok(())
}

fn is_ours(path: &Path) -> bool {
    const OPENING_BYTES: u64 = 1024;
    let mut opening = Vec::new();
    File::open(path).and_then(|file| file.take(OPENING_BYTES).read_to_end(&mut opening)).is_ok()
        && ClassTest::wrote(&String::from_utf8_lossy(&opening))
}

fn written((variant, path): (Variant, &PathBuf)) -> WrittenVariant {
    WrittenVariant {
        number: variant.number,
        kind: variant.kind.name(),
        task: path.display().to_string(),
        statement: variant.statement(),
        answers: variant.answers,
    }
}

impl Reply for ClassFolder {}

impl fmt::Display for ClassFolder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { seed, set, test, answers, key, variants, out } = self;
        let count = variants.len();
        let noun = Lang::En.plural(count as u64, ["variant", "variants"], [""; 3]);
        let tasks = out.join("variant-*.toml");
        write!(
            f,
            "{count} {noun}, seed {seed}, set {set}\n  to print:    {test}\n  answers:     {answers}\n  \
             the key:     {key}\n  task files:  {}",
            tasks.display(),
        )
    }
}

//! `bestplay heap-generate`: a test for a class, its key and its task files.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use bestplay_exam::generator::{ClassTest, Kind, MAX_VARIANTS, Variant};
use bestplay_text::Lang;
use clap::builder::{PossibleValue, PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use serde_json::{Value, json};

use crate::commands::Verdict;
use crate::failure::{ErrorCode, Failure};
use crate::progress::{self, Clock};
use crate::session::Session;
use crate::{files, output};

/// Make a printable test on heap games, with a key and task files
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The folder for test.html, key.html and the task files; an earlier test there is replaced,
    /// and no other file
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The number of variants, up to 200
    #[arg(long, value_name = "N", default_value_t = 30)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=MAX_VARIANTS as u64))]
    count: usize,
    /// The same seed gives the same test, so pick one that the class cannot guess
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u32,
    /// The kind of game; given several, the variants take them in turn [default: one-heap]
    #[arg(long, value_parser = kinds(), ignore_case = true, value_delimiter = ',')]
    kind: Vec<Kind>,
}

const EXAMPLES: &str = "\
Examples:
  bestplay heap-generate --out 11a --seed 4711
  bestplay heap-generate --out 11b --count 24 --seed 90210 --kind two-heaps
  bestplay heap-generate --out club --count 6 --kind overshoot --kind ban";

fn kinds() -> impl TypedValueParser<Value = Kind> {
    let values = Kind::ALL.map(|kind| PossibleValue::new(kind.name()).help(kind.label(Lang::En)));
    PossibleValuesParser::new(values).try_map(|name| name.parse::<Kind>())
}

pub fn run(args: Args, session: &Session) -> Result<Verdict, Failure> {
    fs::create_dir_all(&args.out).map_err(|error| {
        let folder = args.out.display();
        Failure::new(ErrorCode::Io, format_args!("cannot make the folder {folder}: {error}"))
    })?;
    let (test_path, key_path) = (args.out.join("test.html"), args.out.join("key.html"));
    let task_paths: Vec<_> = (1..=args.count).map(|number| task_path(&args.out, number)).collect();
    for path in [&test_path, &key_path].into_iter().chain(&task_paths) {
        files::check_output(path)?;
        if path.exists() && !is_ours(path) {
            let message = format!(
                "{} was not written by heap-generate; move it, or choose another --out",
                path.display()
            );
            return Err(Failure::new(ErrorCode::BadInput, message));
        }
    }

    let control = &session.control;
    let (test, key) = progress::watch("Making variants", Clock::Elapsed, control, |_| {
        let test = ClassTest::generate(args.seed, &args.kind, args.count, control)?;
        test.key_html(&control.subtask()).map(|key| (test, key))
    })?;
    files::write(&key_path, key)?;
    files::write(&test_path, test.html())?;
    for (variant, path) in test.variants.iter().zip(&task_paths) {
        files::write(path, variant.task_file())?;
    }
    remove_leftovers(&args.out, args.count)?;

    if session.json {
        let variants: Vec<_> = test.variants.iter().zip(&task_paths).map(describe).collect();
        let (test, key) = (test_path.display().to_string(), key_path.display().to_string());
        output::json(
            &json!({ "seed": args.seed, "test": test, "key": key, "variants": variants }),
        )?;
    } else {
        let plural = Lang::En.plural(args.count as u64, ["variant", "variants"], [""; 3]);
        output::line(format_args!(
            "{} {plural}, seed {}\n  to print:    {}\n  the key:     {}\n  task files:  {}",
            args.count,
            args.seed,
            test_path.display(),
            key_path.display(),
            args.out.join("variant-*.toml").display(),
        ))?;
    }
    Ok(Verdict::Done)
}

fn task_path(folder: &Path, number: usize) -> PathBuf {
    folder.join(format!("variant-{number:02}.toml"))
}

fn is_ours(path: &Path) -> bool {
    const OPENING_BYTES: u64 = 1024;
    let mut opening = Vec::new();
    File::open(path).and_then(|file| file.take(OPENING_BYTES).read_to_end(&mut opening)).is_ok()
        && ClassTest::wrote(&String::from_utf8_lossy(&opening))
}

/// Removes the task files of an earlier, longer test, which the new key does not cover.
fn remove_leftovers(folder: &Path, count: usize) -> Result<(), Failure> {
    for path in (count + 1..=MAX_VARIANTS).map(|number| task_path(folder, number)) {
        if is_ours(&path) {
            fs::remove_file(&path).map_err(|error| {
                Failure::new(
                    ErrorCode::Io,
                    format_args!("cannot remove {}: {error}", path.display()),
                )
            })?;
        }
    }
    Ok(())
}

fn describe((variant, path): (&Variant, &PathBuf)) -> Value {
    json!({
        "number": variant.number,
        "kind": variant.kind.name(),
        "task": path.display().to_string(),
        "statement": variant.statement(),
        "answers": variant.answers,
    })
}

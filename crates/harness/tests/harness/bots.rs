//! Outside bots, played here by shell scripts.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};
use std::{fs, process, thread};

use bestplay_engine::Control;
use bestplay_engine::guessing::{Game, WordList};
use bestplay_harness::{
    Bot, Error, ErrorKind, Outcome, Results, Sample, measure_guesser, measure_policy,
};
use bestplay_strategies::guessers::history_seed;
use tempfile::tempdir;

use crate::{sampled, settings};

/// In a game of one symbol, this guesses 0, 1, 2, ...
const COUNT_TURNS: &str = "while read game seed turns; do set -- $turns; echo $#; done";

fn bot(script: &str) -> Bot {
    Bot::new("test", &shell_words::join(["sh", "-c", script])).unwrap()
}

fn play(bot: Bot, control: &Control) -> Result<Results, Error> {
    measure_guesser(&bot, &"bulls:1x4".parse().unwrap(), &settings(2, 1), control)
}

/// Waits for a process to end. One that nobody has reaped yet counts as ended.
fn ends(id: &str) -> bool {
    let started = Instant::now();
    while started.elapsed() < Duration::from_secs(20) {
        let state = process::Command::new("ps").args(["-o", "stat=", "-p", id]).output().unwrap();
        if matches!(state.stdout.trim_ascii(), [] | [b'Z', ..]) {
            return true;
        }
        thread::sleep(Duration::from_millis(10));
    }
    false
}

#[test]
fn a_bot_is_sent_the_game_the_seed_and_the_turns() {
    let dir = tempdir().unwrap();
    let log = dir.path().join("log");
    let script =
        COUNT_TURNS.replace("do ", &format!("do echo $game $seed $turns >> '{}'; ", log.display()));
    let row = play(bot(&script).deterministic(true), &Control::new()).unwrap().codes.remove(0);
    assert_eq!((&*row.strategy, row.repeats, row.total_guesses), ("bot:test", 1, 1 + 2 + 3 + 4));
    let rules: bestplay_engine::codes::Rules = "bulls:1x4".parse().unwrap();
    let seed =
        history_seed(1, 0, &["0=0b0c", "1=0b0c"].map(|turn| rules.parse_turn(turn).unwrap()));
    let third = format!("bulls:1x4 {seed} 0=0b0c 1=0b0c");
    assert_eq!(fs::read_to_string(log).unwrap().lines().nth(2), Some(&*third));
}

#[test]
fn a_bot_is_repeated_and_may_end_its_lines_as_windows_does() {
    let script = COUNT_TURNS.replace("echo $#", r"printf ' %s\r\n\r\n' $#");
    let row = play(bot(&script), &Control::new()).unwrap().codes.remove(0);
    assert_eq!((row.repeats, row.total_guesses), (2, 20));
}

#[test]
fn each_fault_is_named_with_the_line_sent_and_the_end_of_standard_error() {
    for (script, fault) in [
        ("exit 3", "exited without answering (exit status: 3)"),
        ("sleep 600 & exit 0", "exited without answering"),
        ("exec >&-; sleep 600", "closed its output"),
        ("read line; yes 0", "flooded its output"),
        ("yes | tr -d '\\n'", "flooded its output with over 1024 bytes"),
        ("read line; echo 9; read line", "printed `9`, which is not a legal guess"),
        ("while read line; do echo 0; done", "did not find the secret 1 in 100 guesses"),
    ] {
        let script = format!("seq 9999 >&2; echo last words >&2; {script}");
        let error = play(bot(&script), &Control::new()).unwrap_err();
        let message = error.to_string();
        assert_eq!(error.kind(), ErrorKind::StrategyFailed);
        assert!(message.starts_with("bot:test on bulls:1x4: the bot "), "{message}");
        assert!(message.contains(fault) && message.contains("sent: bulls:1x4 "), "{message}");
        assert!(
            message.ends_with("9999\n    last words") && message.lines().count() <= 15,
            "{message}"
        );
    }
}

#[test]
fn a_silent_bot_runs_out_of_time() {
    for script in ["sleep 600", "printf 0; sleep 600", "yes >&2"] {
        let error = play(bot(script).time_limit(Duration::from_millis(200)), &Control::new());
        assert!(error.unwrap_err().to_string().contains("gave no answer in 200ms"), "{script}");
    }
}

#[test]
fn no_child_or_grandchild_is_left_however_the_run_ends() {
    let lingering = format!("{COUNT_TURNS}; wait");
    for (script, outcome) in [
        (&*lingering, None),
        ("echo x; wait", Some(ErrorKind::StrategyFailed)),
        ("wait", Some(ErrorKind::Cancelled)),
    ] {
        let (dir, control) = (tempdir().unwrap(), Control::new());
        let file = dir.path().join("ids");
        let script =
            format!("trap '' TERM; sleep 600 & echo $$ $! > '{}'; {script}", file.display());
        let ids = || fs::read_to_string(&file).unwrap_or_default();
        thread::scope(|scope| {
            let run = scope.spawn(|| play(bot(&script), &control));
            if outcome == Some(ErrorKind::Cancelled) {
                while ids().is_empty() && !run.is_finished() {
                    thread::yield_now();
                }
                control.cancel();
            }
            assert_eq!(run.join().unwrap().err().map(|error| error.kind()), outcome);
        });
        assert_eq!(ids().split_whitespace().map(ends).collect::<Vec<_>>(), [true, true]);
    }
}

#[test]
fn a_command_that_cannot_run_is_named() {
    assert!(Bot::new("name", "sh -c 'unclosed").is_err() && Bot::new("name", " ").is_err());
    let error = play(Bot::new("name", "./no-such-bot; echo 0").unwrap(), &Control::new());
    assert!(error.unwrap_err().to_string().contains("cannot start `./no-such-bot;`"));
}

#[test]
fn a_sampled_bot_may_keep_state_and_fail_in_some_games() {
    // It counts its own guesses, and by the seed of its first line spoils some games in each way.
    let script = "while read game seed turns; do
        if [ -z \"$turns\" ]; then next=0; kind=$((seed % 8)); fi
        case $kind in 0) echo nonsense;; 1) exit 3;; 2) sleep 60;; 3) echo 0;; *) echo $next;; esac
        next=$((next + 1))
    done";
    let bot = bot(script).time_limit(Duration::from_secs(3));
    let results = sampled(&bot, "bulls:1x4", Sample::new(16, 2));
    let mut kinds = BTreeSet::new();
    for row in &results.sample_games {
        let kind = history_seed(2, row.number, &[]) % 8;
        let needed = row.secret.parse::<u32>().unwrap() + 1;
        let expected = match kind {
            0..=2 => (Outcome::Invalid, 0),
            3 if needed > 1 => (Outcome::Unsolved, 100),
            _ => (Outcome::Solved, needed),
        };
        assert_eq!((row.outcome, row.guesses), expected, "{row:?}");
        kinds.insert(kind.min(4));
    }
    assert_eq!((results.samples[0].sample, kinds.len()), (16, 5), "{kinds:?}");
}

#[test]
fn a_bot_finds_the_lists_of_each_game() {
    // It guesses the secrets in order.
    let script = r#"while read game seed turns; do set -- $turns
        sed -n "$(($# + 1))p" "$BESTPLAY_WORDS/${game#*:}-secrets.txt"; done"#;
    let (bot, control) = (bot(script).deterministic(true), Control::new());
    for (name, words, total) in [("one", &["ёж", "уж"][..], 3), ("two", &["ab", "cd", "ef"], 6)]
    {
        let list = WordList::new(name, words, ["zz"]).unwrap();
        let game = Game::parse(&format!("wordle:{name}"), &[list]).unwrap();
        let results = measure_policy(&bot, &game, &settings(1, 1), &control).unwrap();
        assert_eq!(results.codes[0].total_guesses, total);
    }
}

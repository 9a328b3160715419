//! Input past a limit is refused, and named, even where the address space is capped at 1 GiB.

#![cfg(target_os = "linux")]

use std::fs::{self, File};

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

/// Each case is a command line for the shell, the error's code, and words of its message.
#[track_caller]
fn are_refused(folder: &TempDir, cases: &[(&str, &str, &str)]) {
    for (words, code, cause) in cases {
        let mut shell = Command::new("sh");
        shell.current_dir(folder).env("LANGUAGE", "en").arg("-c");
        shell.arg(format!(r#"ulimit -v 1048576 && exec "$0" --jobs 2 --json {words}"#));
        let finished = shell.arg(env!("CARGO_BIN_EXE_bestplay")).assert().code(2);
        let error =
            &serde_json::from_slice::<Value>(&finished.get_output().stdout).unwrap()["error"];
        assert_eq!(error["code"], *code, "{words}: {error}");
        assert!(error["message"].as_str().unwrap().contains(cause), "{words}: {error}");
    }
}

#[test]
fn files_past_their_size_are_refused() {
    let folder = TempDir::new().unwrap();
    File::create(folder.path().join("codes.csv")).unwrap().set_len(2 << 30).unwrap();
    are_refused(
        &folder,
        &[
            ("heap codes.csv", "too-large", "128 KiB"),
            ("heap - < codes.csv", "too-large", "128 KiB"),
            ("tree codes.csv", "too-large", "256 MiB"),
            ("check --baseline codes.csv", "too-large", "1 MiB"),
            ("bench --saved big=codes.csv", "too-large", "128 MiB"),
            ("chart .", "too-large", "64 MiB"),
        ],
    );
}

#[test]
fn games_past_their_size_are_refused() {
    let folder = TempDir::new().unwrap();
    let lotteries = (0..25).map(|bit| format!(" (1/25): A\n  l: 0, 0\n  r: 0, {}\n", 1 << bit));
    let ties = format!("players: A, B\nchance\n{}", String::from_iter(lotteries));
    fs::write(folder.path().join("ties.txt"), ties).unwrap();
    are_refused(
        &folder,
        &[
            ("codes hint --game mastermind:7x11", "usage", "16777216"),
            ("codes hint $(yes 0123=0b1c | head -n 101)", "too-large", "100 turns"),
            ("chomp 100001x1", "too-large", "100000"),
            ("chomp 40x40", "too-large", "10^18"),
            ("heap --end '>=1000000000000'", "too-large", "100000000 starts"),
            ("heap --end '>=200000' --table", "too-large", "100000 starts"),
            ("heap --start K,S --end '>=9000' --no-repeat own", "too-large", "3000000 positions"),
            ("tree ties.txt", "too-large", "100000 distinct"),
            ("tree ties.txt --lang ru", "too-large", "больше 100000 разных"),
        ],
    );
}

#[test]
fn the_default_budget_keeps_within_the_cap() {
    let folder = TempDir::new().unwrap();
    are_refused(&folder, &[("chomp 20x20", "over-budget", "the budget is 684 MiB")]);
}

#[test]
#[ignore = "slow"]
fn searches_stop_at_their_limits() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("euros.txt"), b"\x801 ".repeat(80 << 20)).unwrap();
    let endless = "heap --moves +1,-2 --end '<=0' --range 'S<=9' --when 'first wins'";
    let illegal = "heap --moves '+1, +k for k in 1..90000 if x < 0' --end '>=10000000' \
        --range 'S<=5' --when 'first wins'";
    let unlucky = "heap --moves +1,+2,+5 --start 1,1,S --end '>=1000000' --range 'S<=1000' \
        --when 'first may win in 50'";
    are_refused(
        &folder,
        &[
            (endless, "too-large", "3000000 positions"),
            (illegal, "too-large", "100000000 moves to try"),
            (unlucky, "too-large", "`may win`"),
            ("tree euros.txt", "too-large", "256 MiB"),
        ],
    );
}

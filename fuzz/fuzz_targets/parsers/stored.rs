//! Files that bestplay writes and later reads: saved strategies, results and baselines.

use bestplay_engine::Control;
use bestplay_harness::{Baseline, Results, Settings, Table, measure_guesser};
use bestplay_strategies::guessers::Saved;

pub fn saved(bytes: &[u8]) {
    match Saved::parse("fuzz", &String::from_utf8_lossy(bytes)) {
        Ok(saved) => {
            measure_guesser(&saved, &saved.rules(), &Settings::default(), &Control::new())
                .expect("a strategy that was accepted finds every secret");
        }
        Err(error) => assert!(!error.to_string().is_empty()),
    }
}

pub fn results(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    for &table in Table::all() {
        let mut results = Results::default();
        if results.read_csv(table, &text).is_ok() {
            for row in &results.codes {
                assert!(!results.ranking(&row.game).is_empty());
            }
            let written = results.to_csv(table);
            results.read_csv(table, &written).expect("what is written can be read");
            assert_eq!(results.to_csv(table), written);
        }
    }
}

pub fn baseline(bytes: &[u8]) {
    if let Ok(mut baseline) = Baseline::parse(&String::from_utf8_lossy(bytes))
        && let Some(first) = baseline.rows().first().cloned()
    {
        let rows = baseline.rows().len();
        baseline.record(first);
        assert_eq!(baseline.rows().len(), rows, "no row is there twice");
    }
}

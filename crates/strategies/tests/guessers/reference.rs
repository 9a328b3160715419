//! Totals that other programs have found.

use crate::plan;

#[test]
fn totals_worst_cases_and_histograms_equal_the_reference() {
    let data = include_str!("../data/code-strategies.csv");
    let rows: Vec<_> = csv::Reader::from_reader(data.as_bytes()).into_records().collect();
    assert_eq!(rows.len(), 35);
    for row in rows {
        let row = row.unwrap();
        let plan = plan(&row[0], &row[1]);
        let histogram: Vec<_> = plan.histogram().iter().map(u64::to_string).collect();
        let found = [
            plan.guesses_per_secret().len().to_string(),
            plan.total_guesses().to_string(),
            plan.worst().to_string(),
            histogram.join(" "),
        ];
        assert_eq!(found, [&row[2], &row[3], &row[4], &row[5]], "{} {}", &row[0], &row[1]);
    }
}

#[test]
fn smart_is_close_to_the_optimum() {
    assert!((26274..=26330).contains(&plan("bulls:4x10", "smart").total_guesses()));
}

#[test]
fn smart_of_width_one_is_no_worse_than_entropy_and_of_full_width_is_optimal() {
    let total = |strategy| plan("mastermind:3x5", strategy).total_guesses();
    assert!(total("smart:width=1") <= total("entropy"));
    assert_eq!(total("smart:width=125"), 451);
}

#[test]
#[ignore = "slow"]
fn smart_is_strong_on_thirty_thousand_secrets() {
    assert!(plan("mastermind:5x8", "smart").total_guesses() <= 178_800);
    assert!(plan("bulls:5x10", "smart").total_guesses() <= 172_200);
}

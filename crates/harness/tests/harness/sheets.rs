//! The CSV files, as bestplay writes them and as spreadsheets save them again.

use bestplay_harness::{Baseline, Chart, Results, Table};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{GAME, Named, heap_game, heaps, measure, sample, settings};

fn through(results: &Results, save: impl Fn(String) -> String) -> Results {
    let mut read = Results::default();
    for &table in Table::all() {
        read.read_csv(table, &save(results.to_csv(table))).unwrap();
    }
    read
}

#[test]
fn every_table_survives_a_spreadsheet() {
    let resave = |csv: String| {
        let reversed =
            |line: &str| line.rsplit(',').collect::<Vec<_>>().join(";").replace('.', ",");
        let mut lines: Vec<_> = csv.lines().map(reversed).collect();
        lines[0] = format!("My results\n\n{};Notes", lines[0].to_uppercase());
        lines[1..].reverse();
        lines.join("\n;;;\n").replace(";012;", ";12;").replace("entropy", "Entropy")
    };
    let results = sample();
    assert_eq!(through(&results, |csv| csv), results);
    assert_eq!(through(&results, resave), results);
}

#[test]
fn no_row_is_lost_wherever_sorting_leaves_the_header() {
    let mut results = sample();
    results.merge(heaps("drawn", &heap_game("+1, -1", "sum >= 5"), 2));
    let header_last = |csv: String| Vec::from_iter(csv.lines().rev()).join("\n");
    assert_eq!(through(&results, header_last), results);
    let draw = "g,15[N=46],draw,,\ngame,start,winner,moves_to_win,winning_moves";
    results.read_csv(Table::Heaps, draw).unwrap();
    assert_eq!(results.heaps.len(), 1);
}

/// Saves as a number whatever a spreadsheet in a Russian locale takes for one.
fn with_numbers_rewritten(csv: String) -> String {
    let cell = |text: &str| match text.replace(' ', "").parse::<u64>() {
        Ok(number) if text.split(' ').skip(1).all(|group| group.len() == 3) => number.to_string(),
        _ => text.to_owned(),
    };
    let line = |line: &str| Vec::from_iter(line.split(',').map(cell)).join(",") + "\n";
    csv.lines().map(line).collect()
}

#[test]
fn cells_that_a_spreadsheet_takes_for_numbers_are_restored() {
    let results = heaps("007", &heap_game("+1, +3, *2", "sum >= 130"), 129);
    let csv = results.to_csv(Table::Heaps);
    assert!(csv.contains("\n007,129,first,1,130 132 258,"));
    assert!(with_numbers_rewritten(csv).contains("\n7,129,first,1,130132258,"));
    assert!(through(&results, with_numbers_rewritten) == results);
    assert_eq!(through(&results, |csv| csv.replace("\n007,", "\n8,")).heaps[0].game, "8");
    assert_eq!(results.warnings(), [""; 0]);
}

#[test]
fn damage_to_a_file_with_no_verbatim_column_is_named() {
    let mut results = heaps("007", &heap_game("+1, +3, *2", "sum >= 130"), 129);
    let csv = results.to_csv(Table::Heaps).replace("verbatim", "other");
    results.read_csv(Table::Heaps, &with_numbers_rewritten(csv)).unwrap();
    let [moves, name] = &results.warnings()[..] else { panic!("{:?}", results.warnings()) };
    assert!(moves.ends_with("127, 128, 129"), "{moves}");
    assert!(name.contains("rows of 7, and only matches.csv those of 007"), "{name}");
}

#[test]
fn a_histogram_that_does_not_add_up_and_a_name_beyond_the_font_are_warned_of() {
    let mut results = measure(&Named("牛 бык"), GAME, settings(1, 1));
    results.codes[0].total_guesses += 1;
    let [counts, font] = &results.warnings()[..] else { panic!("{:?}", results.warnings()) };
    assert!(counts.contains("in codes-histogram.csv") && font.contains("lacks `牛`"));
}

#[test]
fn names_stay_text() {
    let game = heap_game("+1", "sum >= 3");
    for (name, cell) in [
        ("=1+1", "'=1+1"),
        ("19-21", "'19-21"),
        ("Mar 1", "'Mar 1"),
        ("'1.2", "''1.2"),
        ("2e3", "'2e3"),
        ("21", "21"),
        ("fipi-demo-2021", "fipi-demo-2021"),
        ("a,\"b\";\nc", "\"a,\"\"b\"\";\nc\""),
    ] {
        let mut results = heaps(name, &game, 2);
        results.merge(measure(&Named(name), GAME, settings(1, 1)));
        assert!(results.to_csv(Table::Heaps).contains(&format!("\n{cell},1,")), "{name}");
        assert_eq!(through(&results, |csv| csv), results);
    }
}

#[test]
fn a_secret_stays_a_code() {
    let mut settings = settings(1, 1);
    settings.per_secret = true;
    let results = measure(&Named("lowest"), "bulls:4x16", settings);
    let csv = results.to_csv(Table::Secrets);
    for cell in [",'dec1,", ",'2feb,", ",'1e23,", ",1234,", ",abcd,"] {
        assert!(csv.contains(cell), "{cell}");
    }
    assert!(through(&results, |csv| csv) == results);
}

#[test]
fn a_bad_row_is_named_by_its_line() {
    let header = "game,strategy,secrets,repeats,seed,total_guesses,worst\n";
    for (rows, message) in [
        ("g,s,60,0,1,200,5", "line 2, column 8: the column `repeats` needs a number from 1"),
        ("g,s,60,1,1,2.5,5", "line 2, column 12: `2.5` is not a whole number"),
        ("g,s,60,1,4294967296,200,5", "`4294967296` is not a whole number"),
        ("g,s,60,1,1,20", "a number is missing (in the column `worst`)"),
        ("g,,60,1,1,200,5", "the column `strategy` needs a name, and is empty"),
        (
            "g,s,60,1,1,200,5\ng,s,60,1,1,201,5",
            "line 3: this row measures the same thing as line 2",
        ),
    ] {
        let error = Baseline::parse(&format!("{header}{rows}")).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn no_damage_to_a_file_makes_reading_or_drawing_panic() {
    let results = sample();
    let cell = prop_oneof![
        "(0|1|1000|4294967295|18446744073709551615|1e-9|1e9|-1|r9c9|draw|chomp:9x9)",
        "[0-9]{0,12}",
        "[\",;\n a-zя]{0,4}",
    ];
    let edits = prop::collection::vec((any::<prop::sample::Index>(), cell), 1..4);
    let config = ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    };
    proptest!(config, |(table in prop::sample::select(Table::all()), edits in edits)| {
        let csv = results.to_csv(table).replace('\n', ",\n,");
        let mut cells: Vec<_> = csv.split(',').collect();
        for (index, text) in &edits {
            *index.get_mut(&mut cells) = text;
        }
        let mut damaged = results.clone();
        if damaged.read_csv(table, &cells.join(",").replace(",\n,", "\n")).is_ok() {
            prop_assert!(Chart::all(&damaged).iter().all(|chart| chart.svg().ends_with("</svg>\n")));
        }
    });
}

#[test]
fn rows_travel_as_json_and_come_as_records() {
    let results = sample();
    let json = serde_json::to_string(&results).unwrap();
    assert!(serde_json::from_str::<Results>(&json).unwrap() == results);
    let record = &results.to_records(Table::Codes)[1];
    assert_eq!(record["mean"], results.codes[1].mean());
    assert!(record["list"].is_null() && record["total_guesses"].is_u64());
    assert_eq!(results.to_records(Table::Secrets)[0]["secret"], "012");
}

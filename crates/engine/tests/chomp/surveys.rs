//! What a survey reports, in what order, and how it stops.

use bestplay_engine::chomp::{Bite, ChompError, survey, survey_memory};
use bestplay_engine::{Control, Stopped};

use crate::{board, reports};

fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(work)
}

#[test]
fn each_board_is_reported_as_it_would_be_alone() {
    for within in ["6x9", "9x6", "1x5", "5x1"].map(board) {
        let mut all = reports(within);
        assert_eq!(all.last().unwrap().board, within);
        all.sort_by_key(|report| report.board);
        let alone: Vec<_> = within.boards_within().map(|it| reports(it).pop().unwrap()).collect();
        assert_eq!(all, alone);
    }
}

#[test]
fn the_smallest_boards() {
    let summary = |text| {
        let report = reports(board(text)).pop().unwrap();
        (report.positions, report.losing_positions, report.winning_bites)
    };
    assert_eq!(summary("1x1"), (1, 1, vec![]));
    assert_eq!(summary("1x3"), (3, 1, vec![Bite { row: 1, col: 2 }]));
    assert_eq!(summary("3x1"), (3, 1, vec![Bite { row: 2, col: 1 }]));
    assert_eq!(summary("7x4"), (329, 30, vec![Bite { row: 4, col: 3 }]));
}

#[test]
fn two_rows_lose_when_the_lower_is_one_longer() {
    let report = reports(board("5000x2")).pop().unwrap();
    assert_eq!(report.losing_positions, 5000);
    assert_eq!(report.winning_bites, [Bite { row: 5000, col: 2 }]);
}

#[test]
fn threads_change_nothing() {
    let within = board("13x16");
    assert_eq!(on_threads(1, || reports(within)), on_threads(5, || reports(within)));
}

#[test]
fn progress_ends_at_its_total() {
    let control = Control::new();
    survey(board("12x15"), &control, |_| ()).unwrap();
    let progress = control.progress();
    assert!(progress.total > 0 && progress.done == progress.total);
}

#[test]
fn a_cancelled_survey_has_reported_the_narrow_boards() {
    let (control, mut found) = (Control::new(), Vec::new());
    let result = survey(board("10x42"), &control, |report| {
        if report.board == board("10x14") {
            control.cancel();
        }
        found.push(report);
    });
    assert_eq!(result, Err(ChompError::Stopped(Stopped::Cancelled)));
    assert_eq!(found[..140], reports(board("10x14")));
}

#[test]
#[should_panic(expected = "from the caller")]
fn a_panic_in_the_callback_does_not_leave_threads_waiting() {
    on_threads(3, || survey(board("16x16"), &Control::new(), |_| panic!("from the caller"))).ok();
}

#[test]
fn too_much_work_is_refused_before_any_is_done() {
    let refusal = |text| survey(board(text), &Control::new(), |_| panic!("it began")).unwrap_err();
    assert_eq!(refusal("1000x1000"), ChompError::TooLarge);
    assert_eq!(refusal("100000x100000"), ChompError::TooLarge);
    for text in ["25x25", "31x31", "4x60000", "60000x4"] {
        let needed = survey_memory(board(text)).unwrap();
        let budget = Control::DEFAULT_MEMORY;
        assert_eq!(refusal(text), Stopped::OverBudget { needed, budget }.into());
    }
}

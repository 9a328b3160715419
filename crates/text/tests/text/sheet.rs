use bestplay_text::sheet::{DecimalMark, NumberError, Sheet, SheetError, plain_number};
use proptest::prelude::*;

fn read(text: &str) -> Result<Vec<(String, String)>, SheetError> {
    let sheet = Sheet::parse(text, &["game|игра", "std_error"])?;
    let rows = sheet.rows();
    rows.map(|row| Ok((row.get("game|игра").to_owned(), row.cell("std_error").number()?))).collect()
}

#[test]
fn layouts_give_the_same_rows() {
    for text in [
        "game,std_error\na,1.5\nb,2000\n",
        "Std Error ; GAME\n1,5 ; a\n2 000;b",
        "2024\n,game,std_error,\n0,a,1.5,a remark\n1,b,2000\n",
        "sep=;\ngame;std_error\na;1,5\nb;2.000\n",
        "Results, May\n\nигра\tnote\tstd-error\n\t\t\na\t\"x\ny\"\t1.5\nb\t\t2,000\n",
        "game\n,game,std_error,\n,\"a\", \"1,5\",\n,game,std_error,\n,b,2000,,,\n",
    ] {
        let expected = [("a".into(), "1.5".into()), ("b".into(), "2000".into())];
        assert_eq!(read(text).unwrap(), expected, "{text}");
    }
}

#[test]
fn faults_are_placed_and_named() {
    for (text, expected) in [
        ("", "line 1, column 1: no header row has all the columns needed; missing: game, std"),
        ("Title\ngame;mean\n", "line 2, column 1: no header row has all the columns needed"),
        ("game,std_error,Game\n", "line 1, column 16: the column `Game` appears twice"),
        ("game,std_error\na,\"1\nb,2\n", "line 2, column 3: this quote is never closed"),
        ("game,std_error\n\"a,1\n\"b\",2\n", "line 2, column 1: this quote is never closed"),
        ("game,std_error\na,1,5\n", "line 2, column 5: the row has more cells"),
        ("game,std_error,\na,1,5\n", "line 2, column 5: this number is in a column with no name"),
        ("game,,std_error\na,1,5\n", "line 2, column 3: this number is in a column with no name"),
        ("Title\na,1\ngame,std_error\n", "line 2, column 1: this row reads as data"),
        ("a,1,2\ngame;std_error\n", "line 1, column 1: this row reads as data"),
        ("game,std_error\n\"a\nb\",1\nc\n", "line 4, column 2: a number is missing"),
        ("game;std_error\na;1.234\n", "line 2, column 3: `1.234` is ambiguous"),
        ("game;std_error\na;1.5\nb;1,5\nc;1,234", "line 4, column 3: `1,234` is ambiguous"),
    ] {
        let message = read(text).unwrap_err().to_string();
        assert!(message.starts_with(expected), "{message}");
    }
}

#[test]
fn numbers_lose_their_local_dress() {
    for (text, plain) in [
        ("1\u{a0}234,5 ₽", "1234.5"),
        ("($1,000.50)", "-1000.50"),
        ("-$1,000", "-1000"),
        ("€ -1.000.000", "-1000000"),
        ("10 000 руб.", "10000"),
        ("1'000", "1000"),
        ("−0,125", "-0.125"),
        ("1234.567", "1234.567"),
        ("1,5E-2", "1.5e-2"),
        ("1.234E+06", "1.234e+06"),
        ("+.5", "0.5"),
        ("-1/3", "-1/3"),
    ] {
        assert_eq!(plain_number(text, None).as_deref(), Ok(plain), "{text}");
    }
    for text in ["1 2", "1,23,4", "12.05.2024", "5%", "--1", "1e", "$", "1 1/2", "1.234.5"] {
        assert_eq!(plain_number(text, None), Err(NumberError::Malformed(text.into())));
    }
    assert_eq!(plain_number("1,234", Some(DecimalMark::Point)).unwrap(), "1234");
    assert_eq!(plain_number("1,234", Some(DecimalMark::Comma)).unwrap(), "1.234");
}

#[test]
fn counts_are_whole_and_in_range() {
    let sheet = Sheet::parse("n;\n26,274\n5 040\n7.00\n7,5\n5,000\n-1\n70000\n", &["n"]).unwrap();
    let counts: Vec<_> = sheet.rows().map(|row| row.cell("n").whole::<u16>().ok()).collect();
    assert_eq!(counts, [Some(26274), Some(5040), Some(7), None, None, None, None]);
}

#[test]
fn a_count_may_have_a_power_of_ten_if_no_digit_is_lost() {
    let sheet =
        Sheet::parse("n;\n4E+00\n5,801E+03\n1,00E+01\n5,8E+03\n4,5E+00\n4E-01", &["n"]).unwrap();
    let counts: Vec<_> = sheet.rows().map(|row| row.cell("n").whole::<u16>().ok()).collect();
    assert_eq!(counts, [Some(4), Some(5801), Some(10), None, None, None]);
}

#[test]
fn where_order_means_nothing_the_header_may_be_anywhere() {
    let text = format!("Results, 2024\n{}game,a,b\nlast,3,4\n", "early,1,2\n".repeat(500));
    let sheet = Sheet::parse_unordered(&text, &["game", "a", "b"]).unwrap();
    assert_eq!((sheet.titles().count(), sheet.rows().count()), (1, 501));
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn any_text_gives_rows_or_a_place_within_it(body in "[a1-3,;.\"\t\n ($)eя€-]{0,40}") {
        let text = format!("game,std_error\n{body}");
        if let Err(error) = read(&text) {
            prop_assert!(error.place.line <= text.split('\n').count());
        }
    }
}

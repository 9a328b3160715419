use bestplay_engine::tree::{Number, ParseNumberError};
use num_rational::BigRational;
use proptest::prelude::*;

use crate::number;

#[test]
fn every_notation_is_exact() {
    for (text, value) in [
        ("0.80", "4/5"),
        (".5", "1/2"),
        ("5.", "5"),
        ("-1.5E-2", "-3/200"),
        ("+6/4", "3/2"),
        ("-0.0", "0"),
        ("1e+20", "100000000000000000000"),
        ("-9223372036854775809", "-9223372036854775809"),
    ] {
        assert_eq!(number(text).to_string(), value);
    }
}

#[test]
fn bad_numbers_are_told_apart() {
    use ParseNumberError::{Malformed, TooLong, ZeroDenominator};
    let error = |text: &str| text.parse::<Number>().unwrap_err();
    for text in ["", ".", "-", "1e", "1/", "1/-2", "1.5/2", "--1", "1_0", "NaN", "1 ", "1.-2"] {
        assert_eq!(error(text), Malformed, "{text}");
    }
    assert_eq!(error("1/00"), ZeroDenominator);
    for text in ["1e999999999", "1e-999999999", "1e10000", "1e-10000", &"9".repeat(10_001)] {
        assert_eq!(error(text), TooLong);
    }
    assert_eq!(number("1e9999").to_string().len(), 10_000);
}

/// Fractions on both sides of the lengths at which the representation changes.
fn fraction() -> impl Strategy<Value = String> {
    "-?(0|[1-9][0-9]{0,2}|922337203685477580[6-9]|[0-9]{17,45})/(1|[1-9][0-9]?|429496729[4-7]|[1-9][0-9]{8,30})"
}

proptest! {
    #![proptest_config(crate::seeded(2000))]

    #[test]
    fn arithmetic_matches_num_rational(a in fraction(), b in fraction()) {
        let (x, y) = (number(&a), number(&b));
        let (p, q): (BigRational, BigRational) = (a.parse().unwrap(), b.parse().unwrap());
        prop_assert_eq!(x.cmp(&y), p.cmp(&q));
        for (ours, theirs) in [(&x + &y, &p + &q), (&x - &y, &p - &q), (&x * &y, &p * &q)] {
            prop_assert_eq!(ours.to_string(), theirs.to_string());
            prop_assert_eq!(ours, number(&theirs.to_string()));
        }
        prop_assert_eq!(&(&x + &y) - &y, x);
    }
}

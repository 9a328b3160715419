//! Reading numbers exactly: `-7`, `1/3`, `0.80`, `.5`, `5.`, `1.5E-2`.

use std::num::IntErrorKind;
use std::str::FromStr;
use std::sync::LazyLock;

use num_bigint::{BigInt, BigUint};
use num_traits::Zero;

use super::{Fraction, Number, Repr};
use crate::tree::Limit;

const MAX_DIGITS: usize = Limit::Digits.value();

/// Why a text is not a [`Number`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseNumberError {
    /// It is not an integer, a fraction or a decimal.
    #[error("this is not a number")]
    Malformed,
    /// It is a fraction over zero.
    #[error("the denominator is zero")]
    ZeroDenominator,
    /// Written out in full, it would pass [`Limit::Digits`].
    #[error("{}", Limit::Digits)]
    TooLong,
}

impl FromStr for Number {
    type Err = ParseNumberError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if let Ok(whole) = text.parse::<i64>() {
            return Ok(whole.into());
        }
        let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
        let size = match unsigned.split_once('/') {
            Some((above, below)) => fraction(above, below),
            None => decimal(unsigned),
        }?;
        Ok(if text.starts_with('-') { &Self::ZERO - &size } else { size })
    }
}

impl Number {
    /// Whether the number is within [`Limit::Digits`], so that its text can be read back.
    pub(in crate::tree) fn is_writable(&self) -> bool {
        static BOUND: LazyLock<BigUint> =
            LazyLock::new(|| BigUint::from(10u8).pow(MAX_DIGITS as u32));
        match &self.0 {
            Repr::Short(..) => true,
            Repr::Long(long) => long.above.magnitude().max(long.below.magnitude()) < &BOUND,
        }
    }
}

fn fraction(above: &str, below: &str) -> Result<Number, ParseNumberError> {
    check_digits(above)?;
    check_digits(below)?;
    if let (Ok(above), Ok(below @ 1..)) = (above.parse(), below.parse()) {
        return Ok(Number::from_ratio(above, below));
    }
    let long = |digits: &str| digits.parse::<BigInt>().map_err(|_| ParseNumberError::Malformed);
    let (above, below) = (long(above)?, long(below)?);
    if below.is_zero() {
        return Err(ParseNumberError::ZeroDenominator);
    }
    Ok(Number::from_fraction(Fraction::reduced(&above, &below)))
}

fn decimal(text: &str) -> Result<Number, ParseNumberError> {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = [whole, decimals].concat();
    check_digits(&digits)?;
    let exponent = exponent.parse::<i16>().map_err(|error| match error.kind() {
        IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => ParseNumberError::TooLong,
        _ => ParseNumberError::Malformed,
    })?;
    let shift = isize::from(exponent) - decimals.len() as isize;
    let zeros = "0".repeat(shift.unsigned_abs());
    if shift < 0 {
        fraction(&digits, &["1", &zeros].concat())
    } else {
        fraction(&(digits + &zeros), "1")
    }
}

fn check_digits(text: &str) -> Result<(), ParseNumberError> {
    if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(ParseNumberError::Malformed);
    }
    Limit::Digits.check(text.len()).map_err(|_| ParseNumberError::TooLong)
}

//! Lists of moves that the grammar allows and nobody means. Only their spacing gives them away.

use std::ops::Range;

use super::{Fault, ParseError, Token};

type Spanned<'a> = (Token<'a>, Range<usize>);

/// `+1 *2`: the move begins with a sign and has another, outside brackets, spaced like the first.
pub(super) fn missing_comma(rest: &[Spanned]) -> Option<ParseError> {
    const ENDS: [Token; 3] = [Token::Comma, Token::Word("for"), Token::Word("if")];
    let [(Token::Op(_), _), ..] = rest else { return None };
    let mut depth = 0;
    for [(last, before), (token, sign), (_, after)] in rest.array_windows() {
        depth += i32::from(*token == Token::Open) - i32::from(*token == Token::Close);
        if depth == 0 && ENDS.iter().any(|&end| token.is(end)) {
            break;
        }
        let joins = matches!(token, Token::Op(_)) && !matches!(last, Token::Op(_));
        if depth == 0 && joins && before.end < sign.start && sign.end == after.start {
            return Some(Fault::MissingComma.at(sign.start));
        }
    }
    None
}

/// `*1,5`: the move is a number alone, and only a comma parts it from the number before.
pub(super) fn decimal_comma(before: &[Spanned], rest: &[Spanned]) -> Option<ParseError> {
    let [.., (Token::Number(_), whole), (Token::Comma, _)] = before else { return None };
    let [(Token::Number(1..), decimals), (next, _), ..] = rest else { return None };
    let is_slip = whole.end + 1 == decimals.start && !matches!(next, Token::Op(_));
    is_slip.then(|| Fault::BareNumber.at(decimals.start))
}

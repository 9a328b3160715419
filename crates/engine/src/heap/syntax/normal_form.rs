//! From the tree of a formula back to text: one space around each operator, and only the brackets
//! that are needed.

use std::fmt;

use crate::heap::expression::{Expression, Level, Name, Op};

impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Name(Name::Unknown(name)) => write!(f, "{name}"),
            Self::Name(name) => f.write_str(&format!("{name:?}").to_lowercase()),
            Self::Not(inner) => {
                f.write_str("not ")?;
                inner.write(f, inner.level() < Level::Not)
            }
            Self::Binary(op @ (Op::Min | Op::Max), a, b) => write!(f, "{op}({a}, {b})"),
            Self::Binary(op, left, right) => {
                left.write(f, left.level() < op.level())?;
                write!(f, " {op} ")?;
                right.write(f, right.level() <= op.level())
            }
        }
    }
}

impl Expression {
    fn write(&self, f: &mut fmt::Formatter<'_>, bracketed: bool) -> fmt::Result {
        if bracketed { write!(f, "({self})") } else { write!(f, "{self}") }
    }
}

impl fmt::Display for Op {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Or => "or",
            Self::And => "and",
            Self::Less => "<",
            Self::AtMost => "<=",
            Self::Greater => ">",
            Self::AtLeast => ">=",
            Self::Equal => "==",
            Self::Unequal => "!=",
            Self::Add => "+",
            Self::Subtract => "-",
            Self::Multiply => "*",
            Self::Divide => "/",
            Self::Remainder => "%",
            Self::Min => "min",
            Self::Max => "max",
        })
    }
}

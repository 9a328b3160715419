//! A formula in Python, whose operators bind as ours do.

use bestplay_engine::heap::{Expression, Level, Name, Op};

/// Writes formulas over heaps with these names.
#[derive(Clone, Copy)]
pub(super) struct Writer<'a> {
    pub heaps: &'a [&'a str],
    /// The index of the heap that `x` stands for.
    pub picked: usize,
}

impl Writer<'_> {
    pub fn write(self, formula: &Expression) -> String {
        self.operand(formula, |_| false)
    }

    /// The formula, in brackets if its outermost operator `is_loose`.
    pub fn operand(self, formula: &Expression, is_loose: impl Fn(Level) -> bool) -> String {
        let (text, level) = self.bare(formula);
        if is_loose(level) { format!("({text})") } else { text }
    }

    fn bare(self, formula: &Expression) -> (String, Level) {
        let level = formula.level();
        let text = match formula {
            Expression::Name(name) => {
                return self.name(*name).unwrap_or((formula.to_string(), level));
            }
            Expression::Not(inner) => format!("not {}", self.operand(inner, |it| it < level)),
            Expression::Binary(op @ (Op::Min | Op::Max), a, b) => {
                format!("{op}({}, {})", self.write(a), self.write(b))
            }
            Expression::Binary(op, left, right) => {
                let left = self.operand(left, |it| it < level);
                let right = self.operand(right, |it| it <= level);
                let sign = if *op == Op::Divide { "//".to_owned() } else { op.to_string() };
                format!("{left} {sign} {right}")
            }
            _ => formula.to_string(),
        };
        (text, level)
    }

    /// A quantity of the heaps, spelled out. Other names stay as they are.
    fn name(self, name: Name) -> Option<(String, Level)> {
        let chain = |heaps: &[&str], op: Op| match heaps {
            [] => ("0".to_owned(), Level::Atom),
            [heap] => ((*heap).to_owned(), Level::Atom),
            _ if op.level() == Level::Atom => (format!("{op}({})", heaps.join(", ")), Level::Atom),
            _ => (heaps.join(&format!(" {op} ")), op.level()),
        };
        let (before, after) = (&self.heaps[..self.picked], &self.heaps[self.picked + 1..]);
        Some(match name {
            Name::X => (self.heaps[self.picked].to_owned(), Level::Atom),
            Name::Y => chain(&[before, after].concat(), Op::Add),
            Name::Sum => chain(self.heaps, Op::Add),
            Name::Product => chain(self.heaps, Op::Multiply),
            Name::Largest => chain(self.heaps, Op::Max),
            Name::Smallest => chain(self.heaps, Op::Min),
            _ => return None,
        })
    }
}

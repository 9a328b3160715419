//! Marks an answer as a student typed it, and says why it is right or wrong.

use bestplay_engine::Control;
use bestplay_text::Lang;

use super::Variant;
use crate::wording::{join, say};
use crate::{Error, Explanation};

/// The verdict on one typed answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    /// Whether it is the answer.
    pub is_right: bool,
    /// Why, a paragraph each. There is always one.
    pub reasons: Vec<String>,
}

impl Variant {
    /// Marks what was typed for the question with this index.
    pub fn mark(
        &self,
        index: usize,
        typed: &str,
        lang: Lang,
        control: &Control,
    ) -> Result<Mark, Error> {
        let answer = &self.answers[index];
        let Some(values) = read_answer(typed, &answer.values) else {
            let reason = say!(
                lang,
                "Write whole numbers, with spaces between them.",
                "Введите целые числа через пробел."
            );
            return Ok(Mark { is_right: false, reasons: vec![reason] });
        };
        let key = self.task.check_key(index, answer, &values, lang, control)?;
        if !key.is_right {
            return Ok(Mark { is_right: false, reasons: key.reasons });
        }
        let mut reasons = Vec::new();
        for &value in &answer.values {
            reasons.push(self.why_it_fits(index, &self.task.explain(&[value], lang, control)?));
        }
        let all = answer.solutions_text(lang).replace("..", "–");
        reasons.push(say!(lang, "All that fit: {all}.", "Все подходящие значения: {all}."));
        Ok(Mark { is_right: true, reasons })
    }

    /// The verdict on a start, and the winner's first move in each case.
    fn why_it_fits(&self, index: usize, proof: &Explanation) -> String {
        let question = &self.questions[index];
        let verdicts = proof.verdicts.iter().filter(|verdict| verdict.id == question.id);
        let reason = join(verdicts.map(|verdict| &verdict.reason), "; ");
        let mut lines = vec![format!("S = {}: {reason}.", join(&proof.values, ", "))];
        if !question.is_about_a_play {
            let first_moves = proof.steps.iter().filter(|step| step.is_chosen && step.depth < 2);
            lines.extend(first_moves.map(|step| match step.parent {
                Some(before) => format!("{}; {}.", proof.steps[before].sentence, step.sentence),
                None => format!("{}.", step.sentence),
            }));
        }
        lines.join("\n")
    }
}

/// The numbers in a typed answer. On the exam's form, several are written with nothing between.
fn read_answer(typed: &str, right: &[i64]) -> Option<Vec<i64>> {
    let is_separator = |c: char| c.is_whitespace() || ",;=()".contains(c);
    let typed = typed.to_lowercase();
    let words = typed.split(is_separator).map(|word| word.trim_end_matches('.'));
    let words = Vec::from_iter(words.filter(|word| !["", "s", "и", "and"].contains(word)));
    match words[..] {
        [] => None,
        [word] if word == join(right, "") => Some(right.to_vec()),
        _ => words.iter().map(|word| word.parse().ok()).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::super::{ClassTest, Kind};
    use super::*;

    #[test]
    fn an_answer_is_read_as_students_write_it() {
        for typed in ["9 23", "923", "923.", "9, 23.", "9;23", "9 и 23", "S = 9, S=23", "(9; 23)"]
        {
            assert_eq!(read_answer(typed, &[9, 23]), Some(vec![9, 23]), "{typed}");
        }
        assert_eq!(read_answer("27.", &[27]), Some(vec![27]));
        assert_eq!(read_answer("239", &[9, 23]), Some(vec![239]));
        assert_eq!(read_answer("2 7", &[27]), Some(vec![2, 7]));
        for typed in ["27.5", "27?", "не 27", "."] {
            assert_eq!(read_answer(typed, &[27]), None, "{typed}");
        }
    }

    #[test]
    fn every_kind_of_question_gives_the_moves_behind_a_right_answer() {
        let control = Control::new();
        let test = ClassTest::generate(3, &Kind::ALL, Kind::ALL.len(), &control).unwrap();
        for variant in &test.variants {
            for (index, answer) in variant.answers.iter().enumerate() {
                let typed = join(&answer.values, "");
                let mark = variant.mark(index, &typed, Lang::En, &control).unwrap();
                assert!(mark.is_right, "{mark:?}");
                for (value, reason) in answer.values.iter().zip(&mark.reasons) {
                    assert!(reason.starts_with(&format!("S = {value}: ")), "{reason}");
                    assert!(reason.contains('→'), "{reason}");
                }
                assert_eq!(mark.reasons.len(), answer.values.len() + 1);
            }
        }
    }
}

//! One variant: a game, and three questions worded to fit their solutions.

use bestplay_engine::Control;
use bestplay_text::Lang;

use super::Kind;
use super::rules::{Dice, Rules};
use super::wording::{self, Demand, Request};
use crate::{Answer, Error, Explanation, QuestionDraft, Task, TaskDraft};

const IDS: [&str; 3] = ["19", "20", "21"];

/// A generated task with its answers. [`Variant::mark`] checks a typed one.
#[derive(Clone, Debug)]
pub struct Variant {
    /// Its number in the test, from 1.
    pub number: usize,
    /// The family of its game.
    pub kind: Kind,
    /// The rules in Russian, as paragraphs of plain text.
    pub rules: Vec<String>,
    /// The three questions.
    pub questions: Vec<Question>,
    /// The same as a task, with the answers as its `expect`.
    pub task: Task,
    /// One for each question.
    pub answers: Vec<Answer>,
}

/// A question in Russian.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    /// Its number in the exam.
    pub id: &'static str,
    /// Plain text.
    pub text: String,
    /// Whether one play proves an answer, rather than a strategy.
    pub(super) is_about_a_play: bool,
}

impl Variant {
    /// How the task file of every variant begins.
    pub const FILE_HEADER: &str = "# Made by bestplay heap-generate";

    /// Nothing if the game does not have enough solutions, or if its twist changes none of them.
    pub(super) fn pose(
        number: usize,
        kind: Kind,
        rules: &Rules,
        dice: &mut Dice,
        control: &Control,
    ) -> Result<Option<Self>, Error> {
        let opening = match rules.first_heap {
            Some(_) => Demand::VanyaAfterMistake,
            None => Demand::VanyaFirstMove,
        };
        let demands = [opening, Demand::PetyaSecondMove, Demand::VanyaSecondMove];
        let solve = |draft: &TaskDraft| Ok::<_, Error>(Task::new(draft)?.answer(control)?.answers);
        let wholes = solve(&draft(rules, demands, [Request::ONLY; 3]))?;
        let requests: Option<Vec<_>> = demands
            .iter()
            .zip(&wholes)
            .map(|(&demand, whole)| request(demand, whole, rules.grows, dice))
            .collect();
        let Some(&[first, second, third]) = requests.as_deref() else { return Ok(None) };
        let requests = [first, second, third];

        let mut posed = draft(rules, demands, requests);
        let answers = solve(&posed)?;
        if let Some(plain) = rules.without_twist() {
            let plain = solve(&draft(&plain, demands, requests))?;
            if plain.iter().zip(&answers).all(|(plain, twisted)| plain.values == twisted.values) {
                return Ok(None);
            }
        }
        for (question, answer) in posed.questions.iter_mut().zip(&answers) {
            question.expect = Some(answer.values.clone());
        }
        let question = |index: usize| Question {
            id: IDS[index],
            text: demands[index].text(requests[index]),
            is_about_a_play: demands[index] == Demand::VanyaAfterMistake,
        };
        let (questions, task) = ((0..IDS.len()).map(question).collect(), Task::new(&posed)?);
        Ok(Some(Self { number, kind, rules: wording::rules(rules), questions, task, answers }))
    }

    pub(super) fn shares_an_answer(&self, other: &Self) -> bool {
        self.answers.iter().zip(&other.answers).any(|(ours, theirs)| ours.values == theirs.values)
    }

    /// The rules and the questions as one text, which the statement reader accepts.
    pub fn statement(&self) -> String {
        let questions = self.questions.iter().map(|it| format!("Задание {}. {}", it.id, it.text));
        self.rules.iter().cloned().chain(questions).collect::<Vec<_>>().join("\n")
    }

    /// The task file, with the answers.
    pub fn task_file(&self) -> String {
        format!("{}: variant {}.\n{}", Self::FILE_HEADER, self.number, self.task.draft().to_toml())
    }

    /// Why each value in the answer to the question with this index fits it.
    pub fn proofs(
        &self,
        index: usize,
        lang: Lang,
        control: &Control,
    ) -> Result<Vec<Explanation>, Error> {
        let question = &self.questions[index];
        let prove = |&value: &i64| {
            let mut proof = self.task.explain(&[value], lang, control)?;
            // Best play proves a strategy; for one play, the verdict gives its moves.
            proof.verdicts.retain(|verdict| question.is_about_a_play && verdict.id == question.id);
            if question.is_about_a_play {
                (proof.summary, proof.steps) = (format!("S = {value}."), Vec::new());
            }
            Ok(proof)
        };
        self.answers[index].values.iter().map(prove).collect()
    }
}

fn draft(rules: &Rules, demands: [Demand; 3], requests: [Request; 3]) -> TaskDraft {
    let question = |index: usize| QuestionDraft {
        id: Some(IDS[index].to_owned()),
        when: demands[index].formula().to_owned(),
        answer: Some(requests[index].selector.to_owned()),
        ..QuestionDraft::default()
    };
    TaskDraft { questions: (0..IDS.len()).map(question).collect(), ..rules.draft() }
}

/// What to ask of a whole set of solutions so that the wording is true of it.
fn request(demand: Demand, whole: &Answer, grows: bool, dice: &mut Dice) -> Option<Request> {
    let count = whole.searched_to.is_none().then_some(whole.values.len())?;
    match (demand, count) {
        (_, 0) | (Demand::PetyaSecondMove, 1) => None,
        // The first value of the range is everyone's guess.
        _ if whole.values[0] == 1 => None,
        (Demand::PetyaSecondMove, 2) => Some(Request::BOTH),
        (Demand::PetyaSecondMove, _) => Some(dice.choose(&[Request::TWO_LEAST, Request::EXTREMES])),
        (_, 1) => Some(Request::ONLY),
        // The other extreme lies next to the end of the game, and takes no thought.
        (Demand::VanyaAfterMistake, _) => {
            Some(if grows { Request::LEAST } else { Request::GREATEST })
        }
        _ => Some(dice.choose(&[Request::LEAST, Request::GREATEST])),
    }
}

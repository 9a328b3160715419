//! When the game ends and who wins, from sentences that restate and qualify one another.

use std::cmp::Ordering;
use std::mem::discriminant;

use super::level::{Limit, Test};
use super::{Conclusion, ensure, find, has, tags};
use crate::statement::syntax::{Node, Tag};
use crate::statement::{Assumption, Cause, Doubt, Part, Quote, Warning};

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Ending {
    /// «Игра завершается, когда …»
    stated: Option<(State, Quote)>,
    verdicts: Vec<Verdict>,
    /// Whether a player with no move is said to lose.
    stuck_loses: bool,
}

/// «Побеждает тот, кто …»
#[derive(Clone, Debug, PartialEq)]
struct Verdict {
    mover_wins: bool,
    /// Whether it speaks of the last move, so that what is reached only restates the ending.
    is_last: bool,
    reached: Option<State>,
    provided: Option<State>,
    /// Whether «в противном случае» follows with the other winner.
    has_opposite: bool,
    quote: Quote,
}

/// What the heaps have come to.
#[derive(Clone, Debug, Default, PartialEq)]
struct State {
    measure: Option<Measure>,
    tests: Vec<Test>,
    /// «достигает 30», or with `false` a bare «30 камней»: the moves tell from which side.
    approached: Option<(Limit, bool)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Measure {
    Named(&'static str),
    SomeHeap,
    EachHeap,
}

/// The ending as a task states it.
pub(super) struct End {
    pub measure: &'static str,
    pub test: Test,
    bust: Option<Test>,
    mover_wins: bool,
    warnings: Vec<Warning>,
}

impl State {
    fn read(parts: &[Node]) -> Result<Self, Doubt> {
        let mut state = Self { tests: Test::read_all(parts)?, ..Self::default() };
        // «пока в куче меньше 30 камней» says when the game goes on.
        if has(parts, Tag::Until) {
            state.tests = vec![Test::contrary(&state.tests)?];
            ensure(!has(parts, Tag::Some) && !has(parts, Tag::Each), Doubt::Ambiguous)?;
        }
        let mut measures = Vec::new();
        for (tag, inner) in tags(parts) {
            match tag {
                Tag::Plural | Tag::Total if has(parts, Tag::Product) => {}
                Tag::Plural | Tag::Total => measures.push(Measure::Named("sum")),
                Tag::Product => measures.push(Measure::Named("product")),
                Tag::Largest => measures.push(Measure::Named("largest")),
                Tag::Smallest => measures.push(Measure::Named("smallest")),
                Tag::Some => measures.push(Measure::SomeHeap),
                Tag::Each => measures.push(Measure::EachHeap),
                Tag::Reaches | Tag::Bare => {
                    state.approached = Some((Limit::read(inner)?, tag == Tag::Reaches))
                }
                _ => {}
            }
        }
        measures.dedup();
        ensure(measures.len() <= 1, Doubt::Ambiguous)?;
        state.measure = measures.pop();
        Ok(state)
    }

    /// Its tests, where `like` is the comparison that ends the game.
    fn tests(&self, like: Test) -> Vec<Test> {
        let approached = self.approached.map(|(limit, _)| match like {
            Test::AtLeast(_) => Test::AtLeast(limit),
            Test::AtMost(_) => Test::AtMost(limit),
            _ => Test::Exactly(limit),
        });
        let emptied = |test| match (test, like) {
            (Test::Exactly(limit @ Limit::Number(0)), Test::AtMost(_)) => Test::AtMost(limit),
            _ => test,
        };
        approached.into_iter().chain(self.tests.iter().copied().map(emptied)).collect()
    }
}

impl Ending {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn add(&mut self, tag: Tag, parts: &[Node], quote: &Quote) -> Result<(), Doubt> {
        let state = |tag| find(parts, tag).map(State::read).transpose();
        let mover_wins = has(parts, Tag::Mover);
        match tag {
            Tag::End => {
                ensure(self.stated.is_none(), Doubt::Inconsistent)?;
                self.stated = Some((State::read(parts)?, quote.clone()));
            }
            Tag::Verdict => {
                let (reached, provided, quote) = (state(Tag::End)?, state(Tag::If)?, quote.clone());
                self.verdicts.push(Verdict {
                    mover_wins,
                    is_last: has(parts, Tag::Last),
                    reached,
                    provided,
                    has_opposite: false,
                    quote,
                });
            }
            // «В противном случае (если камней больше 60)…» is a verdict of its own.
            Tag::Opposite if has(parts, Tag::If) => self.add(Tag::Verdict, parts, quote)?,
            Tag::Opposite => {
                let last = self.verdicts.last_mut().ok_or(Doubt::Inconsistent)?;
                ensure(
                    last.mover_wins != mover_wins && !has(parts, Tag::End),
                    Doubt::Inconsistent,
                )?;
                last.has_opposite = true;
            }
            Tag::Stuck => self.stuck_loses = true,
            _ => return Err(Doubt::Unknown),
        }
        Ok(())
    }

    pub fn resolve(&self, heaps: usize, trend: Option<Ordering>) -> Result<End, Cause> {
        let restated = self.verdicts.iter().find_map(|v| Some((v.reached.as_ref()?, &v.quote)));
        let stated = self.stated.as_ref().map(|(state, quote)| (state, quote));
        let Some((state, quote)) = stated.or(restated) else {
            if !self.stuck_loses || trend != Some(Ordering::Less) {
                return Err(Cause::Missing(Part::Ending));
            }
            return Ok(End::new("sum", Test::AtMost(Limit::Number(0))));
        };
        let mut end = threshold(state, restated.map(|(state, _)| state), heaps, trend)
            .map_err(|doubt| quote.refused(doubt))?;
        let names_winner = self.verdicts.iter().any(|v| v.has_opposite || v.mover_wins);
        // «Получивший 70 и более проигрывает» leaves the endings below 70 to the usual rule.
        let is_partial = |verdict: &Verdict| {
            let reached = verdict.reached.iter().filter(|_| !verdict.is_last);
            reached.chain(&verdict.provided).any(|state| state.tests(end.test) != [end.test])
        };
        let has_win = names_winner || self.verdicts.iter().all(is_partial);
        if has_win && !names_winner {
            end.warnings.push(Warning::Assumed(quote.clone(), Assumption::LastMoveWins));
        }
        let has_loss = self.verdicts.iter().any(|v| v.has_opposite || !v.mover_wins);
        for verdict in &self.verdicts {
            end.apply(verdict, quote, heaps, has_win && has_loss)
                .map_err(|doubt| verdict.quote.refused(doubt))?;
        }
        end.mover_wins = has_win;
        match self.verdicts.last() {
            Some(last) if has_win && has_loss && end.bust.is_none() => {
                Err(last.quote.refused(Doubt::Inconsistent))
            }
            _ => Ok(end),
        }
    }
}

/// The comparison that ends the game. The restatement fills in what the first wording leaves open.
fn threshold(
    state: &State,
    restated: Option<&State>,
    heaps: usize,
    trend: Option<Ordering>,
) -> Result<End, Doubt> {
    let restated_test = restated.and_then(|restated| restated.tests.first().copied());
    let test = match (state.approached, &state.tests[..], trend) {
        (None, &[Test::Exactly(limit @ Limit::Number(0))], _) => Test::AtMost(limit),
        (None, &[only], _) if only.limit().is_some() => only,
        (Some((limit, _)), [], _) if restated_test.and_then(Test::limit) == Some(limit) => {
            restated_test.ok_or(Doubt::Ambiguous)?
        }
        (Some((limit, true)), [], Some(Ordering::Greater)) => Test::AtLeast(limit),
        (Some((limit, true) | (limit @ Limit::Number(0), _)), [], Some(_)) => Test::AtMost(limit),
        (Some((limit @ Limit::Number(1), _)), [], Some(Ordering::Less)) => Test::Exactly(limit),
        _ => return Err(Doubt::Ambiguous),
    };
    let measure = state.measure.or(restated.and_then(|restated| restated.measure));
    Ok(End::new(measure_name(measure, test, heaps).ok_or(Doubt::Ambiguous)?, test))
}

fn is_near(one: Test, other: Test) -> bool {
    match (one.limit(), other.limit()) {
        (Some(Limit::Number(one)), Some(Limit::Number(other))) => one.abs_diff(other) <= 1,
        _ => false,
    }
}

fn measure_name(measure: Option<Measure>, test: Test, heaps: usize) -> Option<&'static str> {
    match (measure, test) {
        _ if heaps == 1 => Some("sum"),
        (Some(Measure::Named(name)), _) => Some(name),
        (Some(Measure::SomeHeap), Test::AtLeast(_)) => Some("largest"),
        (Some(Measure::SomeHeap), Test::AtMost(_)) => Some("smallest"),
        (Some(Measure::EachHeap), Test::AtLeast(_)) => Some("smallest"),
        (Some(Measure::EachHeap), Test::AtMost(_)) => Some("largest"),
        _ => None,
    }
}

impl End {
    fn new(measure: &'static str, test: Test) -> Self {
        Self { measure, test, bust: None, mover_wins: true, warnings: Vec::new() }
    }

    /// Compares a verdict with the ending. Only where each player can win does a further test
    /// tell them apart; elsewhere it is a restatement gone wrong.
    fn apply(
        &mut self,
        verdict: &Verdict,
        used: &Quote,
        heaps: usize,
        either_wins: bool,
    ) -> Result<(), Doubt> {
        let mut disagrees = false;
        for (state, is_proviso) in [(&verdict.reached, false), (&verdict.provided, true)] {
            let Some(state) = state else { continue };
            let same_measure = state.measure.is_none()
                || measure_name(state.measure, self.test, heaps) == Some(self.measure);
            disagrees |= !same_measure;
            let tests = state.tests(self.test);
            let end = self.test;
            for &test in tests.iter().filter(|test| **test != end) {
                let is_alike = discriminant(&test) == discriminant(&self.test);
                if either_wins && is_alike != verdict.mover_wins || test.limit().is_none() {
                    // «если в куче 40 камней» names one size, not all from there on.
                    let is_bare = matches!(state.approached, Some((_, false)));
                    ensure(either_wins && same_measure && !is_bare, Doubt::Ambiguous)?;
                    self.set_bust(if verdict.mover_wins { test.negated()? } else { test })?;
                } else {
                    ensure(!is_proviso && (is_alike || tests.len() == 1), Doubt::Ambiguous)?;
                    // «…то есть получивший не более 60» is a rule on overshoot, not a misprint.
                    ensure(is_alike || is_near(test, end), Doubt::Ambiguous)?;
                    disagrees = true;
                }
            }
        }
        if disagrees {
            // Unless the last move is said to win, the two numbers name different winners.
            ensure(verdict.is_last && verdict.mover_wins, Doubt::Inconsistent)?;
            let (used, restated) = (used.clone(), verdict.quote.clone());
            self.warnings.push(Warning::Ending { used, restated });
        }
        Ok(())
    }

    fn set_bust(&mut self, bust: Test) -> Result<(), Doubt> {
        let lies_beyond = match (self.test, bust) {
            (Test::AtLeast(Limit::Number(end)), Test::AtLeast(Limit::Number(bust))) => bust > end,
            (Test::AtMost(Limit::Number(end)), Test::AtMost(Limit::Number(bust))) => bust < end,
            _ => bust.limit().is_none(),
        };
        ensure(lies_beyond, Doubt::Inconsistent)?;
        super::settle(&mut self.bust, bust)
    }

    pub fn write(&self, conclusion: &mut Conclusion) {
        conclusion.draft.end = Some(self.test.formula(self.measure));
        conclusion.draft.bust = self.bust.map(|bust| bust.formula(self.measure));
        conclusion.draft.last_move = (!self.mover_wins).then(|| "loses".to_owned());
        conclusion.warnings.extend(self.warnings.iter().cloned());
    }
}

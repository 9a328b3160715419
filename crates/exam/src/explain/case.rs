//! One start, solved, and the sentences that can be said about it.

use bestplay_engine::Control;
use bestplay_engine::game::{Game, Outcome};
use bestplay_engine::heap::{HeapSolution, Position, Side, Starts, Step, solve};
use bestplay_text::Lang;

use super::Verdict;
use crate::Task;
use crate::answer::chance::Chances;
use crate::task::{Halt, Question};
use crate::when::{Claim, Clause};
use crate::wording::{self, assignment, join, position, say};

/// A search this deep is quick in any game, and settles most starts that anyone asks about.
const SHORT_PLIES: u32 = 6;

pub(super) struct Case<'a> {
    pub task: &'a Task,
    pub start: Position,
    pub outcome: Option<Outcome>,
    pub solution: HeapSolution,
    pub players: [String; 2],
    pub lang: Lang,
    pub control: &'a Control,
    values: &'a [i64],
}

impl<'a> Case<'a> {
    pub fn new(
        task: &'a Task,
        starts: &Starts,
        values: &'a [i64],
        questions: &[&Question],
        lang: Lang,
        control: &'a Control,
    ) -> Result<Self, Halt> {
        let (start, only) = (starts.position(values)?, starts.only(values));
        let asked = questions.iter().flat_map(|it| &it.when).filter_map(|clause| clause.plies());
        let solve =
            |plies| solve(&only, plies, control).map_err(|it| Halt::from(it).before_more_work());
        let mut solution = solve(Some(asked.fold(SHORT_PLIES, u32::max)))?;
        if solution.outcome(&start).is_none() {
            solution = solve(None)?;
        }
        let players = [Side::First, Side::Second].map(|side| task.player(side, lang));
        Ok(Self {
            task,
            start,
            outcome: solution.outcome(&start),
            solution,
            players,
            lang,
            control,
            values,
        })
    }

    /// `S = 5`, or `S = 31, the position (7, 31)`.
    pub fn name(&self) -> String {
        let (values, start) =
            (assignment(self.solution.starts(), self.values), position(&self.start));
        match self.values {
            [] => say!(self.lang, "The position {start}", "Позиция {start}"),
            _ if self.values == self.start.heaps() => values,
            _ => say!(self.lang, "{values}, the position {start}", "{values}, позиция {start}"),
        }
    }

    /// The first of the moves that keep the outcome of a position.
    pub fn best_step(&self, from: &Position) -> Result<Option<Step>, Halt> {
        let worth = |step: &Step| self.solution.outcome(&step.to).map(Outcome::before);
        let outcome = self.solution.outcome(from);
        Ok(self.task.game().steps(from)?.into_iter().find(|step| worth(step) == outcome))
    }

    /// Who wins and how, as a clause.
    pub fn result(&self) -> Result<String, Halt> {
        let (lang, [first, second]) = (self.lang, &self.players);
        if self.task.game().ending(&self.start)?.is_some() {
            return Ok(say!(
                lang,
                "the game is over before it begins",
                "игра окончена ещё до первого хода"
            ));
        }
        let Some(outcome) = self.outcome else {
            return Ok(say!(
                lang,
                "neither player has a forced win as far as the solver can follow this game",
                "на той глубине, до которой удалось просчитать игру, гарантированного выигрыша нет ни у кого",
            ));
        };
        let Some(best) = self.best_step(&self.start)? else {
            return Ok(say!(
                lang,
                "{first} has no move and loses",
                "{first} не может сделать ход и проигрывает"
            ));
        };
        let best = format!("{} → {}", position(&self.start), position(&best.to));
        let moves = wording::moves(outcome.moves_to_win().unwrap_or(0), lang);
        Ok(match outcome {
            Outcome::Win(1) => say!(
                lang,
                "{first} wins at once by {best}",
                "{first} сразу выигрывает ходом {best}"
            ),
            Outcome::Win(_) => say!(
                lang,
                "{first} forces a win in {moves} and no sooner, beginning with {best}",
                "{first} гарантированно выигрывает за {moves}, начав с хода {best}, и быстрее не может",
            ),
            Outcome::Loss(2) => say!(
                lang,
                "{second} wins in 1 move, whatever {first} does",
                "{second} выигрывает первым ходом, что бы ни делал соперник",
            ),
            Outcome::Loss(_) => say!(
                lang,
                "{second} forces a win in {moves}; the opening {best} shows that it cannot be sooner",
                "{second} гарантированно выигрывает за {moves}; быстрее не получится из-за первого хода {best}",
            ),
            Outcome::Draw => say!(
                lang,
                "neither player can force a win, so best play never ends; {first} can begin with {best}",
                "никто не может гарантированно выиграть, и при лучшей игре партия бесконечна; {first} \
                 может начать с хода {best}",
            ),
        })
    }

    pub fn verdict(&self, question: &Question) -> Result<Verdict, Halt> {
        let lang = self.lang;
        let verdict = |fits, reason| Ok(Verdict { id: question.id.clone(), fits, reason });
        if !question.starts.contains(self.values)? {
            return verdict(
                Some(false),
                say!(lang, "it is outside the range", "значение вне диапазона"),
            );
        }
        if self.task.game().ending(&self.start)?.is_some() || self.outcome == Some(Outcome::Loss(0))
        {
            return verdict(Some(false), self.result()?);
        }
        let (mut facts, mut fits) = (Vec::new(), Some(true));
        for &clause in &question.when {
            let (holds, fact) = self.examine(clause)?;
            if holds == Some(false) {
                let opposite = Clause { is_negated: !clause.is_negated, ..clause };
                let rival = Clause { winner: clause.winner.other(), claim: Claim::Wins, ..clause };
                let truth = self.task.describe_clause(opposite, lang);
                let reason = match clause.claim {
                    Claim::MayWinIn(_) if !clause.is_negated => truth,
                    _ if !clause.is_negated && rival.is_forced(self.outcome) => {
                        let rival = self.task.player(rival.winner, lang);
                        say!(
                            lang,
                            "{truth}, since {rival} has a winning strategy",
                            "{truth}: выигрышную стратегию имеет {rival}"
                        )
                    }
                    _ if clause.is_negated => say!(
                        lang,
                        "{fact}, which the question rules out",
                        "{fact}, а условие это исключает"
                    ),
                    _ => say!(lang, "{truth}, since {fact}", "{truth}, потому что {fact}"),
                };
                return verdict(Some(false), reason);
            }
            fits = fits.and(holds);
            if !facts.contains(&fact) {
                facts.push(fact);
            }
        }
        verdict(fits, facts.join("; "))
    }

    /// Whether a clause holds, and the fact that decides it.
    fn examine(&self, clause: Clause) -> Result<(Option<bool>, String), Halt> {
        if !clause.is_chance() {
            let is_known = self.outcome.is_some() || clause.claim != Claim::Wins;
            let holds = clause.is_forced(self.outcome) != clause.is_negated;
            return Ok((is_known.then_some(holds), self.result()?));
        }
        let play = Chances::new(self.task.game(), self.control).example(&self.start, clause)?;
        let fact = match &play {
            Some(play) => {
                let (play, winner) = (
                    join(play.iter().map(position), " → "),
                    self.task.player(clause.winner, self.lang),
                );
                say!(
                    self.lang,
                    "{winner} wins the play {play}",
                    "{winner} выигрывает в партии {play}"
                )
            }
            None => say!(self.lang, "no play ends that way", "ни одна партия так не заканчивается"),
        };
        Ok((Some(play.is_some() != clause.is_negated), fact))
    }
}

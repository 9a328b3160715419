//! What comes before and after the reasoning: the game, the result and the paradox.

use std::collections::HashSet;

use bestplay_engine::tree::{Equilibrium, Improvement, Kind, Number};
use bestplay_text::escape::shorten;
use bestplay_text::say;

use super::Explanation;
use super::names::{MAX_ITEMS, joined};
use crate::game::Telling;
use crate::inheritance::ESTATE;

const MAX_TITLE: usize = 200;
/// The most moves of a path or a strategy, and the most better outcomes, that are spelled out.
const MAX_MOVES: usize = 40;
const MAX_IMPROVEMENTS: usize = 10;

impl<'a> Explanation<'a> {
    /// What the game is, in a few sentences.
    pub fn introduction(self) -> Vec<String> {
        let lang = self.lang;
        let players = self.and((0..self.game.tree.players().len()).map(|it| self.player(it)));
        if self.game.telling == Telling::Inheritance {
            let estate = self.amount(&i64::from(ESTATE).into());
            let offers = self.game.tree.nodes().filter_map(|node| match node.kind() {
                Kind::Leaf(shares) => Some(self.vector(shares)),
                _ => None,
            });
            let offers = self.and(offers);
            return vec![
                say!(
                    lang,
                    "Two brothers, {players}, divide {estate}.",
                    "Братья {players} делят {estate}."
                ),
                say!(
                    lang,
                    "In turn, each may take the split on offer or pass.",
                    "Каждый в свой черёд может взять предложенную долю или спасовать."
                ),
                say!(
                    lang,
                    "The last offer is final, and the rest goes to charity.",
                    "Последнее предложение окончательное, а остаток идёт на благотворительность."
                ),
                say!(lang, "The offers are {offers}.", "Предложения: {offers}."),
            ];
        }
        let mut lines = Vec::from_iter(Some(self.title()).filter(|title| !title.is_empty()));
        lines.push(say!(lang, "Payoffs are for {players}.", "Порядок выигрышей: {players}."));
        if !self.game.ignored_columns.is_empty() {
            let columns = self.and(self.game.ignored_columns.iter().map(|name| self.quoted(name)));
            lines.push(say!(
                lang,
                "Columns not read as payoffs: {columns}.",
                "Столбцы, которые не считаются выигрышами: {columns}."
            ));
        }
        lines.extend(self.game.ignored_from_line.map(|line| {
            say!(
                lang,
                "The text after the last leaf, from line {line}, is not read.",
                "Текст после последнего листа (со строки {line}) не учитывается."
            )
        }));
        lines
    }

    pub(super) fn title(self) -> String {
        match self.game.telling {
            Telling::Inheritance => self.lang.pick(&*self.game.title, "Наследство").to_owned(),
            _ => shorten(self.game.title.trim(), MAX_TITLE),
        }
    }

    /// How many equilibria there are, and the play and the payoffs of the one explained.
    pub fn conclusion(self) -> Vec<String> {
        let (lang, equilibrium) = (self.lang, self.equilibrium());
        let mut lines = self.census();
        let path = joined(equilibrium.path().map(|node| self.action(node)), " → ", MAX_MOVES);
        let outcome = self.outcome(equilibrium.payoffs());
        if equilibrium.path().any(|node| node.probability().is_some()) {
            lines.push(say!(
                lang,
                "The play, if chance makes its likeliest moves: {path}.",
                "Ход игры при самых вероятных случайных ходах: {path}."
            ));
            lines.push(say!(lang, "On average, {outcome}", "В среднем {outcome}"));
        } else {
            lines.extend(
                (!path.is_empty()).then(|| say!(lang, "The play: {path}.", "Ход игры: {path}.")),
            );
            lines.push(outcome);
        }
        lines
    }

    fn census(self) -> Vec<String> {
        let (lang, payoffs) = (self.lang, self.solution.payoffs());
        if *self.solution.count() == Number::from(1) {
            return vec![say!(
                lang,
                "There is one subgame-perfect equilibrium in pure strategies.",
                "Совершенное по подыграм равновесие в чистых стратегиях единственно."
            )];
        }
        let count = self.grouped(&self.solution.count().to_string());
        let distinct = self.grouped(&payoffs.len().to_string());
        let listed = self.and(payoffs.iter().map(|payoffs| self.vector(payoffs)));
        vec![
            say!(
                lang,
                "Because of ties, there are {count} subgame-perfect equilibria in pure strategies.",
                "Есть равноценные ходы. Число совершенных по подыграм равновесий в чистых \
                 стратегиях — {count}."
            ),
            match payoffs.len() {
                1 => say!(lang, "All lead to {listed}.", "Все они дают выигрыши {listed}."),
                _ => say!(
                    lang,
                    "They lead to {distinct} different payoffs: {listed}.",
                    "Разных наборов выигрышей у них {distinct}: {listed}."
                ),
            },
            say!(
                lang,
                "In the one explained here, a tie goes to the move listed first.",
                "Здесь разобрано то, в котором из равноценных ходов выбирается первый."
            ),
        ]
    }

    /// Who gets what, as a sentence.
    pub(super) fn outcome(self, payoffs: &[Number]) -> String {
        let gets = |who: String, amount| {
            let amount = self.amount(amount);
            say!(self.lang, "{who} gets {amount}", "{who} получает {amount}")
        };
        let shares = payoffs.iter().enumerate().map(|(at, it)| gets(self.player(at), it));
        let shares = joined(shares, ", ", MAX_ITEMS);
        if self.game.telling != Telling::Inheritance {
            return format!("{shares}.");
        }
        let rest = payoffs.iter().fold(i64::from(ESTATE).into(), |rest: Number, it| &rest - it);
        let rest = self.amount(&rest);
        say!(
            self.lang,
            "{shares}; charity gets {rest}.",
            "{shares}; на благотворительность идёт {rest}."
        )
    }

    /// For each player who has any decision, the moves at all of them in the order of the tree.
    pub(super) fn strategies(self, equilibrium: &Equilibrium) -> Vec<String> {
        let mut moves = vec![Vec::new(); self.game.tree.players().len()];
        for node in self.game.tree.nodes() {
            if let (Kind::Decision(player), Some(choice)) = (node.kind(), equilibrium.choice(node))
                && moves[player].len() <= MAX_MOVES
            {
                moves[player].push(self.action(choice));
            }
        }
        let deciders = moves.into_iter().enumerate().filter(|(_, moves)| !moves.is_empty());
        let line = |(player, moves): (usize, Vec<String>)| {
            format!("{}: {}", self.player(player), joined(moves.into_iter(), ", ", MAX_MOVES))
        };
        deciders.map(line).collect()
    }

    /// A sentence on whether every player would have preferred other outcomes, and then the first
    /// few distinct ones.
    pub fn paradox(self) -> Vec<String> {
        let (lang, equilibrium) = (self.lang, self.equilibrium());
        let mut seen = HashSet::new();
        let mut distinct = (equilibrium.improvements())
            .filter(|it| seen.insert((it.from.index(), equilibrium.value(it.outcome))));
        let shown = distinct.by_ref().take(MAX_IMPROVEMENTS).map(|it| self.improvement(it));
        let mut lines: Vec<_> = shown.collect();
        lines.extend(distinct.next().map(|_| "…".to_owned()));
        let opening = match lines.len() {
            0 if self.game.tree.players().len() == 1 => return lines,
            0 => say!(
                lang,
                "No outcome that the players could agree to reach is better for all of them.",
                "Исхода, о котором игроки могли бы договориться и который лучше для всех, нет."
            ),
            _ => say!(
                lang,
                "The paradox: every player would have preferred any of these outcomes.",
                "Парадокс: каждый игрок предпочёл бы любой из этих исходов."
            ),
        };
        lines.insert(0, opening);
        lines
    }

    fn improvement(self, Improvement { from, outcome, .. }: Improvement) -> String {
        let [old, new] = [from, outcome].map(|node| self.vector(self.equilibrium().value(node)));
        let place = self.place(outcome);
        let average = match outcome.kind() {
            Kind::Chance => self.lang.pick(" on average", " в среднем"),
            _ => "",
        };
        say!(
            self.lang,
            "{place}: {new}{average} instead of {old}.",
            "{place}: {new}{average} вместо {old}."
        )
    }
}

//! What a question demands of a start. The difference between "against any play" and "in some
//! play" is where students go wrong, so a wording that leaves it open is refused.

use super::names::Players;
use super::{ensure, find, has, number, numbers, tags};
use crate::statement::syntax::{Node, Tag};
use crate::statement::{Assumption, Doubt};

/// Stands for the number of moves where there is no limit.
const ANY_NUMBER: i64 = i64::MAX;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Claims {
    /// By turn.
    players: [Demands; 2],
    /// The player whom «он» stands for.
    subject: Option<usize>,
    /// The player who is said to have made a mistake.
    blunderer: Option<usize>,
}

/// Each is a number of the player's own moves.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Demands {
    wins: Option<i64>,
    does_not_win: Option<i64>,
    may_win: Option<i64>,
    cannot_win: Option<i64>,
    /// Whether a strategy or a guarantee is spoken of, which makes «может выиграть» mean one.
    is_sure: bool,
    needs_sure: bool,
    /// «за два хода» may or may not take in a win in one, so another claim must tell.
    needs_lower_limit: bool,
    /// «не выигрывает при любой игре» may mean Tag::Never, unless it limits a win that is promised.
    needs_win: bool,
    /// «первым или вторым ходом» allows a quick win, so «не может первым» denies only a sure one.
    allows_quick_win: bool,
    /// «выиграл после неудачного хода», with no word of when.
    is_untimed: bool,
    /// Whether any claim names the first move, or a span that holds it.
    names_first: bool,
}

impl Demands {
    /// «в два хода» means not in one, unless another claim tells.
    fn implied_lower_limit(self) -> Option<i64> {
        let is_open = self.needs_lower_limit && self.does_not_win.is_none();
        self.wins.filter(|_| is_open).map(|moves| moves - 1)
    }
}

impl Claims {
    pub fn is_empty(&self) -> bool {
        self.subject.is_none()
    }

    /// Whether a play is asked for that wins on exactly the second move, which a task can only
    /// state as "by the second move".
    pub fn admits_quicker_win(&self) -> bool {
        self.players[0].may_win == Some(2) && self.players[0].does_not_win.is_none()
    }

    /// Whether the second player just «выигрывает первым ходом». That means a strategy, unless the
    /// question goes on to ask when it is possible.
    pub fn is_loose(&self) -> bool {
        self.players[1].wins == Some(1) && !self.players[1].is_sure
    }

    /// Whether the second player wins only thanks to the first one's mistake.
    pub fn rests_on_mistake(&self) -> bool {
        self.players[1].may_win.is_some() && self.players[1].wins.is_none()
    }

    /// What the wording leaves to the exam's conventions.
    pub fn assumptions(&self) -> impl Iterator<Item = Assumption> {
        let of = |demands: Demands| {
            [
                (demands.is_untimed, Assumption::WinsAtOnce),
                (demands.needs_sure && !demands.is_sure, Assumption::AgainstAnyPlay),
                (demands.implied_lower_limit().is_some(), Assumption::NoSooner),
            ]
        };
        self.players.into_iter().flat_map(of).filter_map(|(holds, it)| holds.then_some(it))
    }

    pub fn add(&mut self, nodes: &[Node], players: &Players) -> Result<(), Doubt> {
        let mut promised = 0;
        for (tag, parts) in tags(nodes) {
            match tag {
                Tag::Conditions => promised = number(parts)?,
                Tag::Claim => {
                    self.add_claim(parts, players)?;
                    promised -= 1;
                }
                Tag::Blunder => self.blunderer = Some(self.name_subject(parts, players)?),
                _ => {}
            }
        }
        // Fewer conditions than promised: the text was cut short.
        ensure(promised <= 0, Doubt::Inconsistent)
    }

    fn name_subject(&mut self, parts: &[Node], players: &Players) -> Result<usize, Doubt> {
        if let Some(name) = find(parts, Tag::Who) {
            ensure(players.is_nominative(name) != Some(false), Doubt::Unknown)?;
        }
        if let Some(name) = find(parts, Tag::Who).or(find(parts, Tag::Owner)) {
            self.subject = Some(players.turn(name)?);
        }
        self.subject.ok_or(Doubt::Unknown)
    }

    fn add_claim(&mut self, nodes: &[Node], players: &Players) -> Result<(), Doubt> {
        let parts = flatten(nodes);
        let player = self.name_subject(&parts, players)?;
        for (tag, name) in tags(&parts).filter(|(tag, _)| [Tag::Rival, Tag::Mover].contains(tag)) {
            ensure(players.is_nominative(name) != Some(tag == Tag::Rival), Doubt::Unknown)?;
            ensure(players.turn(name)? != player, Doubt::Inconsistent)?;
        }
        let said = |tag| has(&parts, tag);
        let (earliest, latest) = timing(&parts)?;
        let is_sure = said(Tag::Sure) || said(Tag::Strategy);
        let is_lucky = said(Tag::Lucky) || self.blunderer == Some(1 - player);
        // The first player's first move answers nothing, so for it the two senses are one.
        let is_plain = (player, latest) == (0, 1);
        let demands = &mut self.players[player];
        demands.is_sure |= is_sure;
        demands.names_first |= earliest == 1 && latest != ANY_NUMBER
            || said(Tag::Loosely)
            || said(Tag::Chosen)
            || said(Tag::Earlier);
        ensure(!(is_sure && (is_lucky || said(Tag::After) || said(Tag::Never))), Doubt::Ambiguous)?;
        // No move of the rival's comes before a plain win, so «его» would be the winner himself.
        ensure(!(is_plain && (said(Tag::Pronoun) || said(Tag::Lucky))), Doubt::Ambiguous)?;

        if said(Tag::Chosen) {
            // The loser can choose between two moves only if the first is possible but not sure.
            demands.wins = demands.wins.map(|wins| wins.min(latest));
            ensure((player, demands.wins, earliest) == (1, Some(2), 1), Doubt::Ambiguous)?;
            demands.may_win = Some(1);
            demands.does_not_win = demands.does_not_win.max(Some(1));
        } else if said(Tag::Earlier) {
            // «…третьим ходом, но не раньше» only repeats what «третьим» means.
            ensure(said(Tag::Not) && is_sure && demands.does_not_win.is_some(), Doubt::Ambiguous)?;
        } else if said(Tag::Not) && said(Tag::Did) {
            // «не выиграл» tells of one play, in which he may have missed a win; «не смог» may not.
            ensure(is_plain && !said(Tag::Managed), Doubt::Ambiguous)?;
            self.blunderer = Some(player);
        } else if said(Tag::Not) {
            ensure(!is_lucky && !said(Tag::After), Doubt::Ambiguous)?;
            if !is_plain && (said(Tag::Never) || said(Tag::Chance) && !is_sure) {
                ensure(latest == 1, Doubt::Unsupported)?;
                demands.cannot_win = Some(latest);
            } else {
                ensure(is_sure || player == 0 || demands.allows_quick_win, Doubt::Ambiguous)?;
                // «гарантированно не может» is not «не может гарантированно».
                let leading = tags(&parts)
                    .map(|(tag, _)| tag)
                    .find(|tag| [Tag::Sure, Tag::Not].contains(tag));
                ensure(is_plain || leading == Some(Tag::Not), Doubt::Ambiguous)?;
                demands.needs_win |= !is_plain && said(Tag::Whatever) && !said(Tag::Strategy);
                demands.needs_sure |= !is_plain;
                demands.does_not_win = demands.does_not_win.max(Some(latest));
            }
        } else if !is_plain && !is_sure && (is_lucky || said(Tag::Did) || said(Tag::Chance)) {
            let is_untimed = (player, latest) == (1, ANY_NUMBER) && is_lucky;
            let latest = if is_untimed { 1 } else { latest };
            demands.is_untimed |= is_untimed;
            // A longer play could hold a second mistake, or be meant to be flawless after the first.
            ensure(latest == 1 || (player, earliest, latest) == (0, 2, 2), Doubt::Unsupported)?;
            demands.may_win = Some(latest);
            if said(Tag::IfMistaken) && demands.wins.is_some() {
                demands.does_not_win = demands.does_not_win.max(Some(latest));
            }
        } else {
            ensure(!said(Tag::Never) && (is_plain || !said(Tag::After)), Doubt::Ambiguous)?;
            ensure(is_plain || is_sure || !said(Tag::Could), Doubt::Ambiguous)?;
            ensure(is_plain || is_sure || latest > 1 || said(Tag::Does), Doubt::Ambiguous)?;
            demands.needs_sure |= !is_plain && !said(Tag::Does);
            demands.needs_lower_limit |=
                matches!(listed(&parts, Tag::Within)[..], [moves] if moves > 1);
            demands.allows_quick_win |= (earliest, latest) == (1, 2) && !said(Tag::Within)
                || listed(&parts, Tag::Within) == [1, 2];
            demands.wins = Some(demands.wins.map_or(latest, |other| other.min(latest)));
            if earliest > 1 {
                demands.does_not_win = demands.does_not_win.max(Some(earliest - 1));
            }
        }
        Ok(())
    }

    /// The `when` in which the second player's win «вторым ходом» never comes on the first.
    pub fn literal_formula(&self) -> Option<String> {
        let mut literal = self.clone();
        let second = &mut literal.players[1];
        second.cannot_win = Some(1);
        (second.wins == Some(2) && !second.names_first).then(|| literal.formula().ok())?
    }

    /// The `when` of a question, without the clauses that the others imply.
    pub fn formula(&self) -> Result<String, Doubt> {
        // A mistake that lets nobody win would be dropped from the question.
        let is_punished = |blunderer: usize| self.players[1 - blunderer].may_win.is_some();
        ensure(self.blunderer.is_none_or(is_punished), Doubt::Ambiguous)?;
        // «Петя не может выиграть за один ход, но Ваня выигрывает» has likely lost «первым ходом».
        let [first, second] = self.players;
        ensure((first.does_not_win, second.wins) != (Some(1), Some(ANY_NUMBER)), Doubt::Ambiguous)?;
        let mut clauses = Vec::new();
        for (turn, name) in ["first", "second"].into_iter().enumerate() {
            let mut demands = self.players[turn];
            demands.does_not_win = demands.does_not_win.or(demands.implied_lower_limit());
            // Only a win on the second move or later is conventionally one against any play.
            let is_long = demands.wins.is_some_and(|moves| (2..ANY_NUMBER).contains(&moves));
            let is_conventional = is_long && self.blunderer.is_none();
            ensure(demands.is_sure || !demands.needs_sure || is_conventional, Doubt::Ambiguous)?;
            ensure(demands.wins.is_some() || !demands.needs_win, Doubt::Ambiguous)?;
            ensure(
                demands.wins.is_none() || demands.wins > demands.does_not_win,
                Doubt::Inconsistent,
            )?;
            let rival_wins = self.players[1 - turn].wins.is_some();
            ensure(!rival_wins || demands.wins.is_none(), Doubt::Inconsistent)?;
            let is_implied = |moves: &i64| rival_wins || demands.cannot_win >= Some(*moves);
            let stated = [
                ("", "wins", demands.wins),
                ("not ", "wins", demands.does_not_win.filter(|moves| !is_implied(moves))),
                ("", "may win", demands.may_win),
                ("not ", "may win", demands.cannot_win),
            ];
            clauses.extend(stated.into_iter().filter_map(|(not, verb, moves)| match moves? {
                ANY_NUMBER => Some(format!("{not}{name} {verb}")),
                moves => Some(format!("{not}{name} {verb} in {moves}")),
            }));
        }
        Ok(clauses.join(" and "))
    }
}

/// The nodes with the insides of their tags beside them.
fn flatten(nodes: &[Node]) -> Vec<Node> {
    let inner = tags(nodes).flat_map(|(_, parts)| flatten(parts));
    nodes.iter().cloned().chain(inner).collect()
}

/// The numbers in every tag of one kind.
fn listed(parts: &[Node], wanted: Tag) -> Vec<i64> {
    tags(parts).filter(|(tag, _)| *tag == wanted).flat_map(|(_, inner)| numbers(inner)).collect()
}

/// The first and the last of his own moves with which the player may win.
fn timing(parts: &[Node]) -> Result<(i64, i64), Doubt> {
    let listed = |wanted| listed(parts, wanted);
    let span = match (&listed(Tag::Nth)[..], &listed(Tag::Within)[..], &listed(Tag::AtMost)[..]) {
        ([], [], []) => (1, ANY_NUMBER),
        ([], [], &[latest]) | ([], &[latest], []) => (1, latest),
        (moves, [], []) | ([], moves, []) if moves.windows(2).all(|two| two[0] + 1 == two[1]) => {
            (moves[0], moves[moves.len() - 1])
        }
        _ => return Err(Doubt::Unsupported),
    };
    ensure(span.0 > 0 && span.1 > 0, Doubt::Unsupported).map(|()| span)
}

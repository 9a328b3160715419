//! Rules that are well formed, and probably not the game that was meant.

use bestplay_engine::heap::Starts;
use bestplay_text::Lang;

use crate::Task;
use crate::wording::say;

/// Something in the rules to warn of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trap {
    /// The last move loses, and yet one that leaves the opponent with no move wins.
    StuckInMisere,
    /// No play reaches the ending.
    EndingOutOfReach,
}

impl Trap {
    /// The warning.
    pub fn message(self, lang: Lang) -> String {
        match self {
            Self::StuckInMisere => say!(
                lang,
                "the last move loses only if it reaches the ending: a player who is left with no \
                 legal move loses, so the move before that wins. To make every last move lose, \
                 widen the ending to the positions that have no move",
                "последний ход проигрывает, только если выполнено условие окончания: игрок, \
                 оставшийся без хода, проигрывает, то есть предыдущий ход выигрывает. Чтобы \
                 проигрывал любой последний ход, включите в условие окончания позиции без ходов",
            ),
            Self::EndingOutOfReach => say!(
                lang,
                "no move from these starts ever reaches the ending; check the ending and the range",
                "из этих начальных позиций условие окончания недостижимо; проверьте его и диапазон",
            ),
        }
    }
}

impl Task {
    /// What is suspect in the rules.
    pub fn traps(&self) -> Vec<Trap> {
        let is_misere = self.game().bust() == Some(self.game().end());
        let stuck = (is_misere && self.may_get_stuck()).then_some(Trap::StuckInMisere);
        let is_out_of_reach = self.families().iter().all(|it| it.reaches_ending() == Some(false));
        stuck.into_iter().chain(is_out_of_reach.then_some(Trap::EndingOutOfReach)).collect()
    }

    pub(super) fn may_get_stuck(&self) -> bool {
        self.families().iter().any(|starts| starts.may_get_stuck())
    }

    /// The task's own starts, and then the other starts of its questions.
    pub(crate) fn families(&self) -> Vec<&Starts> {
        let mut families = vec![&self.starts];
        for question in &self.questions {
            if !families.contains(&&question.starts) {
                families.push(&question.starts);
            }
        }
        families
    }
}

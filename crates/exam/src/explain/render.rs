//! An explanation as an indented tree and as a drawing.

use bestplay_text::Lang;
use bestplay_text::diagram::{Diagram, Mark, Node};

use super::{Explanation, Verdict};
use crate::StartResult;
use crate::wording::{say, tuple};

impl Verdict {
    /// Whether the start fits, and why.
    pub fn sentence(&self, lang: Lang) -> String {
        let Self { id, reason, .. } = self;
        match self.fits {
            Some(true) => {
                say!(lang, "Fits question {id}: {reason}.", "Подходит к вопросу {id}: {reason}.")
            }
            Some(false) => say!(
                lang,
                "Does not fit question {id}: {reason}.",
                "Не подходит к вопросу {id}: {reason}.",
            ),
            None => say!(
                lang,
                "May or may not fit question {id}: {reason}.",
                "Неизвестно, подходит ли к вопросу {id}: {reason}.",
            ),
        }
    }
}

impl Explanation {
    /// The summary, the proof as an indented tree, and the verdicts.
    pub fn text(&self) -> String {
        let mut lines = vec![self.summary.clone()];
        // For each move above the current one, whether a later move shares its parent.
        let mut continues = Vec::new();
        for (index, step) in self.steps.iter().enumerate() {
            let mut later = self.steps[index + 1..].iter().take_while(|it| it.depth >= step.depth);
            let has_sibling = later.any(|it| it.depth == step.depth);
            continues.truncate(step.depth);
            let indent =
                String::from_iter(continues.iter().map(|&it| if it { "│  " } else { "   " }));
            lines.push(format!(
                "{indent}{} {}",
                if has_sibling { "├─" } else { "└─" },
                step.sentence
            ));
            continues.push(has_sibling);
        }
        lines.extend(self.verdicts.iter().map(|verdict| verdict.sentence(self.lang)));
        lines.join("\n")
    }

    /// The proof as a drawing, in which step `i` is node `i + 1`.
    pub fn diagram(&self) -> Diagram {
        let mut diagram = Diagram::new(&self.summary, Node::new(tuple(&self.start)));
        for step in &self.steps {
            let parent = step.parent.map_or(Diagram::ROOT, |index| index + 1);
            let label = format!("{} {}", self.players[step.depth % 2], step.label);
            let mark = if step.is_chosen { Mark::Chosen } else { Mark::Plain };
            let node = Node::new(tuple(&step.heaps)).with_note(&step.note);
            diagram.branch(parent, label, mark, node).expect("a proof is smaller than the limit");
        }
        if self.is_play {
            return diagram;
        }
        let [first, second] = &self.players;
        let (winner, other) =
            if self.winner == StartResult::First { (first, second) } else { (second, first) };
        diagram.explain(
            Mark::Chosen,
            say!(self.lang, "{winner}: the winning move", "{winner}: выигрышный ход"),
        );
        diagram.explain(
            Mark::Plain,
            say!(self.lang, "{other}: every possible move", "{other}: все возможные ходы"),
        );
        diagram
    }
}

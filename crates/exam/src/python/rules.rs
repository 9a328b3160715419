//! The rules in Python. A position is its heaps `a`, `b` and `c`, then whatever else it remembers.

use bestplay_engine::heap::{
    Ban, Condition, Expression, HeapGame, Level, Move, Op, Starts, Target,
};
use bestplay_text::Lang;

use super::formula::Writer;
use crate::wording::{join, say, tuple};
use crate::{Error, Task};

const HEAPS: [&str; 3] = ["a", "b", "c"];

/// The parts of a position.
pub(super) struct Shape<'a> {
    game: &'a HeapGame,
    heaps: &'static [&'static str],
    /// The name of each part after the heaps, and its value at the start.
    memory: Vec<(String, String)>,
}

impl<'a> Shape<'a> {
    pub fn new(task: &'a Task) -> Result<Self, Error> {
        let (game, heaps) = (task.game(), task.questions[0].starts.heaps().len());
        if task.questions.iter().any(|question| question.starts.heaps().len() != heaps) {
            return Err(Error::bad_input(|lang| {
                say!(
                    lang,
                    "for one Python program, every question must have the same number of heaps",
                    "для одной программы на Python во всех вопросах должно быть поровну куч",
                )
            }));
        }
        let mut memory =
            Vec::from_iter(game.unknowns().iter().map(|it| (it.to_string(), it.to_string())));
        let bans = match game.ban() {
            None => &[][..],
            Some(Ban::Own) => &["ban", "next_ban"],
            Some(_) => &["ban"],
        };
        let shape = Self { game, heaps: &HEAPS[..heaps], memory: Vec::new() };
        memory.extend(bans.iter().map(|&name| (name.to_owned(), shape.move_name(0, "0"))));
        let once = (1..).zip(game.rules()).filter(|(_, rule)| rule.is_once());
        memory.extend(once.map(|(number, _)| (format!("used{number}"), "False".to_owned())));
        Ok(Self { memory, ..shape })
    }

    /// The first position, in terms of the unknowns.
    pub fn start(&self, starts: &Starts) -> String {
        let heaps = starts.heaps().iter().map(|heap| self.formula(heap));
        tuple(&Vec::from_iter(heaps.chain(self.memory.iter().map(|(_, start)| start.clone()))))
    }

    pub fn moves(&self, lang: Lang) -> String {
        let doc = say!(
            lang,
            "Every position one move away.",
            "Все позиции, которые получаются за один ход."
        );
        let mut body = Vec::new();
        for (number, rule) in (1..).zip(self.game.rules()) {
            let all = 0..self.heaps.len();
            let choices = match rule.target() {
                Target::Heap(index) => vec![vec![index]],
                Target::All => vec![all.collect()],
                _ => all.map(|index| vec![index]).collect(),
            };
            body.extend(choices.iter().map(|chosen| self.one_move(number, rule, chosen)));
        }
        self.function("moves", &doc, &body.join("\n    "))
    }

    pub fn endings(&self, lang: Lang) -> String {
        let test = |name, doc: String, condition: &Condition| {
            self.function(name, &doc, &format!("return {}", self.formula(condition.expression())))
        };
        let over =
            test("over", say!(lang, "The game has ended.", "Игра окончена."), self.game.end());
        let Some(bust) = self.game.bust() else { return over };
        let doc = say!(
            lang,
            "The player who ended the game has lost it.",
            "Тот, кто закончил игру, проиграл."
        );
        format!("{over}\n\n\n{}", test("bust", doc, bust))
    }

    pub fn formula(&self, formula: &Expression) -> String {
        self.on_heap(0).write(formula)
    }

    /// The heaps of the position with this name, as a list.
    pub fn heaps_of(&self, position: &str) -> String {
        match self.names().len() {
            1 => format!("[{position}]"),
            _ => format!("{position}[:{}]", self.heaps.len()),
        }
    }

    fn on_heap(&self, picked: usize) -> Writer<'_> {
        Writer { heaps: self.heaps, picked }
    }

    /// How a ban names a move. All names are of one type, so that positions can be sorted.
    fn move_name(&self, number: usize, k: &str) -> String {
        let has_k = self.game.rules().iter().any(|rule| rule.k_range().is_some());
        if has_k { format!("({number}, {k})") } else { number.to_string() }
    }

    fn names(&self) -> Vec<String> {
        let heaps = self.heaps.iter().map(|&heap| heap.to_owned());
        heaps.chain(self.memory.iter().map(|(name, _)| name.clone())).collect()
    }

    fn function(&self, name: &str, doc: &str, body: &str) -> String {
        match &self.names()[..] {
            [heap] => format!("def {name}({heap}):\n    \"\"\"{doc}\"\"\"\n    {body}"),
            names => {
                let names = names.join(", ");
                format!("def {name}(p):\n    \"\"\"{doc}\"\"\"\n    {names} = p\n    {body}")
            }
        }
    }

    /// The statement that yields a rule's positions on the chosen heaps.
    fn one_move(&self, number: usize, rule: &Move, chosen: &[usize]) -> String {
        let on_each =
            |formula| Vec::from_iter(chosen.iter().map(|&heap| self.on_heap(heap).write(formula)));
        let id = self.move_name(number, if rule.k_range().is_some() { "k" } else { "0" });
        let mut conditions = Vec::new();
        conditions.extend(self.game.ban().map(|_| format!("ban != {id}")));
        conditions.extend(rule.is_once().then(|| format!("not used{number}")));
        if let Some(condition) = rule.condition() {
            let on = |&heap: &usize| self.on_heap(heap).operand(condition, |it| it < Level::And);
            conditions.extend(chosen.iter().map(on));
        }
        let can_be_negative = |formula: &Expression| {
            formula.applies(Op::Subtract)
                || formula.parts().any(|part| matches!(part, Expression::Number(..0)))
        };
        if rule.k_range().into_iter().flatten().chain([rule.result()]).any(can_be_negative) {
            conditions.extend(on_each(rule.result()).iter().map(|size| format!("{size} >= 0")));
        }
        let part = |(index, name): (usize, String)| match name.as_str() {
            _ if chosen.contains(&index) => self.on_heap(index).write(rule.result()),
            "ban" if self.game.ban() == Some(Ban::Own) => "next_ban".to_owned(),
            "ban" | "next_ban" => id.clone(),
            _ if name == format!("used{number}") => "True".to_owned(),
            _ => name,
        };
        let mut lines = Vec::new();
        if let Some([from, to]) = rule.k_range() {
            let tightest = |function, ends: Vec<String>| match &ends[..] {
                [end] => end.clone(),
                _ => format!("{function}({})", ends.join(", ")),
            };
            let (from, to) = (tightest("max", on_each(from)), tightest("min", on_each(to)));
            lines.push(format!("for k in range({from}, {to} + 1):"));
        }
        if !conditions.is_empty() {
            lines.push(format!("if {}:", conditions.join(" and ")));
        }
        lines.push(format!("yield {}", join(self.names().into_iter().enumerate().map(part), ", ")));
        join(lines.iter().enumerate().map(|(depth, line)| "    ".repeat(depth) + line), "\n    ")
    }
}

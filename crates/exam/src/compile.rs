//! From the text fields of a draft to a task, with every mistake pinned to its field.

use bestplay_engine::heap::{Ban, Condition, Fault, Formula, HeapGame, Move, Ranges, Starts};

use crate::draft::split_moves;
use crate::pattern::MEASURES;
use crate::selector::Selector;
use crate::task::Question;
use crate::text::Text;
use crate::then::Then;
use crate::wording::{join, say};
use crate::{Error, Field, QuestionDraft, Task, TaskDraft};
use crate::{shorthand, when};

const MAX_QUESTIONS: usize = 100;

/// The questions of a task that has none.
const USUAL_QUESTIONS: [(&str, &str, &str); 3] = [
    ("19", "second wins in 1", "min"),
    ("20", "first wins in 2 and not first wins in 1", "two-smallest"),
    ("21", "second wins in 2 and not second wins in 1", "min"),
];

impl Task {
    /// Parses and checks every field. `moves` and `end` are needed; `start` defaults to `S`, and
    /// `range` to every value from 1.
    pub fn new(draft: &TaskDraft) -> Result<Self, Error> {
        Self::between(draft, None)
    }

    /// The same, for players with these names.
    pub(crate) fn between(draft: &TaskDraft, players: Option<[String; 2]>) -> Result<Self, Error> {
        if draft.questions.len() > MAX_QUESTIONS {
            return Err(Error::too_large(|lang| {
                say!(
                    lang,
                    "a task has at most {MAX_QUESTIONS} questions",
                    "вопросов может быть не больше {MAX_QUESTIONS}",
                )
            }));
        }
        let game = game(draft)?;
        // Where only the questions have starts, the task takes the first one's.
        let first = draft.questions.first().map(|question| (0, question));
        let starts = starts(&game, draft, first.filter(|_| draft.start.is_none()))
            .or_else(|error| starts(&game, draft, first).map_err(|_| error))?;
        let usual = USUAL_QUESTIONS.map(|(id, when, answer)| QuestionDraft {
            id: Some(id.to_owned()),
            when: when.to_owned(),
            answer: (starts.unknowns().len() == 1).then(|| answer.to_owned()),
            ..QuestionDraft::default()
        });
        let asked = if draft.questions.is_empty() { &usual[..] } else { &draft.questions };
        let compile = |(index, asked)| question(&game, draft, index, asked, players.as_ref());
        let questions = asked.iter().enumerate().map(compile).collect::<Result<Vec<_>, _>>()?;
        if let Some(range) = Text::of(None, "range", &draft.range) {
            let users = questions.iter().map(|it| &it.starts).chain([&starts]);
            check_all_used(range, &ranges(range, draft, draft.start.as_deref())?, users)?;
        }
        let rule_sites = (draft.moves.iter().enumerate())
            .flat_map(|(item, text)| split_moves(text).map(move |(offset, _)| (item, offset)))
            .collect();
        let (mut draft, places) = (draft.clone(), Default::default());
        if players.is_some() {
            // A task file has no names, and there Vanya is second even if here he moves first.
            for (asked, question) in draft.questions.iter_mut().zip(&questions) {
                asked.when = join(&question.when, " and ");
            }
        }
        Ok(Self { draft, starts, questions, players, rule_sites, places })
    }
}

fn game(draft: &TaskDraft) -> Result<HeapGame, Error> {
    let missing = |example: &str| {
        Error::bad_input(|lang| {
            say!(
                lang,
                "the task needs a line such as {example}",
                "в задаче нет строки вида {example}"
            )
        })
    };
    let (mut moves, mut last) = (Vec::new(), None);
    for (item, text) in draft.moves.iter().enumerate() {
        let text = *last.insert(Text(Field { item, ..Field::new(None, "moves") }, text));
        moves.extend(text.check(Move::parse_list(text.1))?);
    }
    let last = last.ok_or_else(|| missing(r#"moves = ["+1", "*2"]"#))?;
    let end = Text::of(None, "end", &draft.end).ok_or_else(|| missing(r#"end = "sum >= 21""#))?;
    let spelled_out = shorthand::ending(end, &moves)?;
    let ending = condition(Text(end.0, spelled_out.as_deref().unwrap_or(end.1)))?;
    let mut game = HeapGame::new(moves, ending.clone()).or_else(|error| {
        if matches!(error.fault, Fault::MoveCount(_)) { last } else { end }.check(Err(error))
    })?;
    let bust = Text::of(None, "bust", &draft.bust);
    if let Some(bust) = bust {
        game = bust.check(game.with_bust(condition(bust)?))?;
    }
    if let Some(last_move) = Text::of(None, "last_move", &draft.last_move)
        && last_move.choose(&[("wins", false), ("loses", true)])?
    {
        // Every ending is a bust then, whatever `bust` says.
        game = last_move.check(game.with_bust(ending))?;
    }
    if let Some(ban) = Text::of(None, "no_repeat", &draft.no_repeat) {
        game = game.with_ban(ban.choose(&[("opponent", Ban::Opponent), ("own", Ban::Own)])?);
    }
    Ok(game)
}

/// `S >= 21` speaks of the start, so no move could change it: the heap was meant.
fn condition(text: Text) -> Result<Condition, Error> {
    let condition: Condition = text.parse()?;
    let formula = condition.expression();
    match formula.unknowns().first() {
        Some(&name) if !MEASURES.iter().any(|&measure| formula.uses(measure)) => {
            let error = Error::bad_input(|lang| {
                say!(
                    lang,
                    "{name} never changes during play; the stones in the heaps are `sum`",
                    "{name} по ходу игры не меняется; число камней в кучах — это `sum`",
                )
            });
            Err(text.blame(error, name))
        }
        _ => Ok(condition),
    }
}

fn starts(
    game: &HeapGame,
    draft: &TaskDraft,
    question: Option<(usize, &QuestionDraft)>,
) -> Result<Starts, Error> {
    let own_start = question.and_then(|(index, it)| Text::of(Some(index), "start", &it.start));
    let own_range = question.and_then(|(index, it)| Text::of(Some(index), "range", &it.range));
    let start = own_start.or(Text::of(None, "start", &draft.start));
    let start = start.unwrap_or(Text(Field::new(None, "start"), "S"));
    let read = |text: Option<Text>, start| text.map(|it| ranges(it, draft, start)).transpose();
    let own = read(own_range, Some(start.1))?.unwrap_or_default();
    let shared = read(Text::of(None, "range", &draft.range), draft.start.as_deref())?;
    let ranges = own.clone().or(&shared.unwrap_or_default());
    let starts = Starts::new(game, start.1, &ranges).map_err(|error| {
        let worded = Error::of_rule(&error, start.0, start.1);
        let Fault::NoRange(name) = error.fault else { return worded };
        let users =
            [Some(start), Text::of(None, "end", &draft.end), Text::of(None, "bust", &draft.bust)];
        users
            .into_iter()
            .flatten()
            .find(|it| it.1.contains(name))
            .unwrap_or(start)
            .blame(worded, name)
    })?;
    if let Some(range) = own_range {
        check_all_used(range, &own, [&starts].into_iter())?;
    }
    Ok(starts)
}

pub(crate) fn ranges(text: Text, draft: &TaskDraft, start: Option<&str>) -> Result<Ranges, Error> {
    let start = start.filter(|it| !it.trim().is_empty()).unwrap_or("S");
    let users = [Some(start), draft.end.as_deref(), draft.bust.as_deref()];
    let spelled_out = shorthand::range(text, &users.map(Option::unwrap_or_default))?;
    text.check(spelled_out.as_deref().unwrap_or(text.1).parse())
}

/// A range for an unknown that nothing uses means a slip in the start.
fn check_all_used<'a>(
    range: Text,
    ranges: &Ranges,
    users: impl Iterator<Item = &'a Starts>,
) -> Result<(), Error> {
    let used = Vec::from_iter(users.flat_map(|starts| starts.unknowns()).map(|it| it.name));
    let mut names = ranges.unknowns().iter().map(|unknown| unknown.name);
    names.find(|name| !used.contains(name)).map_or(Ok(()), |name| Err(unused(range, name)))
}

fn unused(text: Text, name: char) -> Error {
    let error = Error::bad_input(|lang| {
        say!(
            lang,
            "the unknown {name} is in neither the start nor the ending",
            "неизвестной {name} нет ни в начальной позиции, ни в условии окончания",
        )
    });
    text.blame(error, name)
}

fn question(
    game: &HeapGame,
    draft: &TaskDraft,
    index: usize,
    asked: &QuestionDraft,
    players: Option<&[String; 2]>,
) -> Result<Question, Error> {
    let starts = starts(game, draft, Some((index, asked)))?;
    let when = when::parse(&asked.when, Field::new(Some(index), "when"), players)?;
    let mut of = None;
    if let Some(text) = Text::of(Some(index), "of", &asked.of) {
        let is_used = |name: &char| starts.unknowns().iter().any(|it| it.name == *name);
        let formula: &Formula = of.insert(text.parse()?);
        if let Some(name) = formula.expression().unknowns().into_iter().find(|name| !is_used(name))
        {
            return Err(unused(text, name));
        }
    }
    let has_values = of.is_some() || starts.unknowns().len() == 1;
    let mut selector = if has_values { Selector::All } else { Selector::Count };
    if let Some(text) = Text::of(Some(index), "answer", &asked.answer) {
        selector = text.choose(Selector::NAMES)?;
        if !has_values && selector != Selector::Count {
            return Err(needs_of(starts.unknowns().len()).at(text.0, text.1, 0));
        }
    }
    let then = Text::of(Some(index), "then", &asked.then);
    let then = then.map(|text| Then::read(text, selector, &when)).transpose()?;
    let order = Text::of(Some(index), "order", &asked.order);
    let order = order.map(|text| text.choose(&[("ascending", false), ("descending", true)]));
    let is_descending = order.transpose()?.unwrap_or(false);
    let id = Text::of(Some(index), "id", &asked.id)
        .map(|id| bestplay_text::escape::excerpt(id.1.trim()));
    let id = id.unwrap_or_else(|| (index + 1).to_string());
    Ok(Question {
        id,
        starts,
        when,
        selector,
        of,
        then,
        is_descending,
        expect: asked.expect.clone(),
    })
}

fn needs_of(unknowns: usize) -> Error {
    Error::bad_input(|lang| {
        say!(
            lang,
            "with {unknowns} unknowns the answer must be `count`, or `of` must give a formula \
             such as K + S",
            "неизвестных здесь {unknowns}, поэтому нужен ответ `count` или формула `of`, \
             например K + S",
        )
    })
}

//! Faults in English and Russian.

use bestplay_engine::tree::{BuildError, Limit, ParseNumberError};
use bestplay_text::escape::excerpt;
use bestplay_text::sheet::{self, NumberError};
use bestplay_text::{Lang, say};

use super::Problem;
use crate::game::MAX_PLAYERS;

impl Problem {
    pub(super) fn message(&self, lang: Lang) -> String {
        match self {
            Self::UnknownFormat => say!(
                lang,
                "this is not a payoff tree: an outline starts with a line such as `players: Ann, \
                 Bob`, a table has a `mover` column, and a Gambit file starts with `EFG 2 R`",
                "это не дерево игры: схема начинается со строки вида «игроки: Аня, Боря», в \
                 таблице есть столбец «ходит», а файл Gambit начинается с «EFG 2 R»"
            ),
            Self::Build(error) => build_message(error, lang),
            Self::Number(text, ParseNumberError::ZeroDenominator) => {
                say!(lang, "`{text}` has a zero denominator", "у дроби «{text}» знаменатель — ноль")
            }
            Self::Number(text, ParseNumberError::TooLong) => {
                let most = Limit::Digits.value();
                say!(
                    lang,
                    "`{text}` has more than the limit of {most} digits when written out",
                    "в полной записи числа «{text}» больше {most} цифр"
                )
            }
            Self::Number(text, _) => number_message(&NumberError::Malformed(text.clone()), lang),
            Self::LocalNumber(error) => number_message(error, lang),
            Self::UnknownPlayer(name) => say!(
                lang,
                "`{name}` moves here, but is not among the players named at the top of the file",
                "здесь ходит «{name}», но среди игроков в начале файла такого нет"
            ),
            Self::RepeatedPlayer(name) => say!(
                lang,
                "two players are called `{name}`; rename one",
                "двух игроков зовут «{name}»; переименуйте одного"
            ),
            Self::StrategicForm => say!(
                lang,
                "this is a payoff matrix (.nfg), not a tree (.efg)",
                "это матрица выигрышей (.nfg), а не дерево (.efg)"
            ),
            Self::Expected([english, russian], Some(found)) => say!(
                lang,
                "expected {english}, found `{found}`",
                "здесь ожидается {russian}, а стоит «{found}»"
            ),
            Self::Expected([english, russian], None) => say!(
                lang,
                "expected {english}, but the file ends here; is it cut short?",
                "здесь ожидается {russian}, но текст закончился; возможно, он обрезан"
            ),
            Self::UnclosedQuote | Self::Sheet(sheet::Problem::UnclosedQuote) => {
                say!(lang, "this quote is never closed", "эта кавычка не закрыта")
            }
            Self::Undescribed => say!(
                lang,
                "this number is used for the first time, so a label and a list in braces must follow",
                "этот номер встречается впервые, поэтому за ним нужны название и список в скобках"
            ),
            Self::Redescribed => say!(
                lang,
                "this number was described differently before; use a new number",
                "этот номер уже описан иначе; возьмите новый номер"
            ),
            Self::ImperfectInformation(player, number, label, line) => {
                let label = match label.as_str() {
                    "" => String::new(),
                    _ => say!(lang, " \"{label}\"", " «{label}»"),
                };
                say!(
                    lang,
                    "the game has imperfect information: information set {number}{label} of the \
                     player \"{player}\" holds this node and the one on line {line}; backward \
                     induction needs every player to see all earlier moves",
                    "это игра с несовершенной информацией: в информационное множество \
                     {number}{label} игрока «{player}» входят эта вершина и вершина в строке \
                     {line}; для обратной индукции игроки должны видеть все предыдущие ходы"
                )
            }
            Self::TooManyPlayers => say!(
                lang,
                "outlines and tables may have at most {MAX_PLAYERS} players; use an .efg file",
                "в схеме или таблице может быть не больше {MAX_PLAYERS} игроков; возьмите файл .efg"
            ),
            Self::Indentation => say!(
                lang,
                "the indent does not fit: put the moves of a node below it, further right, and in \
                 line with each other",
                "неверный отступ: ходы из вершины пишутся под ней, правее неё и с равным отступом"
            ),
            Self::MoveAbovePlayers => say!(
                lang,
                "this line reads as a move but is above the list of players; move it below, or delete it",
                "эта строка похожа на ход, но стоит над списком игроков; перенесите её ниже или удалите"
            ),
            Self::NoColon => say!(
                lang,
                "write the move, a colon, and then the payoffs or who moves next, as in `left: 3, 1`",
                "напишите ход, двоеточие, а затем выигрыши или того, кто ходит дальше: «влево: 3, 1»"
            ),
            Self::NoProbability => say!(
                lang,
                "a chance move needs its probability, as in `heads (1/2): 3, 1`",
                "у случайного хода должна быть вероятность: «орёл (1/2): 3, 1»"
            ),
            Self::Sheet(problem) => lang.pick(problem.to_string(), sheet_in_russian(problem)),
            Self::NoMover => say!(
                lang,
                "the mover is missing; only the last row may have none",
                "не указано, кто ходит; так можно только в последней строке"
            ),
            Self::Totals => say!(
                lang,
                "this row is the sum of those above; delete it if it is a total, or write `end` \
                 as its mover",
                "эта строка — сумма предыдущих; если это итог, удалите её, а иначе напишите \
                 «конец» в столбце «ходит»"
            ),
            Self::NoRounds => say!(
                lang,
                "the table has no rows below its header",
                "в таблице нет строк под заголовком"
            ),
        }
    }
}

/// Which limit a tree or its solving has passed.
pub fn limit_message(limit: Limit, lang: Lang) -> String {
    let (most, mebibytes) = (limit.value(), limit.value() >> 20);
    let russian = match limit {
        Limit::Nodes => format!("в дереве больше {most} вершин"),
        Limit::Bytes => format!("названия и числа занимают больше {mebibytes} МиБ"),
        Limit::Digits => format!("в числе больше {most} цифр"),
        Limit::Payoffs => format!("у равновесий больше {most} разных наборов выигрышей"),
        _ => {
            format!("из-за равных выигрышей или длинных дробей нужно больше {most} лишних действий")
        }
    };
    say!(lang, "{limit}, which is the limit", "{russian}, а это предел")
}

fn build_message(error: &BuildError, lang: Lang) -> String {
    match error {
        BuildError::Limit(limit) => limit_message(*limit, lang),
        BuildError::NoPlayers => say!(lang, "{error}", "в игре нужен хотя бы один игрок"),
        BuildError::NoMoves => say!(lang, "{error}", "из этой вершины нет ходов"),
        BuildError::PayoffCount { expected, found, .. } => say!(
            lang,
            "wrong number of payoffs: expected {expected}, one for each player, and found {found}",
            "неверное число выигрышей: нужно {expected}, по одному на игрока, а указано {found}"
        ),
        BuildError::NegativeProbability(share) => {
            let share = excerpt(&share.to_string());
            say!(lang, "the probability {share} is negative", "вероятность {share} отрицательна")
        }
        BuildError::ProbabilitySum(sum) => {
            let sum = excerpt(&sum.to_string());
            say!(
                lang,
                "the probabilities sum to {sum}, not 1; write them exactly, as in 1/3",
                "сумма вероятностей равна {sum}, а не 1; запишите их точно, например 1/3"
            )
        }
        _ => error.to_string(),
    }
}

fn number_message(error: &NumberError, lang: Lang) -> String {
    match error {
        NumberError::Empty => say!(lang, "{error}", "пропущено число"),
        NumberError::Malformed(text) | NumberError::NotACount(text) => {
            say!(lang, "{error}", "«{text}» — не число")
        }
        NumberError::Ambiguous { text, whole, decimal } => say!(
            lang,
            "{error}",
            "«{text}» можно понять и как {whole}, и как {decimal}; напишите {whole} или {decimal}0"
        ),
    }
}

fn sheet_in_russian(problem: &sheet::Problem) -> String {
    match problem {
        sheet::Problem::MissingColumns(_) => "в таблице нет столбца «ходит» (mover)".into(),
        sheet::Problem::RepeatedColumn(name) => format!("столбец «{name}» встречается дважды"),
        sheet::Problem::Number { column, error } => {
            format!("{} (столбец «{column}»)", number_message(error, Lang::Ru))
        }
        sheet::Problem::UnnamedColumn => {
            "это число стоит в столбце без названия; назовите столбец \
            или возьмите в кавычки ячейку с разделителем"
                .into()
        }
        sheet::Problem::DataAboveHeader => {
            "эта строка с данными стоит над заголовком; перенесите её ниже или удалите".into()
        }
        _ => "в строке слишком много ячеек; ячейку с разделителем возьмите в кавычки".into(),
    }
}

//! Who wins a board or a position, and with which bites.

use std::fmt::{self, Display};
use std::path::PathBuf;

use bestplay_engine::Control;
use bestplay_engine::chomp::{
    self, Board, ChompError, GrundyValues, Shape, ShapeError, confirm_bites,
};
use bestplay_text::{ErrorCode, escape};
use serde::{Deserialize, Serialize};

use super::answer::Answer;
use super::survey::Survey;
use crate::steps::Setbacks;
use crate::{Context, Error, Pace, Reply, error};

/// Asks about a board or a position.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ChompRequest {
    /// A board as `ROWSxCOLS`, or a position as its row lengths.
    pub subject: String,
    /// Whether to report every board within this one.
    pub all: bool,
    /// Whether to add the Sprague-Grundy value.
    pub grundy: bool,
    /// Whether to check the winning bites by a second method.
    pub confirm: bool,
    /// Where to write the reported boards.
    pub csv: Option<PathBuf>,
}

/// One answer, or those of every board within a box.
#[derive(Serialize)]
pub struct ChompReply {
    #[serde(flatten)]
    found: Found,
    #[serde(flatten)]
    setbacks: Setbacks,
}

#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Found {
    One(Answer),
    All(Survey),
}

/// Is given each line of a survey's table as soon as it is known.
pub(super) type Lines<'a> = &'a mut (dyn FnMut(&str) -> Result<(), Error> + Send);

impl ChompRequest {
    /// Solves. With `all`, each line of the table goes to `lines` as soon as it is known.
    pub fn run(
        self,
        context: &Context,
        mut lines: impl FnMut(&str) -> Result<(), Error> + Send,
    ) -> Result<ChompReply, Error> {
        if self.all && self.confirm {
            return Err(error!(
                Usage,
                "--confirm checks one board, so it cannot go with --all",
                "--confirm проверяет одну доску и не сочетается с --all",
            ));
        }
        let mut setbacks = Setbacks::default();
        let mut found = match self.subject.parse::<Board>() {
            Ok(board) => self.boards(board, context, &mut lines, &mut setbacks)?,
            Err(ShapeError::NotABoard) => Found::One(self.position(context)?),
            Err(error) => return Err(self.refusal(&error)),
        };
        if let (Found::One(answer), true) = (&mut found, self.confirm) {
            let check = |control: &Control| confirm_bites(&answer.shape(), &answer.bites, control);
            answer.confirmed = setbacks.survive(self.stage("Confirming", context, check));
        }
        Ok(ChompReply { found, setbacks })
    }

    fn position(&self, context: &Context) -> Result<Answer, Error> {
        let shape: Shape = self.subject.parse().map_err(|error| self.refusal(&error))?;
        if self.all || self.csv.is_some() {
            let bounds = shape.bounds();
            return Err(error!(
                Usage,
                "--all and --csv need a board, such as {bounds}, not a position",
                "для --all и --csv нужна доска, например {bounds}, а не позиция",
            ));
        }
        let grundy = self.grundy_values(&shape, context)?.and_then(|values| values.of(&shape));
        let bites = self.stage("Solving", context, |it| chomp::winning_bites(&shape, it))?;
        Ok(Answer::of_position(shape, bites, grundy))
    }

    /// It needs far more time and memory than the winning bites, so it goes first, to be refused
    /// first.
    pub(super) fn grundy_values(
        &self,
        outline: &Shape,
        context: &Context,
    ) -> Result<Option<GrundyValues>, Error> {
        let values = |control: &Control| GrundyValues::new(outline.clone(), control);
        self.grundy.then(|| self.stage("Grundy values", context, values)).transpose()
    }

    pub(super) fn stage<T>(
        &self,
        label: &str,
        context: &Context,
        work: impl FnOnce(&Control) -> Result<T, ChompError>,
    ) -> Result<T, Error> {
        context.stage(label, Pace::Even, work).map_err(|error| match error {
            ChompError::Stopped(stopped) => stopped.into(),
            _ => self.too_large(error),
        })
    }

    fn refusal(&self, error: &ShapeError) -> Error {
        match error {
            ShapeError::SideTooLong => self.too_large(error),
            ShapeError::NotAShape => self.about_subject(
                ErrorCode::BadInput,
                format_args!("{}, and {error}", ShapeError::NotABoard),
            ),
            _ => self.about_subject(ErrorCode::BadInput, error),
        }
    }

    fn too_large(&self, cause: impl Display) -> Error {
        self.about_subject(ErrorCode::TooLarge, cause)
            .advise("choose a smaller one", "выберите поменьше")
    }

    fn about_subject(&self, code: ErrorCode, cause: impl Display) -> Error {
        Error::caused(code, format_args!("{}: {cause}", escape::excerpt(&self.subject)))
    }
}

impl Reply for ChompReply {
    fn holds(&self) -> bool {
        !matches!(&self.found, Found::One(answer) if answer.confirmed == Some(false))
    }

    fn errors(&self) -> &[Error] {
        &self.setbacks.0
    }
}

impl Display for ChompReply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.found {
            Found::One(answer) => answer.fmt(f),
            Found::All(survey) => survey.fmt(f),
        }
    }
}

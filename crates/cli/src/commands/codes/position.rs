//! The game and the turns given on the command line.

use bestplay_service::codes::Position;

#[derive(clap::Args)]
pub struct PositionArgs {
    /// bulls:LENGTHxSYMBOLS, the same with :no-leading-zero, or mastermind:LENGTHxSYMBOLS
    #[arg(long, default_value = Position::DEFAULT_GAME)]
    game: String,
    /// The turns so far, such as 1208=1b2c (also 1208=1A2B or 1208=1,2)
    #[arg(value_name = "TURN")]
    turns: Vec<String>,
}

impl From<PositionArgs> for Position {
    fn from(PositionArgs { game, turns }: PositionArgs) -> Self {
        Self { game, turns }
    }
}

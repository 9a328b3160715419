//! How often each player beats each other, as one grid for heap games and one for Chomp.

use super::canvas::{Align, Area, BELOW_HEADING, Canvas, LABEL, Lettering, MARGIN, NOTE, WIDTH};
use super::palette::heat;
use super::{Chart, Subject};
use crate::summary::player_records;
use crate::{MatchRow, Results};

const MAX_PLAYERS: usize = 8;
const ROW_HEIGHT: f64 = 58.0;
const NAMES_WIDTH: f64 = 92.0;

pub fn pairs(results: &Results) -> Option<Chart> {
    let groups = results.match_groups();
    let mut canvas = Canvas::new(
        "The players' win rates",
        "The share of games won by the player who moves first, over every start and board.",
    );
    let width = (WIDTH - 2.0 * MARGIN - 20.0) / groups.len() as f64;
    let mut plot = None;
    for ((title, matches), panel) in groups.iter().zip(0..) {
        let left = MARGIN + 20.0 + width * f64::from(panel);
        plot = Some(grid(&mut canvas, title, matches, left + NAMES_WIDTH, left + width));
    }
    canvas.y_title(plot?, "Moves first");
    Some(Chart::new("win-rates", Subject::Players, canvas))
}

fn grid(canvas: &mut Canvas, title: &str, matches: &[&MatchRow], left: f64, right: f64) -> Area {
    let mut players = player_records(matches.iter().copied());
    players.truncate(MAX_PLAYERS);
    let (count, top) = (players.len() as f64, BELOW_HEADING + 30.0);
    let plot = Area { left, top, right, bottom: top + ROW_HEIGHT * count };
    let width = (right - left) / count;
    let heading = Lettering { bold: true, ..LABEL }.aligned(Align::Centre);
    canvas.text((plot.centre().0, top - 18.0), title, heading);

    let places = || players.iter().zip(0..).map(|(it, index)| (&it.player, f64::from(index) + 0.5));
    let ticks: Vec<_> =
        places().map(|(name, at)| (left + width * at, NOTE.fit(name, width))).collect();
    canvas.x_axis(plot, &ticks, "Moves second");
    for (first, row) in places() {
        let y = top + ROW_HEIGHT * row;
        canvas.text(
            (left - 8.0, y),
            NOTE.fit(first, NAMES_WIDTH - 16.0),
            NOTE.aligned(Align::Right),
        );
        for (second, column) in places() {
            let played = matches.iter().filter(|it| &it.first == first && &it.second == second);
            let games: f64 = played.clone().map(|it| f64::from(it.games)).sum();
            if games > 0.0 {
                let share = played.map(|it| f64::from(it.first_wins)).sum::<f64>() / games;
                let centre = (left + width * column, y);
                canvas.rectangle(Area::around(centre, width - 3.0, ROW_HEIGHT - 3.0), heat(share));

                canvas.text(centre, format!("{:.1}%", 100.0 * share), LABEL.aligned(Align::Centre));
            }
        }
    }
    plot
}

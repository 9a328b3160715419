//! Payoff trees: whatever is read is also solved, explained, drawn and written.

use bestplay_engine::Control;
use bestplay_engine::tree::{Number, solve};
use bestplay_text::Lang;
use bestplay_trees::{Explanation, Format, Game};

pub fn number(bytes: &[u8]) {
    if let Ok(number) = String::from_utf8_lossy(bytes).parse::<Number>() {
        assert_eq!(number.to_string().parse(), Ok(number));
    }
}

pub fn efg(bytes: &[u8]) {
    game(bytes, Format::Efg);
}

pub fn outline(bytes: &[u8]) {
    game(bytes, Format::Outline);
}

pub fn table(bytes: &[u8]) {
    game(bytes, Format::Table);
}

fn game(bytes: &[u8], format: Format) {
    let game = match Game::read(&String::from_utf8_lossy(bytes), Some(format)) {
        Ok(game) => game,
        Err(error) => return assert_ne!(error.message(Lang::En), error.message(Lang::Ru)),
    };
    let written = game.efg().to_string();
    let again = Game::read(&written, None).expect("what is written can be read");
    assert_eq!(again.efg().to_string(), written);

    let Ok(solution) = solve(game.tree(), &Control::new()) else { return };
    for equilibrium in solution.equilibria().take(8).flatten() {
        assert!(solution.payoffs().iter().any(|payoffs| payoffs == equilibrium.payoffs()));
    }
    let explanation = Explanation::new(&game, &solution, Lang::Ru);
    assert!(!explanation.report().contains(|c: char| c.is_control() && c != '\n'));
    if let Ok(view) = explanation.view() {
        roxmltree::Document::parse(&view.svg).expect("the drawing is well-formed XML");
    }
}

use bestplay_engine::Control;
use bestplay_engine::tree::solve;
use bestplay_text::Lang;
use bestplay_trees::{ESTATE, Explanation, Game, OFFERS, OffersError, View};

use crate::read;

fn view(game: &Game, lang: Lang) -> View {
    let solution = solve(game.tree(), &Control::new()).unwrap();
    Explanation::new(game, &solution, lang).view().unwrap()
}

#[test]
fn sam_takes_at_once_though_both_would_gain_by_waiting() {
    let english = view(&Game::default(), Lang::En);
    let steps: Vec<_> = english.steps.iter().map(|step| (step.node, step.choice)).collect();
    assert_eq!(steps, [(6, Some(7)), (4, Some(5)), (2, Some(3)), (0, Some(1))]);
    assert_eq!(
        english.steps[0].text,
        "Offer 4: Dave gets $100,000 by taking and $10,000 by passing, so takes."
    );
    assert_eq!(english.conclusion[2], "Sam gets $100, Dave gets $1; charity gets $1,009,899.");
    let better: Vec<_> = english.paradox[1..].iter().map(|line| &line[..7]).collect();
    assert_eq!(better, ["Offer 3", "Offer 4", "Offer 5"]);

    let russian = view(&Game::default(), Lang::Ru);
    let prose = [russian.introduction, russian.conclusion, russian.paradox].concat().concat();
    assert!(prose.contains("$1\u{a0}009\u{a0}899"));
    assert!(!(prose + &russian.steps[0].text).contains(|c: char| c.is_ascii_alphabetic()));
}

#[test]
fn edited_offers_change_the_reasoning() {
    let mut offers = OFFERS;
    offers[4] = [900_000, 110_000];
    let edited = view(&Game::inheritance(&offers).unwrap(), Lang::En);
    assert_eq!(edited.conclusion[1], "The play: pass → pass → pass → pass.");
    assert!(edited.paradox[0].starts_with("No outcome"));

    offers[1] = [ESTATE, 1];
    assert_eq!(Game::inheritance(&offers), Err(OffersError::OverEstate(2)));
    assert_eq!(Game::inheritance(&offers[..1]), Err(OffersError::Count));
}

#[test]
fn ties_and_chance_are_told() {
    let text = "players: A, B\nchance\n x (1/3): A\n  l: 1, 0\n  r: 1, 3\n y (2/3): -1/8, 0";
    let view = view(&read(text), Lang::En);
    assert!(view.steps[0].text.contains("“l” and “r” are equally good"));
    assert!(view.steps[1].text.contains("(-0.125, 0) with probability 2/3"));
    assert_eq!(view.conclusion[1], "They lead to 2 different payoffs: (0.25, 0) and (0.25, 1).");
    for (branch, mark) in [(1, "played"), (2, "played"), (3, "tied"), (4, "played")] {
        assert!(view.svg.contains(&format!("branch {mark}\" data-branch=\"{branch}\"")));
    }
}

#[test]
fn labels_stay_text_in_the_drawing() {
    let game = read("<title/>\nplayers: <b>&\n<b>&\n <script>alert(\"x\")</script>: 1");
    let svg = view(&game, Lang::En).svg;
    let document = roxmltree::Document::parse(&svg).unwrap();
    let texts: Vec<_> = document.descendants().filter_map(|node| node.text()).collect();
    for label in ["<title/>", "<b>&", "<script>alert(\"x\")</script>"] {
        assert!(texts.contains(&label), "{label}");
    }
}

#[test]
fn a_deep_tree_gets_a_short_report_and_no_drawing() {
    let game = read(&format!("mover,A,B\n{}", "A,1,1\n".repeat(30_000)));
    let solution = solve(game.tree(), &Control::new()).unwrap();
    let explanation = Explanation::new(&game, &solution, Lang::En);
    let report = explanation.report();
    assert!(report.len() < 2000 && report.contains("[9031 digits]"), "{report}");
    assert!(explanation.view().is_err());
}

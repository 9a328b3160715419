//! The charts.

use bestplay_harness::{Chart, Lang, Results};
use bestplay_strategies::guessers::Strategy;

use crate::{GAME, Named, heap_game, heaps, measure, sample, settings};

#[test]
fn every_kind_of_chart_is_drawn_the_same_way_twice() {
    let results = sample();
    let charts = Chart::all(&results);
    assert_eq!(
        charts.iter().map(Chart::name).collect::<Vec<_>>(),
        [
            "mean-guesses-bulls-3x5",
            "distribution-bulls-3x5",
            "solved-within-bulls-3x5",
            "speed-bulls-3x5",
            "sample-bulls-3x5",
            "heap-twelve",
            "chomp-bites",
            "win-rates",
            "speed-chomp",
        ]
    );
    assert!(charts.iter().map(Chart::svg).eq(Chart::all(&results).iter().map(Chart::svg)));
    assert!(Chart::all(&Results::default()).is_empty());
}

#[test]
fn the_chart_of_means_shows_the_rankings_figures_in_either_language() {
    let results = sample();
    let last = results.ranking(GAME).pop().unwrap().cells();
    let svg = |lang| Chart::mean_guesses(&results, GAME, lang).unwrap().svg();
    for figure in [&last[2], &last[4]] {
        assert!(svg(Lang::En).contains(figure), "{figure}");
        assert!(svg(Lang::Ru).contains(&figure.replace('.', ",")), "{figure}");
    }
    assert!(Chart::mean_guesses(&results, "bulls:4x10", Lang::En).is_none());
}

#[test]
fn a_png_has_ink_on_it() {
    let file = Chart::distribution(&sample(), GAME, Lang::Ru).unwrap().png();
    let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    assert_eq!(reader.next_frame(&mut pixels).unwrap().width, 1920);
    let heading = &pixels[..3 * 1920 * 100];
    assert!(heading.iter().filter(|&&channel| channel < 64).count() > 10_000);
}

#[test]
fn names_are_text_in_a_chart_and_safe_in_its_file_name() {
    let game = heap_game("+1", "sum >= 3");
    let mut results = measure(&Named("<b>&\u{1b}\n牛"), GAME, settings(1, 1));
    results.merge(heaps("../<b>", &game, 2));
    results.merge(heaps("..?<B>", &game, 2));
    let charts = Chart::all(&results);
    for svg in charts.iter().map(Chart::svg) {
        assert!(!svg.contains("<b>") && !svg.contains('\u{1b}'));
    }
    assert!(charts[0].svg().contains("&lt;b&gt;&amp;\u{fffd} 牛"));
    assert_eq!([charts[4].name(), charts[5].name()], ["heap-----b-", "heap-----b-_"]);
}

#[test]
fn a_russian_chart_has_no_english_word() {
    let game = "bulls:2x5:no-leading-zero";
    let mut results = Results::default();
    for strategy in Strategy::all() {
        results.merge(measure(&*strategy.guesser(), game, settings(2, 1)));
    }
    for draw in [Chart::mean_guesses, Chart::distribution, Chart::solved_within] {
        let svg = draw(&results, game, Lang::Ru).unwrap().svg();
        let texts = svg.lines().filter(|line| !line.starts_with(['<', '&']));
        let words = texts.flat_map(|text| text.split(|c: char| !c.is_ascii_alphabetic()));
        assert_eq!(Vec::from_iter(words.filter(|word| word.len() > 1)), [""; 0]);
        assert!(svg.contains("минимакс"));
    }
}

#[test]
fn games_that_differ_in_size_alone_are_drawn_together() {
    let mut results = Results::default();
    for game in ["mastermind:2x3", "mastermind:2x4", "mastermind:3x3", "bulls:2x4"] {
        results.merge(measure(&*Strategy::InOrder.guesser(), game, settings(1, 1)));
    }
    let together = |results: &Results| {
        Vec::from_iter(Chart::all(results).into_iter().filter(|it| it.name().starts_with("sizes-")))
    };
    let [means] = &together(&results)[..] else { panic!("no optimum has been measured") };
    assert_eq!(means.name(), "sizes-mean-mastermind");
    assert!(means.svg().contains("Length 2") && means.svg().contains("Length 3"));
    for game in ["mastermind:2x3", "mastermind:3x3"] {
        results.merge(measure(&*Strategy::Optimal.guesser(), game, settings(1, 1)));
    }
    let distances = together(&results).remove(1);
    assert_eq!(distances.name(), "sizes-above-optimum-mastermind");
    assert!(distances.svg().contains("3 symbols"));
}

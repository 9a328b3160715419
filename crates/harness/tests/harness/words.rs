//! Lists of words, and games on them.

use bestplay_engine::Control;
use bestplay_engine::guessing::{Game, WordList};
use bestplay_harness::{
    Baseline, Change, Comparison, Error, Leeway, Table, WordFile, built_in_list, measure_policy,
};

use crate::{policy, settings};

fn read(text: &str) -> Result<WordList, Error> {
    WordFile::parse("list", text)?.into_list("mine", None)
}

#[test]
fn a_list_is_read_however_it_is_kept() {
    for text in [
        "cigar\nrebut\nsissy\n",
        "# mine\n\nSISSY\n  Cigar  # the first\n// more\nrebut\nrebut",
        "cigar rebut\nsissy",
        "cigar, rebut, sissy",
        "\"cigar\",\n\"rebut\",\n\"sissy\"",
        "[\"cigar\", \"rebut\",\n \"sissy\"]",
        "word\ncigar\nrebut\nsissy",
        "words\ncigar\nrebut\nsissy",
        "Words\nsissy\ncigar\nrebut",
        "My words of 2026\n\ncigar\nrebut\nsissy",
        "cigar 120\nrebut 7\nsissy 30",
        "Counts;;\n#;Word;Note\n1;cigar;\"a; b\"\n2;rebut;again\n3;sissy;other",
        "word,count\ncigar,n/a\nrebut,2\nsissy,3",
        "word,note\ncigar,\nrebut,again\nsissy,",
        "// mine\n[\"cigar\", \"rebut\", \"sissy\"]",
        "lemma,count\ncigar,1\nrebut,2\nsissy,3",
        "cigar\tnoun\nrebut\tverb\nsissy\tnoun",
        "date,answer,guess\nx,cigar,salet\ny,rebut,crane\nz,sissy,slate",
    ] {
        let list = read(text).unwrap_or_else(|error| panic!("{error}\n{text}"));
        assert_eq!(Vec::from_iter(list.secrets()), ["cigar", "rebut", "sissy"], "{text}");
    }
}

#[test]
fn a_first_word_that_could_be_a_header_is_kept_and_noted() {
    let file = WordFile::parse("list", "слово\nбуква\nфраза\nабзац").unwrap();
    assert!(file.note().unwrap().contains("line 1 is read as a word"));
    let totalled = WordFile::parse("list", "word,n\ncigar,1\nrebut,2\nTotal,3").unwrap();
    assert!(totalled.note().unwrap().contains("line 4 is read as a word"));
    assert_eq!(file.into_list("mine", None).unwrap().secrets().len(), 4);
    assert_eq!(read("words,9\ncigar,1\nrebut,2").unwrap().secrets().len(), 3);
    assert_eq!(read("ЁЖИК\nежик").unwrap().secrets().len(), 2);
}

#[test]
fn a_fault_is_named_by_its_line() {
    for (text, message) in [
        ("cat\ncigar\nrebut", "list: line 1: `cat` has 3 letters, and the list's words have 5"),
        ("# c\n\ncigar\nrebut\nbanana", "line 5: `banana` has 6 letters"),
        ("[\n\"cigar\",\n\"rebut\",\n\"cat\"]", "line 4: `cat`"),
        ("word,n\ncigar,1\n,2\nrebut,3", "line 3: `` has 0 letters"),
        ("cigar\nre?ut\nsissy", "line 2: `re?ut` holds '?'"),
        ("{\"words\": []}", "no JSON array of words"),
        ("a,b,n\ncigar,rebut,1\nsissy,salet,2", "several columns"),
        ("# nothing\n", "it has no words"),
    ] {
        let error = read(text).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
    let guesses = WordFile::parse("guesses", "salet\ncat").ok();
    let error =
        WordFile::parse("secrets", "cigar").unwrap().into_list("mine", guesses).unwrap_err();
    assert!(error.to_string().starts_with("guesses: line 2"), "{error}");
}

/// Baselines hold these fingerprints.
#[test]
fn the_built_in_lists_never_change() {
    let facts = ["en", "ru"].map(|name| {
        let list = built_in_list(name).unwrap();
        format!("{} {} {}", list.secrets().len(), list.guesses().len(), list.fingerprint())
    });
    assert_eq!(facts, ["1946 6359 wf0e144441a62726d", "1291 2689 we51c8170555c9528"]);
}

#[test]
fn a_row_holds_its_lists_fingerprint_and_is_refused_once_they_change() {
    let game = |words| Game::parse("wordle:mine:hard", &[read(words).unwrap()]).unwrap();
    let (old, entropy, control) = (game("cigar rebut sissy"), policy("entropy"), Control::new());
    let csv =
        measure_policy(&*entropy, &old, &settings(1, 1), &control).unwrap().to_csv(Table::Codes);
    assert!(csv.ends_with(&format!(
        "worst,list\nwordle:mine:hard,entropy,3,1,1,5,1.666667,,2,{}\n",
        old.fingerprint().unwrap()
    )));
    let baseline = Baseline::parse(&csv.to_uppercase()).unwrap();
    let check = |game| {
        Comparison::run_policy(&baseline.rows()[0], &*entropy, &game, Leeway::default(), &control)
    };
    assert_eq!(check(old).unwrap().change, Change::Same);
    assert!(check(game("cigar rebut salet")).unwrap_err().to_string().contains("have changed"));
}

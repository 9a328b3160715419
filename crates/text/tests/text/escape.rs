use bestplay_text::escape;

#[test]
fn markup_stays_text() {
    assert_eq!(escape::html("<a b=\"c\">&'\u{1}"), "&lt;a b=&quot;c&quot;&gt;&amp;&#x27;\u{fffd}");
    assert_eq!(escape::markdown("a|b\n*[c](d)<e>"), r"a\|b \*\[c\](d)\<e\>");
    assert_eq!(escape::line("a\n\x1b[2J"), "a \u{fffd}[2J");
}

#[test]
fn long_text_is_cut_between_characters() {
    assert_eq!(["аб", "абв", "абвг"].map(|text| escape::shorten(text, 3)), ["аб", "абв", "аб…"]);
}

#[test]
fn formulas_are_disarmed_and_read_back() {
    for text in ["=1+1", "+1", "-a", "@sum", "\t=1", "'=1"] {
        assert_eq!(escape::csv_cell(text), format!("'{text}"));
        assert_eq!(escape::from_csv_cell(&escape::csv_cell(text)), text);
    }
    for text in ["bulls:4x10", "'tis", ""] {
        assert_eq!((&*escape::csv_cell(text), escape::from_csv_cell(text)), (text, text));
    }
}

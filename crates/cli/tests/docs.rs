//! Runs the `console` examples of the manual from the repository's root.
//! `TRYCMD=overwrite cargo test --test docs` rewrites their outputs.

#[test]
fn the_manual_shows_what_the_commands_print() {
    std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../..")).unwrap();
    trycmd::TestCases::new()
        .env("LANGUAGE", "en")
        .env("LC_ALL", "en_US.UTF-8")
        .case("README*.md")
        .case("docs/*.md");
}

//! `include_dir!` cannot tell Cargo which files it embeds.

fn main() {
    println!("cargo::rerun-if-changed=page");
}

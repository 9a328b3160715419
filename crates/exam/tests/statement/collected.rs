//! Other authors' statements, which are kept outside the project.

use std::fs;
use std::path::PathBuf;

use crate::damage;
use crate::published::solved;

/// Keys that the statements' own words contradict, with the right answers.
const CORRECTED: [(&str, &str); 1] = [
    // From S = 7 no play ends on Vanya's first move, so Petya has no choice; two values are asked.
    ("polyakov-087.txt", "9;8 14;10 13"),
];
const FEWEST_EXOTIC: usize = 24;

/// The text and the cells of each row of a folder's `expected.csv`.
fn rows(folder: &str) -> Vec<(String, Vec<String>)> {
    let shared = std::env::var_os("BESTPLAY_SHARED").expect("BESTPLAY_SHARED names the folder");
    let folder = PathBuf::from(shared).join("exam-statements").join(folder);
    let expected = fs::read_to_string(folder.join("expected.csv")).unwrap();
    assert!(expected.lines().count() > 1);
    let rows =
        expected.lines().skip(1).map(|row| Vec::from_iter(row.split(',').map(str::to_owned)));
    rows.map(|cells| (fs::read_to_string(folder.join(&cells[0])).unwrap(), cells)).collect()
}

#[test]
#[ignore = "needs ../shared"]
fn official_and_failing_statements_in_the_shared_folder_get_their_answers() {
    for (text, cells) in rows("").into_iter().chain(rows("failing")) {
        assert_eq!(solved(&text).as_ref(), Ok(&cells[1]), "{}", cells[0]);
    }
}

#[test]
#[ignore = "needs ../shared"]
fn collected_statements_in_the_shared_folder_are_read_and_none_misread() {
    let (mut faults, mut exotic) = (Vec::new(), 0);
    for (text, cells) in rows("collected").into_iter().filter(|(_, cells)| cells[3] != "none") {
        let [file, kind, key, basis, ..] = &cells[..] else { panic!("{cells:?}") };
        let key = CORRECTED.iter().find(|it| it.0 == file).map_or(&**key, |it| it.1);
        let glued = |answers: &str| answers.replace([' ', ';'], "");
        match solved(&text) {
            Ok(answers)
                if answers == key
                    || basis == "published-glued" && glued(&answers) == glued(key) =>
            {
                exotic += usize::from(kind == "exotic");
            }
            Ok(answers) => faults.push(format!("{file} MISREAD: {answers}, not {key}")),
            Err(refusal) if kind == "exotic" => println!("{file} is refused: {refusal}"),
            Err(refusal) => faults.push(format!("{file} REFUSED: {refusal}")),
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
    println!("{exotic} exotic statements with a key are read");
    assert!(exotic >= FEWEST_EXOTIC);
}

#[test]
#[ignore = "needs ../shared"]
fn damage_to_statements_in_the_shared_folder_is_noticed() {
    let rows = rows("collected");
    let texts = Vec::from_iter(rows.iter().map(|row| &*row.0));
    for harm in [damage::furniture, damage::foreign_rule, damage::changed_number] {
        damage::check(&texts, 3, harm);
    }
}

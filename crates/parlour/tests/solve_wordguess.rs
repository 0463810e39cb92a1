//! `parlour solve wordguess`, as a user runs it.

use std::fs;
use std::process::{Command, Output};

use serde_json::{Value, json};

const RHYMES: &str = "bight\nfight\nlight\nmight\nnight\nright\nsight\n";

fn solve(answers: impl AsRef<[u8]>, guesses: impl AsRef<[u8]>, flags: &[&str]) -> Output {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("answers.txt"), answers).unwrap();
    fs::write(folder.path().join("guesses.txt"), guesses).unwrap();
    Command::new(env!("CARGO_BIN_EXE_parlour"))
        .current_dir(&folder)
        .args(["solve", "wordguess", "--answers", "answers.txt", "--guesses", "guesses.txt"])
        .args(flags)
        .output()
        .unwrap()
}

fn report(output: Output) -> Value {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let mut report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(report.as_object_mut().unwrap().remove("seconds").unwrap().is_number());
    report
}

#[test]
fn prints_a_line_for_every_answer() {
    let output = solve("crane\nmoist\n", "crane\n", &["--opener", "CRANE", "--json"]);
    let lines = json!({"crane": ["crane"], "moist": ["crane", "moist"]});
    assert_eq!(
        report(output),
        json!({"total": 3, "proven": true, "solvable": true, "lines": lines})
    );
}

#[test]
fn says_when_no_strategy_fits() {
    let output = solve(RHYMES, "forms", &["--opener", "bight", "--hard", "--json"]);
    assert_eq!(
        report(output),
        json!({"total": null, "proven": true, "solvable": false, "lines": {}})
    );
    let text = |flags| String::from_utf8(solve(RHYMES, "forms", flags).stdout).unwrap();
    assert!(
        text(&["--opener", "bight", "--hard"]).starts_with("No strategy that opens with bight")
    );
    assert!(text(&["--opener", "bight"]).contains("the least total is 20 guesses for 7 answers"));
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let flags = ["--opener", "forms", "--json", "--threads", "1"];
    let clean = report(solve(RHYMES, "forms", &flags));
    let shouted = format!("\u{FEFF}{}\r\n BIGHT \r\n", RHYMES.to_uppercase().replace('\n', "\r\n"));
    let utf16: Vec<u8> = shouted.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(report(solve(&shouted, "forms", &flags)), clean);
    assert_eq!(report(solve(utf16, "forms", &flags)), clean);
}

#[test]
fn any_alphabet_will_do() {
    let output = solve("KIRIK\nkiriş\nşişli\n", "ışıma", &["--opener", "KIRIK", "--json"]);
    assert_eq!(report(output)["lines"]["kiriş"], json!(["kırık", "kiriş"]));
}

#[test]
fn bad_input_is_an_error_that_names_the_cause() {
    let cases = [
        ("crane\nmoist\nwine\n", "crane", "crane", "mixed lengths: “wine” has 4 letters"),
        ("crane\n", "crane\nplanet\n", "crane", "mixed lengths: “planet” has 6 letters"),
        ("\n\n", "crane", "crane", "answers.txt is empty"),
        ("crane", "", "crane", "guesses.txt is empty"),
        ("crane", "moist", "slate", "the opener “slate” is not a legal guess"),
        ("crane", "moist", "cr4ne", "“4” is not a letter"),
        ("crane\nwon't\n", "moist", "crane", "“won't” has a space or a mark"),
        ("cat\ndog\n", "cat", "cat", "the words have 3 letters"),
    ];
    for (answers, guesses, opener, cause) in cases {
        let output = solve(answers, guesses, &["--opener", opener]);
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(message.contains(cause), "{message}");
        assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    }
}

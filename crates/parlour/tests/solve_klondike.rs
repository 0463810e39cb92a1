//! `parlour solve klondike`, run as a user would.

use std::io::Write;
use std::process::{Command, Output, Stdio};

use parlour_klondike::{Deal, Deck, Draw, Move, Position, Scoring};
use serde_json::Value;

fn solve(flags: &str, input: impl AsRef<[u8]>) -> Output {
    let mut child = Command::new(env!("CARGO_BIN_EXE_parlour"))
        .args(["solve", "klondike", "-"])
        .args(flags.split_whitespace())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // Bad usage ends the program before it reads anything.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    child.wait_with_output().unwrap()
}

fn objects(output: &Output) -> Vec<Value> {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let text = String::from_utf8_lossy(&output.stdout);
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn deal(number: u64) -> String {
    Deck::shuffled(number).to_string()
}

#[test]
fn winning_lines_replay_in_input_order() {
    let file: String = (0..12).map(|number| deal(number) + "\n").collect();
    for (flags, draw, scoring) in [
        ("--draw 1", Draw::One, Scoring::None),
        ("--draw 3 --tidy", Draw::Three, Scoring::None),
        ("--draw 3 --vegas", Draw::Three, Scoring::Vegas),
    ] {
        let objects = objects(&solve(&format!("{flags} --json --threads 3"), &file));
        assert_eq!(objects.len(), 12);
        assert!(objects.iter().any(|object| object["verdict"] == "winnable"));
        for (object, number) in objects.iter().zip(0..) {
            let mut position = Position::new(&Deal::numbered(number, draw, scoring));
            for mv in serde_json::from_value::<Vec<Move>>(object["moves"].clone()).unwrap() {
                position.apply(mv).unwrap();
            }
            assert_eq!(
                object["verdict"],
                if position.is_won() { "winnable" } else { "unwinnable" }
            );
            assert!(object["seconds"].is_f64());
        }
    }
}

#[test]
fn files_as_people_save_them_read_like_clean_ones() {
    let moves = |file: &[u8]| objects(&solve("--draw 1 --json", file))[0]["moves"].clone();
    let clean = deal(1);
    let utf16: Vec<u8> =
        format!("\u{FEFF}{clean}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(moves(&utf16), moves(clean.as_bytes()));
    for file in [
        format!("\u{FEFF}Deals as played\r\n\r\ndeal\tdraw1\r\n{clean}\twinnable\r\n"),
        clean.replace('T', "10").replace(' ', ", ").to_lowercase(),
        clean.replace(' ', ""),
        format!("deal;draw1\n\"{clean}\";winnable\n;\n"),
        format!("deal,draw1\n{clean},winnable"),
    ] {
        assert_eq!(moves(file.as_bytes()), moves(clean.as_bytes()), "{file}");
    }
}

#[test]
fn a_malformed_deal_names_the_line_and_the_card() {
    for (broken, cause) in [
        (deal(1).replace("7H", ""), "7H is missing"),
        (deal(1).replace("7H", "8H"), "8H appears twice"),
        (deal(1).replace("7H", "7X"), "“7X” is not a card"),
        (format!("{},7H", deal(1).replace(' ', ",")), "7H appears twice"),
        ("AS 2S".to_owned(), "2 of the 52 cards"),
    ] {
        let output = solve("--draw 3", format!("deal\n{broken}\n{}\n", deal(2)));
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(1));
        assert!(message.contains("line 2") && message.contains(cause), "{message}");
        assert!(output.stdout.is_empty());
    }
}

#[test]
fn no_time_means_unknown() {
    assert_eq!(objects(&solve("--draw 3 --json --time-limit 0", deal(1)))[0]["verdict"], "unknown");
}

#[test]
fn people_get_words() {
    let output = solve("--draw 1", deal(1));
    assert!(String::from_utf8_lossy(&output.stdout).starts_with("Line 1: winnable in "));
}

#[test]
fn a_draw_of_two_is_bad_usage() {
    assert_eq!(solve("--draw 2", deal(1)).status.code(), Some(2));
}

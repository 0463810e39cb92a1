use parlour_game::{Game, daily};

use super::pruning::assert_wins;
use super::*;
use crate::{Column, DAILY_NUMBERS, Klondike};

/// `cargo xtask klondike daily` writes them, and describes their form.
const PROOFS: &str = include_str!("../../data/daily-proofs.txt");

fn moves(proof: &str) -> Vec<Move> {
    let mut moves: Vec<Move> = Vec::new();
    for sign in proof.chars() {
        let mv = match sign.to_digit(10).and_then(|number| Column::new(number as usize)) {
            Some(column) => Move::ToColumn(moves.pop().and_then(Move::card).unwrap(), column),
            None => {
                let index = ('A'..='Z').chain('a'..='z').position(|letter| letter == sign);
                Move::ToFoundation(Card::all()[index.unwrap()])
            }
        };
        moves.push(mv);
    }
    moves
}

#[test]
fn every_daily_deal_is_won_by_its_proof() {
    assert_eq!(Klondike::DAILY_BANK.lines().count(), daily::BANK_DAYS);
    assert_eq!(PROOFS.lines().count(), daily::BANK_DAYS);
    for (entry, proof) in Klondike::DAILY_BANK.lines().zip(PROOFS.lines()) {
        assert!(DAILY_NUMBERS.contains(&entry.parse().unwrap()));
        let mut position = Klondike::start(&Klondike::daily(entry).unwrap()).unwrap();
        for mv in moves(proof) {
            for _ in 0..25 {
                if !position.is_legal(mv) {
                    position.apply(Move::Draw).unwrap();
                }
            }
            position.apply(mv).unwrap();
        }
        assert_wins(&position, &position.auto_finish().unwrap());
    }
}

#[test]
fn released_days_never_change() {
    let fingerprint =
        parlour_game::Id::of_content(Klondike::DAILY_BANK.replace('\r', "").as_bytes());
    assert_eq!(fingerprint.to_string(), "fa1e8ac0b4d20e832a78a9fe9fc22307");
}

use super::*;
use crate::{Column, Pile, Suit};

#[test]
fn a_tap_prefers_the_foundation_and_then_visits_each_column() {
    let start = table(&["KC", "JH/QH", "KS", "QD", "KH", "KD"], "", MODES[0]);
    assert_eq!(start.tap(card("QD")), Some(mv("QD>f")));
    assert_eq!(start.tap(card("QH")), Some(mv("QH>t3")));
    assert_eq!(after(&start, "QH>t3").tap(card("QH")), Some(mv("QH>t1")));
    assert_eq!(start.tap(card("KH")), None);
    assert_eq!(start.tap(card("JH")), None);
    let columns = [0, 2].map(|index| Pile::Column(Column::ALL[index]));
    assert_eq!(
        start.targets(card("QD")),
        [Pile::Foundation(Suit::Diamonds), columns[0], columns[1]]
    );
}

#[test]
fn a_buried_card_does_not_go_to_a_foundation() {
    let position = table(&["QH JS", "QS/KS", "KH"], "", MODES[0]);
    assert_eq!(position.targets(card("QH")), [Pile::Column(Column::ALL[1])]);
    assert_eq!(position.run_from(card("QH")).unwrap(), ["QH", "JS"].map(card));
}

#[test]
fn auto_play_leaves_a_card_that_was_taken_back() {
    let start = table(&["QS/KC", "KS"], "KD", MODES[0]);
    assert_eq!(start.auto_play(), Some(mv("KC>f")));
    let position = after(&start, "KH>t3 QH>t1");
    assert_eq!(position.auto_play(), None);
    assert_eq!(after(&position, "draw").auto_play(), Some(mv("KD>f")));
    assert_eq!(after(&position, "draw KD>f").auto_play(), None);
}

#[test]
fn auto_play_leaves_a_card_that_a_column_may_need() {
    assert_eq!(table(&["KS QS TS/JS", "QH/KH", "KD"], "", MODES[0]).auto_play(), None);
    assert_eq!(after(&table(&[], "KS", MODES[1]), "draw").auto_play(), None);
}

#[test]
fn auto_finish_always_finishes() {
    let mut rng = Rng::new(1);
    let mut offered = [0; 4];
    for round in 0..800 {
        let mut stock = Card::all()[36..].to_vec();
        rng.shuffle(&mut stock);
        let stock: Vec<String> = stock.iter().map(Card::to_string).collect();
        let mut position = table(&[], &stock.join(" "), MODES[round % 4]);
        let Some(line) = position.auto_finish() else { continue };
        line.into_iter().for_each(|mv| position.apply(mv).unwrap());
        assert!(position.is_won());
        offered[round % 4] += 1;
    }
    assert_eq!(offered[0], 200);
    assert!(offered[1..].iter().all(|count| (1..200).contains(count)), "{offered:?}");
    assert_eq!(table(&["KS/QS"], "", MODES[0]).auto_finish(), None);
}

#[test]
fn stuck_means_that_drawing_and_shuffling_lead_nowhere() {
    let columns =
        ["8H/JH", "8D/JD", "8S/KS", "8C/KC", "9H/KH", "9D/KD", "9S 9C QS QC TS TC JS JC/TH"];
    assert!(table(&columns, "QH QD TD", MODES[1]).is_stuck());
    assert!(!table(&columns, "QH TD QD", MODES[1]).is_stuck());
    assert!(!table(&columns, "QH QD TD", MODES[0]).is_stuck());
    assert!(after(&table(&columns, "QH QD TD", MODES[2]), "draw draw draw").is_stuck());
}

#[test]
fn a_card_taken_back_from_a_foundation_can_be_the_way_on() {
    let position = table(&["TS/JS", "QS/KS", "KC", "KH", "KD"], "", MODES[0]);
    assert!(!position.is_stuck());
}

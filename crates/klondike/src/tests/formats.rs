use parlour_game::Game;
use proptest::prelude::*;

use super::*;
use crate::{Deck, Error, Klondike};

const DEAL_ONE: &str = "5S3C5C9D6CJS6S5HQS3H5D7DAH4HTC8H9C8DAD4DQC4CTH9SKCKD6HQH3SJH2D2HTS2C7HKS8SKHTD7C6D4SJDACAS7S2S3D8CJC9HQD";

#[test]
fn numbered_deals_never_change() {
    let cards = |number| String::from(any_deal(number).cards);
    assert_eq!(cards(1), DEAL_ONE);
    assert_eq!(
        cards(u32::MAX),
        "8S4H9DJD3DJS8D3SAH3H2S8HKD7DQD9H5C5D4S4D6SKSACJH2H6C3CAD6D7SJCTCKH2D5HQSTHTSASQC9CQH2C7CKC9S5S7H6HTD4C8C"
    );
}

#[test]
fn stored_json_never_changes() {
    let deal = Deal::numbered(1, Draw::Three, Scoring::Vegas);
    let json = format!(r#"{{"cards":"{DEAL_ONE}","draw":3,"scoring":"vegas","number":1}}"#);
    assert_eq!(serde_json::to_string(&deal).unwrap(), json);
    assert_eq!(serde_json::from_str::<Deal>(&json).unwrap(), deal);
    assert!(serde_json::from_str::<Deal>(&json.replace(":3", ":2")).is_err());

    let json = r#"["draw","7H>t3","AS>f"]"#;
    let moves: Vec<Move> = serde_json::from_str(json).unwrap();
    assert_eq!(serde_json::to_string(&moves).unwrap(), json);
    for text in ["", "7H", "7H>t0", "7H>t8", "1H>f", "7H>t33", "7H>f "] {
        assert!(text.parse::<Move>().is_err(), "{text}");
    }
}

#[test]
fn a_deal_cannot_claim_the_number_of_other_cards() {
    let deal = Deal { number: Some(2), ..any_deal(1) };
    assert_eq!(Klondike::start(&deal), Err(Error::WrongNumber(2)));
}

#[test]
fn a_malformed_deck_names_the_card() {
    let sorted = Deck::new(&Card::all()).unwrap().to_string();
    let error = |text: String| text.parse::<Deck>().unwrap_err().to_string();
    assert_eq!(
        error(sorted.replace("7H", "")),
        "the deal has 51 of the 52 cards, and 7H is missing"
    );
    assert_eq!(error(sorted.replace("7H", "2C")), "2C appears twice, and 7H is missing");
    assert_eq!(error(format!("{sorted} KS")), "KS appears twice");
    assert!(error(sorted.replace("7H", "7X")).starts_with("“7X” is not a card"));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_deck_reads_back_however_it_is_typed(seed: u64, separator in "[ ,;]{0,2}") {
        let deck = Deck::shuffled(seed);
        let typed = deck.to_string().replace('T', "10").replace('S', "♠").to_lowercase();
        prop_assert_eq!(typed.replace(' ', &separator).parse(), Ok(deck));
    }

    #[test]
    fn any_text_is_read_or_refused(text in "[0-9AaTKCDHS♥é>tf ,]{0,8}") {
        prop_assert!(text.parse::<Deck>().is_err());
        if let Ok(mv) = text.parse::<Move>() {
            prop_assert_eq!(mv.to_string().parse(), Ok(mv));
        }
    }
}

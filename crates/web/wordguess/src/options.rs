//! The new-game form, and the deal that it describes.

use leptos::prelude::*;
use parlour_game::Origin;
use parlour_web_shell::browser::rng;
use parlour_web_shell::settings::Setting;
use parlour_web_shell::table::Dealt;
use parlour_web_shell::widgets::{Choice, Toggle};
use parlour_wordguess::{Deal, LENGTHS, Secret, WordGuess};
use parlour_words::ListRef;

use crate::vocabulary;

const LENGTH: Setting<usize> = Setting::new("wordguess.length", || 5);
const TRIES: Setting<usize> = Setting::new("wordguess.tries", || 6);
const HARD: Setting<bool> = Setting::new("wordguess.hard", || false);

pub fn form() -> AnyView {
    view! {
        <Choice label="Letters" value=LENGTH options=LENGTHS.map(|n| (n, n)) />
        <Choice label="Tries" value=TRIES options=Deal::allowed_tries(1).map(|n| (n, n)) />
        <Toggle label="Hard mode" note="Every guess must use the letters found so far" value=HARD />
    }
    .into_any()
}

pub async fn deal() -> Result<Dealt<WordGuess>, String> {
    let length = LENGTH.get_untracked();
    let answers = vocabulary::answers(length).await?;
    let secret = Secret::draw(&answers, &ListRef::BuiltIn, length, 1, &mut rng());
    let mut deal = Deal::new(secret.map_err(|error| error.to_string())?);
    (deal.tries, deal.hard) = (TRIES.get_untracked(), HARD.get_untracked());
    Ok(Dealt { deal, origin: Origin::Fresh })
}

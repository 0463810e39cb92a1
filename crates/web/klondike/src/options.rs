//! The new-game form, and the deal that it describes.

use leptos::prelude::*;
use parlour_game::Origin;
use parlour_klondike::coach::{Answer, Grade, KlondikeCoach, Question};
use parlour_klondike::{Deal, Draw, Klondike, Scoring};
use parlour_web_shell::browser::rng;
use parlour_web_shell::coach::ask;
use parlour_web_shell::old_table::Dealt;
use parlour_web_shell::settings::Setting;
use parlour_web_shell::widgets::{Choice, Toggle, toast};

const DRAW: Setting<Draw> = Setting::new("klondike.draw", Draw::default);
const SCORING: Setting<Scoring> = Setting::new("klondike.scoring", Scoring::default);
pub const WINNABLE_ONLY: Setting<bool> = Setting::new("klondike.winnable_only", || true);
const GRADE: Setting<Option<Grade>> = Setting::new("klondike.grade", || None);

const DEALING_LIMIT_MS: u32 = 3000;
/// Numbers that are short enough to read out.
const RANDOM_NUMBERS: usize = 99_999_999;

#[derive(Clone, Copy)]
pub struct Options {
    /// As typed. It holds for one game.
    number: RwSignal<String>,
}

impl Options {
    pub fn new() -> Self {
        Self { number: RwSignal::default() }
    }

    pub fn form(self) -> AnyView {
        let number = self.number;
        // A number that was typed and never dealt must not come back with "Play again".
        on_cleanup(move || _ = number.try_set(String::new()));
        let scorings =
            [(Scoring::Standard, "Standard"), (Scoring::Vegas, "Vegas"), (Scoring::None, "None")];
        let grades = [(None, "Any")].into_iter().chain(Grade::ALL.map(|it| (Some(it), it.name())));
        let is_numbered = move || !number.read().trim().is_empty();
        view! {
            <Choice label="Draw" value=DRAW options=[(Draw::One, "One card"), (Draw::Three, "Three cards")] />
            <Choice label="Scoring" value=SCORING options=scorings />
            <fieldset class="stack random-deal" disabled=is_numbered>
                <Toggle label="Winnable deals only" note="When off, any deal may come" value=WINNABLE_ONLY />
                <div hidden=move || !WINNABLE_ONLY.get()>
                    <Choice label="Difficulty" value=GRADE options=grades />
                </div>
            </fieldset>
            <label class="field deal-number">
                <span>"Deal number"<small>"Optional. Kept out of statistics"</small></span>
                <input inputmode="numeric" autocomplete="off" placeholder="Random" bind:value=number />
            </label>
        }
        .into_any()
    }

    pub async fn deal(self) -> Result<Dealt<Klondike>, String> {
        let (draw, scoring) = (DRAW.get_untracked(), SCORING.get_untracked());
        if let Some(number) = read_number(&self.number.get_untracked())? {
            // A player can learn a deal by heart, so it is practice.
            return Ok(Dealt {
                deal: Deal::numbered(number, draw, scoring),
                origin: Origin::Chosen,
            });
        }
        let seed = 1 + rng().below(RANDOM_NUMBERS) as u32;
        let winnable = match WINNABLE_ONLY.get_untracked() {
            true => winnable_deal(seed, draw, scoring).await,
            false => None,
        };
        let deal = winnable.unwrap_or_else(|| Deal::numbered(seed, draw, scoring));
        Ok(Dealt { deal, origin: Origin::Fresh })
    }
}

/// A coach that cannot help is no reason not to play, but the player is told.
async fn winnable_deal(seed: u32, draw: Draw, scoring: Scoring) -> Option<Deal> {
    let grade = GRADE.get_untracked();
    let question = Question::NewDeal { seed, draw, scoring, grade };
    let answer = ask::<KlondikeCoach>(&question, DEALING_LIMIT_MS).answer().await;
    let Ok(Answer::NewDeal { deal, rating: Some(rating) }) = answer else {
        toast("The coach could not check this deal, so it may not be winnable.");
        return None;
    };
    if grade.is_some_and(|grade| grade != rating.grade) {
        toast("The coach found no deal of that difficulty in time.");
    }
    Some(deal)
}

/// Reads a number as people write it, such as `#12 345` or `12,345`.
fn read_number(text: &str) -> Result<Option<u32>, String> {
    let is_noise = |sign: char| sign.is_whitespace() || "#,'’".contains(sign);
    let digits: String = text.chars().filter(|&sign| !is_noise(sign)).collect();
    match digits.parse() {
        _ if text.trim().is_empty() => Ok(None),
        Ok(number) => Ok(Some(number)),
        Err(_) => Err(format!("A deal number is a whole number from 0 to {}.", u32::MAX)),
    }
}

#[cfg(test)]
mod tests {
    use super::read_number;

    #[test]
    fn a_deal_number_is_read_as_people_write_it() {
        for text in ["12345", " #12345 ", "12,345", "12\u{202F}345"] {
            assert_eq!(read_number(text), Ok(Some(12_345)), "{text}");
        }
        assert_eq!(read_number(" "), Ok(None));
        for text in ["-1", "1.5", "4294967296", "ace", "#"] {
            assert!(read_number(text).is_err(), "{text}");
        }
    }
}

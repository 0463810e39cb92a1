//! The new-game form, and the deal that it describes.

use leptos::prelude::*;
use parlour_game::{Game, Origin};
use parlour_web_shell::browser::rng;
use parlour_web_shell::old_table::{Dealt, deal_link};
use parlour_web_shell::settings::Setting;
use parlour_web_shell::widgets::{Choice, CopyField, Toggle, warn};
use parlour_web_words::lists::{ListChoice, ListPicker};
use parlour_wordguess::{BOARD_COUNTS, Deal, LENGTHS, Secret, WordGuess};
use parlour_words::{Dictionary, ListRef, Word};

use crate::vocabulary;

const LIST: ListChoice = ListChoice::new("wordguess.list");
const LENGTH: Setting<usize> = Setting::new("wordguess.length", || 5);
const BOARDS: Setting<usize> = Setting::new("wordguess.boards", || 1);
/// For one board. Each further board adds one.
const TRIES: Setting<usize> = Setting::new("wordguess.tries", || 6);
const HARD: Setting<bool> = Setting::new("wordguess.hard", || false);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mode {
    Classic,
    Adversary,
    ChooseWord,
    ComputerGuesses,
}

/// The choices that last only as long as the page, so that it always opens on a plain game.
#[derive(Clone, Copy)]
pub struct Options {
    mode: RwSignal<Mode>,
    chosen_word: RwSignal<String>,
}

impl Mode {
    fn explanation(self) -> &'static str {
        match self {
            Self::Classic => "Find a hidden word, or several at once.",
            Self::Adversary => {
                "The computer keeps changing its word, but never contradicts a clue."
            }
            Self::ChooseWord => "Send a word as a link, or start and hand over this device.",
            Self::ComputerGuesses => "You think of a word, and mark the computer’s guesses.",
        }
    }
}

impl Options {
    pub fn new() -> Self {
        Self { mode: RwSignal::new(Mode::Classic), chosen_word: RwSignal::default() }
    }

    pub fn form(self) -> AnyView {
        let modes = [
            (Mode::Classic, "Classic"),
            (Mode::Adversary, "Adversary"),
            (Mode::ChooseWord, "Choose the word"),
            (Mode::ComputerGuesses, "Computer guesses"),
        ];
        let boards = Memo::new(move |_| self.boards());
        let tries = move || {
            let more = boards.get() - 1;
            view! { <Choice label="Tries" value=TRIES options=Deal::allowed_tries(1).map(move |n| (n, n + more)) /> }
        };
        let word = move || match self.mode.get() {
            Mode::ChooseWord => self.word_field(),
            _ => view! {
                <ListPicker choice=LIST />
                <Show when=|| LIST.get().is_none()>
                    <Choice label="Letters" value=LENGTH options=LENGTHS.map(|n| (n, n)) />
                </Show>
            }
            .into_any(),
        };
        view! {
            <div class="modes">
                <Choice label="Way to play" value=self.mode options=modes />
                <p class="note">{move || self.mode.get().explanation()}</p>
            </div>
            {word}
            <Show when=move || self.mode.get() == Mode::Classic>
                <Choice label="Boards" value=BOARDS options=BOARD_COUNTS.map(|n| (n, n)) />
            </Show>
            {tries}
            <Toggle label="Hard mode" note="Every guess must use the letters found so far" value=HARD />
        }
        .into_any()
    }

    fn word_field(self) -> AnyView {
        let link = move || {
            let text = deal_link::<WordGuess>(self.chosen_deal().ok()?, true);
            Some(view! { <CopyField label="A link that hides your word" text /> })
        };
        view! {
            <label class="field">
                "Your word, of 4 to 8 letters"
                <input autocomplete="off" autocapitalize="none" spellcheck="false" bind:value=self.chosen_word />
            </label>
            {link}
        }
        .into_any()
    }

    fn boards(self) -> usize {
        let chosen = Some(BOARDS.get()).filter(|boards| BOARD_COUNTS.contains(boards));
        chosen.filter(|_| self.mode.get() == Mode::Classic).unwrap_or(1)
    }

    fn chosen_deal(self) -> Result<Deal, String> {
        let text = self.chosen_word.get();
        if text.trim().is_empty() {
            return Err("Type a word to hide.".into());
        }
        let deal = with_rules(Deal::chosen(Word::new(&text).map_err(|error| error.to_string())?));
        WordGuess::start(&deal).map_err(|error| error.to_string())?;
        Ok(deal)
    }

    pub async fn deal(self) -> Result<Dealt<WordGuess>, String> {
        let mode = self.mode.get_untracked();
        if mode == Mode::ChooseWord {
            let deal = untrack(|| self.chosen_deal())?;
            self.chosen_word.set(String::new());
            return Ok(Dealt { deal, origin: Origin::Chosen });
        }
        let (list, length, answers) = pool().await?;
        let secret = match mode {
            Mode::ComputerGuesses => Secret::Player { length },
            Mode::Adversary => Secret::Adversary { length },
            Mode::Classic | Mode::ChooseWord => {
                let draw = |boards| Secret::draw(&answers, &list, length, boards, &mut rng());
                // A short list cannot fill many boards.
                let drawn = draw(untrack(|| self.boards())).or_else(|_| draw(1));
                drawn.map_err(|error| error.to_string())?
            }
        };
        let origin = if mode == Mode::ComputerGuesses { Origin::Chosen } else { Origin::Fresh };
        Ok(Dealt { deal: untrack(|| with_rules(Deal { list, ..Deal::new(secret) })), origin })
    }

    /// A deal from the list that the route names.
    pub async fn deal_for(self, path: &[String]) -> Result<Dealt<WordGuess>, String> {
        LIST.follow(path).await?;
        self.deal().await
    }
}

/// The chosen list, a length, and its words of that length. With a custom list, the length is
/// that of a word drawn at random, so that every word has its turn.
async fn pool() -> Result<(ListRef, usize, Dictionary), String> {
    if let Some(list) = LIST.load().await {
        let lengths: Vec<usize> = vocabulary::playable(&list).map(Word::letter_count).collect();
        if let Some(&length) = rng().pick(&lengths) {
            return Ok((list.list_ref(), length, vocabulary::listed_answers(&list, length)));
        }
        warn(format!(
            "“{}” has no word of 4 to 8 letters, so this game uses the built-in list.",
            list.list.name
        ));
        LIST.clear();
    }
    let length = LENGTH.get_untracked().clamp(*LENGTHS.start(), *LENGTHS.end());
    Ok((ListRef::BuiltIn, length, vocabulary::built_in_answers(length).await?))
}

fn with_rules(deal: Deal) -> Deal {
    let allowed = Deal::allowed_tries(1);
    let tries = TRIES.get().clamp(*allowed.start(), *allowed.end()) + deal.boards() - 1;
    Deal { tries, hard: HARD.get(), ..deal }
}

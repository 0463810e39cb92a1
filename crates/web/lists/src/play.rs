use leptos::prelude::*;
use parlour_game::Id;
use parlour_web_shell::widgets::Icon;
use parlour_words::Language;
use parlour_words::built_in::LENGTHS;

use crate::wording;

/// What a list holds, and the ways to play it.
pub fn view(id: Id, words: &[&str]) -> AnyView {
    if words.is_empty() {
        return view! { <p class="note">"There are no words to play yet."</p> }.into_any();
    }
    let fits = |word: &str| {
        word.chars().all(char::is_alphabetic) && LENGTHS.contains(&word.chars().count())
    };
    let fitting = words.iter().filter(|word| fits(word)).count();
    let keyboard = match Language::detect(words.iter().copied()) {
        Language::English | Language::Other => String::new(),
        language => format!(", with a {language:?} keyboard"),
    };
    let (shortest, longest) = LENGTHS.into_inner();
    let left_out = (fitting < words.len()).then(|| {
        let number = if fitting == 0 { "none".into() } else { wording::words(fitting) };
        format!("Word guess takes single words of {shortest} to {longest} letters: {number} here.")
    });
    let link = move |kind: &'static str, label: &'static str| {
        view! {
            <a class=format!("button primary {kind}") href=format!("#/{kind}/list/{id}")><Icon name="play" />{label}</a>
        }
    };
    view! {
        <p class="list-size"><b>{wording::words(words.len())}</b>{keyboard} <small>{left_out}</small></p>
        <div class="actions">{link("hangman", "Hangman")} {(fitting > 0).then(|| link("wordguess", "Word guess"))}</div>
    }
    .into_any()
}

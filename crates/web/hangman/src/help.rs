use leptos::prelude::*;

use crate::blanks::blank;
use crate::scene::{SCENE, Stage};

pub fn view() -> AnyView {
    view! {
        <p>"Find the hidden word or phrase, one letter at a time, before you miss six times."</p>
        {example(Stage::Misses(0), "_A_A_A", "A letter that is in the word fills all its places.")}
        {example(Stage::Misses(3), "_ANANA", "Each miss adds to the drawing. A letter tried twice costs nothing.")}
        {example(Stage::Saved, "BANANA", "Fill every blank to win.")}
        <p>"Stuck? Ask for the clue, or press Hint. The game then counts as won with help."</p>
        <h3>"More ways to play"</h3>
        <ul>
            <li><b>"Two players."</b>" One types a hidden word, and hands over the device or sends a link."</li>
            <li><b>"Adversary."</b>" The computer swaps its word whenever that dodges your guess, but every answer that it gave stays true."</li>
            <li><b>"Computer guesses."</b>" Think of a word, and tell the computer where each of its letters goes."</li>
            <li><b>"Your own words."</b>" Make or import a "<a href="#/lists">"word list"</a>"."</li>
        </ul>
        <p>"Settings has gentler drawings than the gallows, such as a melting snowman, and can use your own pictures."</p>
    }
    .into_any()
}

fn example(stage: Stage, word: &'static str, caption: &'static str) -> AnyView {
    let slot = |(place, letter)| match letter {
        '_' => blank(("blank", None), place),
        _ => blank(("blank found", Some(letter)), place),
    };
    view! {
        <figure class="hangman-example">
            {SCENE.get_untracked().view(stage.into())}
            <figcaption>
                <div class="blanks" aria-hidden="true">
                    <span class="blanks-word">{word.chars().enumerate().map(slot).collect_view()}</span>
                </div>
                {caption}
            </figcaption>
        </figure>
    }
    .into_any()
}

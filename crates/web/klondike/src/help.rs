use leptos::prelude::*;
use parlour_klondike::Card;

use crate::face;
use crate::preferences::FOUR_COLOURS;

pub fn view() -> AnyView {
    view! {
        <p>"Bring all 52 cards up to the four foundations."</p>
        {example("AH 2H 3H 4H", "A foundation takes one suit, from the ace up to the king.")}
        {example("9S 8H 7C 6D", "A column goes down in rank, red and black in turn. Any part of such a run moves as one, and a card that it uncovers turns up.")}
        {example("KC QD JS", "Only a king, with any cards on it, can fill an empty column.")}
        <p>"Tap the stock to draw one card or three. The top card of the waste can be played, and when the stock runs out, the waste turns over."</p>
        <h3>"Moving cards"</h3>
        <p>"Drag a card, or tap it to send it to its foundation or the next column that takes it. Hold a crowded column to spread it out. Once every column is face up, Finish plays the rest."</p>
        <h3>"Scoring"</h3>
        <ul>
            <li><b>"Standard: "</b>"10 for a card to a foundation, 5 from the waste to a column, 5 for turning a card up. Taking a card back from a foundation costs 15. While a column still hides a card, turning the waste over costs 100, or 20 with draw three."</li>
            <li><b>"Vegas: "</b>"you start at −52, and each card on a foundation pays 5. You go through the stock once, or three times with draw three."</li>
        </ul>
        <h3>"The coach"</h3>
        <p>"The coach sees the face-down cards, so it knows for certain whether you can still win. Hints, its light and undo mark a win as helped. A game that it plays out for you counts as a loss."</p>
        <p>"Deals are graded by a simple player that cannot see hidden cards. It wins an easy deal at least half the time, a medium one now and then, and a hard one never in twenty tries."</p>
    }
    .into_any()
}

fn example(cards: &str, caption: &'static str) -> AnyView {
    let cards: Vec<Card> = cards.split(' ').filter_map(Card::parse).collect();
    let names: Vec<String> = cards.iter().map(|card| card.name()).collect();
    let faces = cards.into_iter().map(|card| view! { <div class="card">{face::view(card)}</div> });
    view! {
        <figure class="card-example small-cards" class:four-colours=FOUR_COLOURS.get_untracked()>
            <div role="img" aria-label=names.join(", ")>{faces.collect_view()}</div>
            <figcaption>{caption}</figcaption>
        </figure>
    }
    .into_any()
}

use leptos::prelude::*;
use parlour_wordguess::Mark;

use crate::grid::tile;

pub fn view() -> AnyView {
    view! {
        <p>"Find the hidden word before your tries run out. Each guess must be a real word, and its tiles then show how close it was."</p>
        {example("CHAIR", &[(0, Mark::Correct)], "A filled square: C is in the word, in this place.")}
        {example("PLANT", &[(2, Mark::Present)], "A circle: A is in the word, in another place.")}
        {example("MOUSE", &[(3, Mark::Absent)], "A faded tile: S is not in the word.")}
        {example("SPEED", &[(2, Mark::Present), (3, Mark::Absent)], "Each letter of the word marks one tile, so this word has just one E.")}
        <h3>"Hard mode"</h3>
        <p>"A letter in its right place must stay there, and every letter found must be used again. Choose it under New, with the length of the word and the number of tries."</p>
        <h3>"Other ways to play"</h3>
        <p>"New also offers two, four or eight boards at once, an adversary that dodges your guesses, a word of your own to send to a friend, and a game in which the computer guesses your word."</p>
        <h3>"The coach"</h3>
        <p>"Each press of Hint gives away a little more, from what you can see alone. After a game, Review shows how much of each guess was skill and how much was luck."</p>
    }
    .into_any()
}

fn example(word: &str, marks: &[(usize, Mark)], caption: &'static str) -> AnyView {
    let mark = |place| marks.iter().find(|(at, _)| *at == place).map(|&(_, mark)| mark);
    let tiles = word.chars().enumerate().map(|(place, letter)| tile(letter, mark(place), place));
    view! {
        <figure class="word-example">
            <div class="word-row" role="img" aria-label=word.to_owned()>{tiles.collect_view()}</div>
            <figcaption>{caption}</figcaption>
        </figure>
    }
    .into_any()
}

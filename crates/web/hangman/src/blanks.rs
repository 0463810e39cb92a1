//! The word as a row of blanks, sized so that a phrase wraps between its words.

use leptos::prelude::*;
use parlour_hangman::{Position, Slot};
use parlour_web_shell::widgets::remount;
use parlour_words::ListRef;

/// A longer word breaks, since its letters would be too small to read.
const MOST_COLUMNS: usize = 20;
const FEWEST_COLUMNS: usize = 7;
/// A phrase is set smaller rather than on more lines than this.
const USUAL_LINES: usize = 3;

/// Lays out the places of the word, each drawn by `place`.
pub fn layout(position: &Position, place: impl Fn(usize) -> AnyView) -> AnyView {
    let words = position.slots_by_word();
    let (columns, lines) = measure(&words.iter().map(Vec::len).collect::<Vec<_>>());
    let word = |slots: Vec<(usize, Slot)>| {
        let places: Vec<AnyView> = slots.into_iter().map(|(index, _)| place(index)).collect();
        view! { <span class="blanks-word">{places}</span> }.into_any()
    };
    let words: Vec<AnyView> = words.into_iter().map(word).collect();
    view! {
        <div class="blanks" style=("--columns", columns.to_string()) style=("--lines", lines.to_string())>
            {words}
        </div>
    }
    .into_any()
}

pub fn view(slots: Memo<Vec<Slot>>, position: &Position) -> AnyView {
    let list = StoredValue::new(position.list().clone());
    let place = move |index: usize| {
        let face = Memo::new(move |_| face(slots.read()[index], &list.read_value()));
        remount(move || Some(face.get()), move |face| blank(face, index))
    };
    let label = move || spoken(&slots.read(), &list.read_value());
    view! { <div role="img" aria-label=label>{layout(position, place)}</div> }.into_any()
}

/// A slot's class, and what is written in it.
pub fn face(slot: Slot, list: &ListRef) -> (&'static str, Option<char>) {
    match slot {
        Slot::Blank | Slot::Space => ("blank", None),
        Slot::Found(letter) => ("blank found", Some(list.upper(letter))),
        Slot::Revealed(letter) => ("blank revealed", Some(list.upper(letter))),
        Slot::Mark(mark) => ("blank mark", Some(mark)),
    }
}

pub fn blank((class, text): (&'static str, Option<char>), place: usize) -> AnyView {
    view! { <span class=class style=("--place", place.to_string())><span>{text}</span></span> }
        .into_any()
}

/// "The word: blank, A, blank, space, …"
pub fn spoken(slots: &[Slot], list: &ListRef) -> String {
    let name = |&slot: &Slot| match slot {
        Slot::Space => "space".to_owned(),
        Slot::Mark('-') => "hyphen".to_owned(),
        Slot::Mark('\'') => "apostrophe".to_owned(),
        _ => face(slot, list).1.map_or_else(|| "blank".to_owned(), String::from),
    };
    format!("The word: {}", slots.iter().map(name).collect::<Vec<_>>().join(", "))
}

/// The columns and lines that words of these lengths need.
fn measure(lengths: &[usize]) -> (usize, usize) {
    let longest = lengths.iter().copied().max().unwrap_or(0).clamp(FEWEST_COLUMNS, MOST_COLUMNS);
    let is_enough = |&columns: &usize| count_lines(lengths, columns) <= USUAL_LINES;
    let whole = lengths.iter().sum::<usize>() + lengths.len() - 1;
    let columns =
        (longest.max(whole.min(11))..MOST_COLUMNS).find(is_enough).unwrap_or(MOST_COLUMNS);
    (columns, count_lines(lengths, columns))
}

fn count_lines(lengths: &[usize], columns: usize) -> usize {
    let (mut lines, mut room) = (0, 0);
    for &length in lengths {
        if length < room {
            room -= length + 1;
        } else {
            lines += length.div_ceil(columns);
            room = columns.saturating_sub(length);
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phrase_wraps_between_words_and_only_a_very_long_word_breaks() {
        assert_eq!(measure(&[3]), (7, 1));
        assert_eq!(measure(&[3, 5]), (9, 1));
        assert_eq!(measure(&[14]), (14, 1));
        assert_eq!(measure(&[5, 5, 3, 1, 6, 6]), (12, 3));
        assert_eq!(measure(&[45]), (20, 3));
    }
}

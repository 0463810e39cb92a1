use std::collections::BTreeSet;

use parlour_game::Rng;
use parlour_words::{Entry, Word};

/// A random entry that has not come up since all of them last did. `played` runs from oldest to
/// newest and may hold words of other lists. `None` only if there are no entries.
pub fn next_unplayed<'a, 'b>(
    entries: impl IntoIterator<Item = &'a Entry>,
    played: impl IntoIterator<Item = &'b Word>,
    rng: &mut Rng,
) -> Option<&'a Entry> {
    let mut entries: Vec<&Entry> = entries.into_iter().collect();
    let words: BTreeSet<&Word> = entries.iter().map(|entry| &entry.word).collect();
    let mut this_round = BTreeSet::new();
    let mut latest = None;
    for word in played.into_iter().filter(|word| words.contains(word)) {
        latest = Some(word);
        this_round.insert(word);
        if this_round.len() == words.len() {
            this_round.clear();
        }
    }
    if words.len() > 1 {
        // A new round does not open with the word that closed the last.
        entries.retain(|entry| !this_round.contains(&entry.word) && Some(&entry.word) != latest);
    }
    rng.pick(&entries).copied()
}

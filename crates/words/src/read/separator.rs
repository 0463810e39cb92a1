//! Which character parts the columns, if any does.

use super::MAX_LIST_WORDS;

/// The last wins a tie.
const SEPARATORS: [char; 4] = ['|', ',', ';', '\t'];

/// Each line votes for its first separator. A comma and a space may be part of a phrase, as in
/// "easy come, easy go", so those count only where half of the lines have them.
pub fn detect(text: &str) -> Option<char> {
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    let lines: Vec<&str> = lines.take(MAX_LIST_WORDS).collect();
    let mut votes = [0; SEPARATORS.len()];
    let mut phrase_commas = 0;
    for line in lines.iter().map(|line| after_quoted_cell(line)) {
        let is_clear = |&(at, _): &(usize, &str)| !line[at..].starts_with(", ");
        let first = line.match_indices(SEPARATORS).find(is_clear);
        match SEPARATORS.iter().position(|&s| first.is_some_and(|(_, text)| text.starts_with(s))) {
            Some(index) => votes[index] += 1,
            None => phrase_commas += usize::from(line.contains(',')),
        }
    }
    let (count, separator) = votes.into_iter().zip(SEPARATORS).max_by_key(|&(count, _)| count)?;
    if 2 * phrase_commas >= lines.len() && phrase_commas > count {
        return Some(',');
    }
    Some(separator).filter(|_| count > 0)
}

fn after_quoted_cell(line: &str) -> &str {
    let inside = line.trim_start_matches(' ').strip_prefix('"');
    inside.and_then(|inside| inside.split_once('"')).map_or(line, |(_, after)| after)
}

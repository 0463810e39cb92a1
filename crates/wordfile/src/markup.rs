//! What stands around a word without being part of it.

const QUOTES: [char; 6] = ['"', '“', '”', '„', '«', '»'];
const EMPHASIS_AND_FOOTNOTES: &str = "*_~†‡§¶⁰¹²³⁴⁵⁶⁷⁸⁹";
const BULLETS: [char; 10] = ['•', '◦', '▪', '■', '●', '○', '□', '☐', '➢', '\u{F0B7}'];
const BRACKETS: [(char, char); 4] = [('(', ')'), ('[', ']'), ('{', '}'), ('（', '）')];
const PARTS_OF_SPEECH: [&str; 9] =
    ["n.", "v.", "vb.", "adj.", "adv.", "prep.", "conj.", "pron.", "pl."];
/// These HTML elements part the text around them.
const BLOCKS: [&str; 8] = ["br", "div", "p", "li", "hr", "tr", "td", "dd"];

/// A cell without its bullet, quotes, HTML, link, emphasis, footnote marks and notes.
pub fn bare_word(cell: &str) -> String {
    if cell.chars().all(char::is_alphabetic) {
        return cell.to_owned();
    }
    let text = without_notes(link_text(without_bullet(&html_text(cell))));
    let is_around =
        |c: char| c.is_whitespace() || QUOTES.contains(&c) || EMPHASIS_AND_FOOTNOTES.contains(c);
    let word = text.trim_matches(is_around);
    let word = word.strip_prefix('`').and_then(|code| code.strip_suffix('`')).unwrap_or(word);
    match word.rsplit_once(' ') {
        Some((word, last)) if PARTS_OF_SPEECH.contains(&last) => word.to_owned(),
        _ => word.to_owned(),
    }
}

/// Without the "3." or "•" of a list pasted from a document.
pub fn without_bullet(text: &str) -> &str {
    let unnumbered = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = if unnumbered.len() < text.len() {
        unnumbered.strip_prefix(['.', ')'])
    } else {
        let spaced =
            || ["- ", "– ", "* ", "+ "].iter().find_map(|bullet| text.strip_prefix(bullet));
        text.strip_prefix(BULLETS).or_else(spaced)
    };
    rest.unwrap_or(text).trim_start()
}

/// The length in bytes of the note in brackets that `text` starts with.
pub fn note_length(text: &str) -> Option<usize> {
    /// Keeps a file full of open brackets from taking quadratic time.
    const LONGEST: usize = 200;

    let (_, close) = BRACKETS.into_iter().find(|(open, _)| text.starts_with(*open))?;
    let mut inside = text.char_indices().take(LONGEST).take_while(|(_, c)| *c != '\n');
    inside.find(|(_, c)| *c == close).map(|(at, _)| at + close.len_utf8())
}

/// What a Markdown or wiki link shows, if the text is one.
fn link_text(text: &str) -> &str {
    let wiki = || text.strip_prefix("[[")?.strip_suffix("]]");
    let markdown = || Some(text.strip_prefix('[')?.split_once("](")?.0);
    wiki().or_else(markdown).unwrap_or(text)
}

fn without_notes(mut text: &str) -> String {
    let mut kept = String::new();
    while let Some(c) = text.chars().next() {
        let note = note_length(text);
        kept.extend(note.is_none().then_some(c));
        text = &text[note.unwrap_or(c.len_utf8())..];
    }
    kept
}

/// The length in bytes of the HTML tag or Anki sound that `text` starts with.
pub fn tag_length(text: &str) -> Option<usize> {
    if text.starts_with("[sound:") {
        return note_length(text);
    }
    let is_name = |c: char| c.is_ascii_alphabetic() || c == '/' || c == '!';
    let inside = text.strip_prefix('<').filter(|inside| inside.starts_with(is_name))?;
    inside.find(['<', '>']).filter(|&end| inside[end..].starts_with('>')).map(|end| end + 2)
}

/// The text that some HTML shows.
pub fn html_text(mut html: &str) -> String {
    let (mut text, mut is_shown) = (String::new(), true);
    while let Some(c) = html.chars().next() {
        let tag = tag_length(html).map(|length| &html[..length]);
        match tag.map(|tag| (tag_name(tag), tag.starts_with("</"))) {
            None => text.extend(is_shown.then_some(c)),
            Some((name, closes)) if name == "style" || name == "script" => is_shown = closes,
            Some((name, _)) if BLOCKS.contains(&name.as_str()) => text.push(' '),
            Some(_) => {}
        }
        html = &html[tag.map_or(c.len_utf8(), str::len)..];
    }
    html_escape::decode_html_entities(&text).into_owned()
}

fn tag_name(tag: &str) -> String {
    let name = tag.trim_start_matches(['<', '/']).chars().take_while(char::is_ascii_alphabetic);
    name.map(|c| c.to_ascii_lowercase()).collect()
}

use super::sources::WordSet;

/// An ending, and what it replaced in the word that it was added to.
const ENDINGS: [(&str, &str); 8] = [
    ("s", ""),
    ("es", ""),
    ("ies", "y"),
    ("ied", "y"),
    ("ed", ""),
    ("ed", "e"),
    ("ing", ""),
    ("ing", "e"),
];

/// Whether `word` is another of `words` with -s, -ed or -ing. Such answers feel like a trick.
pub fn is_regular_form(word: &str, words: &WordSet) -> bool {
    let is_word = |stem: &str| stem.len() >= 3 && words.contains(stem);
    let is_form = |(ending, replaced): (&str, &str)| {
        word.strip_suffix(ending).is_some_and(|stem| {
            let doubles = matches!(ending, "ed" | "ing")
                && matches!(stem.as_bytes(), [.., before, last] if before == last);
            is_word(&format!("{stem}{replaced}")) || doubles && is_word(&stem[..stem.len() - 1])
        })
    };
    !word.ends_with("ss") && !word.ends_with("eed") && ENDINGS.into_iter().any(is_form)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tells_forms_from_words_that_resemble_them() {
        let words = ["stop", "bake", "carry", "box", "see", "has"].map(String::from).into();
        for form in ["stops", "stopped", "baking", "baked", "carries", "boxes"] {
            assert!(is_regular_form(form, &words), "{form}");
        }
        for word in ["seed", "bring", "glass", "hassle"] {
            assert!(!is_regular_form(word, &words), "{word}");
        }
    }
}

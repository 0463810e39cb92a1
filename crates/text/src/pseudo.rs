//! The pseudo-locale's spelling: "New game" becomes "Ñééŵ ĝĝáɱɱé".

const CAPITALS: &str = "ÁƁÇĎÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŤÚṼŴẊÝŽ";
const SMALL_LETTERS: &str = "áƀçďéƒĝĥíĵķĺɱñóþǫŕšťúṽŵẋýž";

pub const LIST_SEPARATOR: &str = " & ";

/// Accents every letter, and doubles enough of them to make the text 40% longer.
pub fn disguise(text: &str) -> String {
    let mut disguised = String::new();
    let mut doubled = 0;
    for (index, character) in text.chars().enumerate() {
        let Some(letter) = accented(character) else {
            disguised.push(character);
            continue;
        };
        disguised.push(letter);
        // Two for every five characters so far, to the nearest.
        if doubled < (2 * (index + 1) + 2) / 5 {
            disguised.push(letter);
            doubled += 1;
        }
    }
    disguised
}

fn accented(character: char) -> Option<char> {
    match character {
        'A'..='Z' => CAPITALS.chars().nth(character as usize - 'A' as usize),
        'a'..='z' => SMALL_LETTERS.chars().nth(character as usize - 'a' as usize),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_grows_by_two_fifths_and_keeps_no_ascii_letter() {
        let lower = "the quick brown fox jumps over a lazy dog at night";
        for text in [lower.to_owned(), lower.to_uppercase()] {
            let disguised = disguise(&text);
            assert_eq!((text.len(), disguised.chars().count()), (50, 70));
            assert!(!disguised.contains(|c: char| c.is_ascii_alphabetic()), "{disguised}");
        }
    }
}

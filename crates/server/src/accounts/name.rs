use caseless::Caseless;
use parlour_protocol::api::Reason;
use parlour_protocol::limits::NAME_CHARS;
use unicode_normalization::UnicodeNormalization;

/// An account's name as it is shown: composed, on one line, with single spaces.
#[derive(Clone, Debug)]
pub struct Name(String);

impl Name {
    pub fn new(text: &str) -> Result<Self, Reason> {
        let name = single_spaced(text.nfc().filter(|&c| !is_invisible(c)));
        if name.chars().any(char::is_control) {
            Err(Reason::NameWithControlCharacter)
        } else if !name.chars().any(char::is_alphanumeric) {
            Err(Reason::NameWithoutLetter)
        } else if name.chars().count() > NAME_CHARS {
            Err(Reason::NameTooLong)
        } else {
            Ok(Self(name))
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// The same for all the ways to type one name: Unicode's compatibility caseless match, and the
/// four Turkish i's as one, since nothing says which language a capital I was typed in.
pub fn fold(name: &str) -> String {
    let visible = name.chars().filter(|&c| !is_invisible(c) && !is_shaping(c));
    let folded = visible.nfd().default_case_fold().nfkd().default_case_fold().nfkd();
    single_spaced(folded).replace('ı', "i").replace("i\u{307}", "i").replace(['’', 'ʼ'], "'")
}

fn single_spaced(chars: impl Iterator<Item = char>) -> String {
    chars.collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Zero-width spaces, fillers and changes of direction.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{115F}' | '\u{1160}' | '\u{200B}'
        | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}'
        | '\u{3164}' | '\u{FEFF}' | '\u{FFA0}' | '\u{E0000}'..='\u{E007F}')
}

/// Joiners and variation selectors, which some scripts need but which make no new name.
fn is_shaping(c: char) -> bool {
    matches!(c, '\u{180B}'..='\u{180F}' | '\u{200C}' | '\u{200D}' | '\u{FE00}'..='\u{FE0F}'
        | '\u{E0100}'..='\u{E01EF}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_and_unicode_form_make_no_new_name() {
        for (one, other) in [
            ("Zoë", "ZOE\u{308}"),
            ("Strauß", "STRAUSS"),
            ("ΟΔΥΣΣΕΥΣ", "οδυσσευς"),
            ("Işık", "IŞIK"),
            ("İpek", "ipek"),
            ("Ａｎｎ", "ann"),
            ("O’Neil", "o'neil"),
            ("Ann Lee", " ann\u{A0}\u{200B} le\u{200D}e "),
        ] {
            assert_eq!(fold(one), fold(other));
        }
        assert_ne!(fold("Zoë"), fold("Zoe"));
    }

    #[test]
    fn a_name_is_tidied_or_refused() {
        assert_eq!(Name::new("\u{202E} Zoe\u{308}\tLee\r").unwrap().as_str(), "Zoë Lee");
        for bad in ["", " ", "...", "\u{3164}", "a\u{1B}[2J", &"x".repeat(41)] {
            assert!(Name::new(bad).is_err(), "{bad:?}");
        }
    }
}

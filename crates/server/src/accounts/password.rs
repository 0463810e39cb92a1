use std::collections::BTreeSet;

use parlour_protocol::api::Reason;
use parlour_protocol::limits::PASSWORD_CHARS;
use parlour_words::built_in;
use unicode_normalization::UnicodeNormalization;

use super::name::fold;
use crate::secret;

/// The passwords of eight or more characters among zxcvbn's 30,000 commonest (MIT licence).
const COMMON: &str = include_str!("common-passwords.txt");

/// A password that is fit to be set.
pub struct Password(String);

impl Password {
    pub fn new(text: &str, name: &str) -> Result<Self, Reason> {
        if !PASSWORD_CHARS.contains(&text.nfc().count()) {
            return Err(Reason::PasswordLength);
        }
        let folded = fold(text);
        let is_repetitive = folded.chars().collect::<BTreeSet<_>>().len() <= 1;
        if folded == fold(name) {
            Err(Reason::PasswordIsName)
        } else if is_repetitive || COMMON.lines().any(|common| common == folded) {
            Err(Reason::PasswordTooCommon)
        } else {
            Ok(Self(text.to_owned()))
        }
    }

    /// One that a child can copy from a slip of paper, such as `maple-tiger-cloud-47`.
    pub fn generate() -> Self {
        let words: Vec<&str> = built_in::answers(5).expect("a built-in length").lines().collect();
        let word = || words[secret::below(words.len())];
        Self(format!("{}-{}-{}-{}", word(), word(), word(), 10 + secret::below(90)))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weak_passwords_are_refused_and_any_characters_are_allowed() {
        let long = "ab".repeat(128);
        for weak in ["7 chars", "Password123", "ззззззззз", "ann lee jones", &format!("{long}c")]
        {
            assert!(Password::new(weak, "Ann Lee Jones").is_err(), "{weak}");
        }
        for fine in ["8 chars!", "🐈🐕🐈🐕🐢🐢🐈🐕", " <'\"\\\0> fine", &long] {
            assert!(Password::new(fine, "Ann").is_ok(), "{fine}");
        }
    }
}

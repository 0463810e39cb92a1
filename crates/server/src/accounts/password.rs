use std::collections::BTreeSet;

use argon2::{Algorithm, Argon2, Params, PasswordHasher, PasswordVerifier, Version};
use parlour_protocol::api::ErrorCode;
use parlour_protocol::limits::PASSWORD_CHARS;
use parlour_words::built_in;
use unicode_normalization::UnicodeNormalization;

use super::name::fold;
use crate::error::{Error, Result};
use crate::secret;

/// The passwords of eight or more characters among zxcvbn's 30,000 commonest (MIT licence).
const COMMON: &str = include_str!("common-passwords.txt");

/// 19 MiB, two passes, one lane.
const COST: (u32, u32, u32) = (19 * 1024, 2, 1);

/// A password that is fit to be set.
pub struct Password(String);

/// An Argon2id hash in the PHC format, which carries its salt and its cost.
#[derive(Clone)]
pub struct Hash(pub(super) String);

impl Password {
    pub fn new(text: &str, name: &str) -> Result<Self> {
        let refuse = |message: &str| Err(Error::new(ErrorCode::WeakPassword, message));
        if !PASSWORD_CHARS.contains(&text.nfc().count()) {
            let (least, most) = PASSWORD_CHARS.into_inner();
            return refuse(&format!("A password needs {least} to {most} characters"));
        }
        let folded = fold(text);
        let is_repetitive = folded.chars().collect::<BTreeSet<_>>().len() <= 1;
        if folded == fold(name) {
            refuse("The password cannot be the same as the name")
        } else if is_repetitive || COMMON.lines().any(|common| common == folded) {
            refuse("That password is too common; choose one that is harder to guess")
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

    /// Slow on purpose.
    pub fn hash(&self) -> Result<Hash> {
        let hash = argon2().hash_password_with_salt(&bytes(&self.0), &secret::random_id().0);
        hash.map(|hash| Hash(hash.to_string())).map_err(Error::internal)
    }
}

/// Takes as long with no hash as with one, so that timing does not tell which names exist.
pub fn verify(text: &str, hash: Option<&Hash>) -> bool {
    match hash {
        Some(Hash(hash)) => argon2().verify_password(&bytes(text), hash.as_str()).is_ok(),
        None => {
            std::hint::black_box(Password(text.to_owned()).hash().ok());
            false
        }
    }
}

/// Keyboards differ in how they encode the same character.
fn bytes(text: &str) -> Vec<u8> {
    text.nfkc().collect::<String>().into_bytes()
}

fn argon2() -> Argon2<'static> {
    let params = Params::new(COST.0, COST.1, COST.2, None).expect("a valid cost");
    Argon2::new(Algorithm::Argon2id, Version::V0x13, params)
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

    #[test]
    fn a_hash_is_salted_argon2id_and_ignores_unicode_form() {
        let password = Password::new("crème brûlée", "Ann").unwrap();
        let hash = password.hash().unwrap();
        assert!(hash.0.starts_with("$argon2id$v=19$m=19456,t=2,p=1$"));
        assert_ne!(hash.0, password.hash().unwrap().0);
        assert!(verify("cre\u{300}me bru\u{302}le\u{301}e", Some(&hash)));
        assert!(!verify("Crème brûlée", Some(&hash)));
        assert!(!verify("crème brûlée", None));
    }
}

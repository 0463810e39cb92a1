//! Argon2id, which is slow on purpose.

use argon2::password_hash::phc::{Output, Salt};
use argon2::{
    ARGON2ID_IDENT, Algorithm, Argon2, Block, Params, PasswordHash, Version, password_hash,
};
use unicode_normalization::UnicodeNormalization;

use super::password::Password;
use crate::error::{Error, Result};
use crate::secret::random_id;

const MEMORY_KIB: u32 = 19 * 1024;
const PASSES: u32 = 2;
const VERSION: Version = Version::V0x13;

/// In the PHC format, which carries the salt and the cost.
#[derive(Clone)]
pub struct Hash(pub(super) String);

/// Keeps its working memory. Allocated afresh for each hash, it fragments the heap so badly
/// that a few logins leave the process over 100 MB larger.
#[derive(Clone, Default)]
pub struct Hasher(Vec<Block>);

impl Hasher {
    pub fn hash(&mut self, password: &Password) -> Result<Hash> {
        self.salted(password.as_str()).map(|hash| Hash(hash.to_string())).map_err(Error::internal)
    }

    /// Takes as long with no hash as with one, so that timing does not tell which names exist.
    pub fn verify(&mut self, text: &str, hash: Option<&Hash>) -> bool {
        let stored = hash.and_then(|hash| PasswordHash::new(&hash.0).ok());
        let Some(stored @ PasswordHash { salt: Some(salt), hash: Some(expected), .. }) = &stored
        else {
            std::hint::black_box(self.salted(text).ok());
            return false;
        };
        // `Output` compares in constant time.
        Params::try_from(stored).and_then(|cost| self.derive(text, salt, cost)) == Ok(*expected)
    }

    fn salted(&mut self, text: &str) -> password_hash::Result<PasswordHash> {
        let (salt, cost) = (Salt::new(&random_id().0)?, Params::new(MEMORY_KIB, PASSES, 1, None)?);
        Ok(PasswordHash {
            algorithm: ARGON2ID_IDENT,
            version: Some(VERSION.into()),
            params: (&cost).try_into()?,
            hash: Some(self.derive(text, &salt, cost)?),
            salt: Some(salt),
        })
    }

    fn derive(&mut self, text: &str, salt: &[u8], cost: Params) -> password_hash::Result<Output> {
        // Keyboards differ in how they encode the same character.
        let text: String = text.nfkc().collect();
        let mut output = [0; Params::DEFAULT_OUTPUT_LEN];
        self.0.resize(cost.block_count(), Block::default());
        let argon2 = Argon2::new(Algorithm::Argon2id, VERSION, cost);
        argon2.hash_password_into_with_memory(text.as_bytes(), salt, &mut output, &mut self.0)?;
        Ok(Output::new(&output)?)
    }
}

#[cfg(test)]
mod tests {
    use argon2::PasswordVerifier;

    use super::*;

    #[test]
    fn a_hash_is_standard_salted_argon2id_and_ignores_unicode_form() {
        let (mut hasher, password) =
            (Hasher::default(), Password::new("crème brûlée", "Ann").unwrap());
        let [earlier, hash] = [(); 2].map(|()| hasher.hash(&password).unwrap());
        assert_ne!(hash.0, earlier.0);
        assert!(hash.0.starts_with("$argon2id$v=19$m=19456,t=2,p=1$"));
        assert!(Argon2::default().verify_password(password.as_str().as_bytes(), &*hash.0).is_ok());

        assert!(hasher.verify("cre\u{300}me bru\u{302}le\u{301}e", Some(&hash)));
        assert!(!hasher.verify("Crème brûlée", Some(&hash)));
        assert!(!hasher.verify("crème brûlée", None));
    }
}

//! Random names and codes, from the operating system's generator.

use parlour_game::Id;

/// Crockford's base 32, which leaves out the letters that are mistaken for others.
const SYMBOLS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const GROUP: usize = 4;

pub fn random_id() -> Id {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("the system has a random number generator");
    Id(bytes)
}

/// With 128 bits to divide, the bias is too small to matter.
pub fn below(bound: usize) -> usize {
    (u128::from_be_bytes(random_id().0) % bound as u128) as usize
}

/// What a cookie holds: 256 random bits.
#[derive(Clone)]
pub struct Token(String);

impl Token {
    pub fn random() -> Self {
        Self(format!("{}{}", random_id(), random_id()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// What is stored in its place.
    pub fn hash(&self) -> [u8; 16] {
        Id::of_content(self.0.as_bytes()).0
    }
}

impl From<&str> for Token {
    fn from(text: &str) -> Self {
        Self(text.to_owned())
    }
}

/// A code that a person copies by hand, such as `7KQ2-M9XD`: 20 bits a group.
#[derive(Clone)]
pub struct Code(String);

impl Code {
    pub fn random(groups: usize) -> Self {
        Self::grouped((0..groups * GROUP).map(|_| char::from(SYMBOLS[below(SYMBOLS.len())])))
    }

    /// Forgives case, spacing and lookalikes.
    pub fn typed(text: &str) -> Self {
        let symbols = text.chars().filter(char::is_ascii_alphanumeric);
        Self::grouped(symbols.map(|c| match c.to_ascii_uppercase() {
            'O' => '0',
            'I' | 'L' => '1',
            symbol => symbol,
        }))
    }

    fn grouped(symbols: impl Iterator<Item = char>) -> Self {
        let symbols: Vec<char> = symbols.collect();
        Self(symbols.chunks(GROUP).map(String::from_iter).collect::<Vec<_>>().join("-"))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// A fast hash is enough for a long random code.
    pub fn hash(&self) -> [u8; 16] {
        Id::of_content(self.0.as_bytes()).0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_survives_being_copied_by_hand() {
        assert_eq!(Code::typed(" 7kqo m–lxI\n").as_str(), "7KQ0-M1X1");
        let code = Code::random(5);
        assert_eq!(Code::typed(&code.as_str().to_lowercase()).hash(), code.hash());
    }
}

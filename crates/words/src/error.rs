/// Spaces and marks included.
pub const MAX_WORD_CHARS: usize = 80;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WordError {
    #[error("it has no letters")]
    NoLetters,
    #[error("“{}” is not a letter", shown(*.0))]
    NotALetter(char),
    #[error("it is longer than {MAX_WORD_CHARS} characters")]
    TooLong,
}

/// A control character would act on the terminal that shows the message.
fn shown(c: char) -> String {
    if c.is_control() { format!("U+{:04X}", u32::from(c)) } else { c.to_string() }
}

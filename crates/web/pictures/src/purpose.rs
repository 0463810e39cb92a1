use parlour_protocol::sync::Picture;

/// What a picture is for, which decides how large it is kept and where it is listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Puzzle,
    Hangman,
}

impl Purpose {
    /// What it is stored as.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Puzzle => Picture::PUZZLE,
            Self::Hangman => Picture::HANGMAN,
        }
    }
}

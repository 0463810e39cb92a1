/// What parts the cells of a line of text.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Separator {
    /// Each line is one cell.
    None,
    /// One space or more.
    Space,
    /// Two spaces or more, as between columns that were lined up by hand.
    WideSpace,
    /// A dash of any length between spaces: a word processor lengthens some and not others.
    Dash,
    /// Exactly this text, which is not empty and has no line end.
    Text(String),
}

pub(crate) const DASHES: [&str; 3] = [" - ", " – ", "—"];

impl Separator {
    pub fn text(text: &str) -> Self {
        if text.is_empty() || text.contains('\n') {
            Self::None
        } else {
            Self::Text(text.to_owned())
        }
    }

    /// How many bytes at the start of `text` are this separator, if any are.
    pub(crate) fn length_at(&self, text: &str) -> Option<usize> {
        let spaces = || text.len() - text.trim_start_matches([' ', '\t']).len();
        match self {
            Self::None => None,
            Self::Space => Some(spaces()).filter(|&length| length > 0),
            Self::WideSpace => Some(spaces()).filter(|&length| length > 1),
            Self::Dash => DASHES.iter().find(|dash| text.starts_with(*dash)).map(|dash| dash.len()),
            Self::Text(own) => text.starts_with(own).then_some(own.len()),
        }
    }

    pub(crate) fn is_in(&self, text: &str) -> bool {
        text.char_indices().any(|(at, _)| self.length_at(&text[at..]).is_some())
    }

    /// How it is written inside a sentence, if a typed clue might hold it.
    pub(crate) fn in_a_sentence(&self) -> Option<&'static str> {
        match self {
            Self::None => None,
            Self::Space | Self::WideSpace => Some(" "),
            Self::Dash => Some(" - "),
            Self::Text(own) => {
                [", ", "; ", ": ", " = "].into_iter().find(|it| it.trim() == own.trim())
            }
        }
    }
}

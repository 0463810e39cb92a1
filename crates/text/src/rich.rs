use std::fmt;

/// A sentence with a link or some emphasis in it. `Display` gives the words alone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rich(pub Vec<Span>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub style: Style,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Style {
    Plain,
    /// `<b>`
    Strong,
    /// `<kbd>`
    Key,
    /// `<code>`
    Code,
    /// `<a $variable>`, with the address that was passed for the variable.
    Link(String),
}

impl Rich {
    pub(crate) fn begin(&mut self, style: Style) {
        self.0.push(Span { style, text: String::new() });
    }

    pub(crate) fn push(&mut self, text: &str) {
        match self.0.last_mut() {
            Some(span) => span.text.push_str(text),
            None => self.0.push(Span { style: Style::Plain, text: text.to_owned() }),
        }
    }
}

impl fmt::Display for Rich {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|span| f.write_str(&span.text))
    }
}

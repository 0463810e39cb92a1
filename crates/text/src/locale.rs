use std::borrow::Cow;
use std::sync::OnceLock;

use crate::intl::{self, Conjunction, Date, DateStyle, NumberStyle};
use crate::pseudo;

/// Names a message in every language: a hash of its crate's name and its own.
pub type Key = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    LeftToRight,
    RightToLeft,
}

/// A language, and how it writes numbers, dates and lists.
#[derive(Debug)]
pub struct Locale {
    tag: Cow<'static, str>,
    direction: Direction,
    /// Templates in the order of their keys. A message that is missing here is shown in English.
    translations: Vec<(Key, String)>,
    is_pseudo: bool,
}

static ENGLISH: Locale = Locale::english();
static INSTALLED: OnceLock<Locale> = OnceLock::new();

impl Locale {
    pub const fn english() -> Self {
        Self {
            tag: Cow::Borrowed("en-GB"),
            direction: Direction::LeftToRight,
            translations: Vec::new(),
            is_pseudo: false,
        }
    }

    /// English made 40% longer, right to left and without one ASCII letter, so that a test can
    /// find layouts that break and text that bypasses the catalogues.
    pub fn pseudo() -> Self {
        Self { direction: Direction::RightToLeft, is_pseudo: true, ..Self::english() }
    }

    /// `tag` is a BCP 47 language tag, and each translation is a compiled template.
    pub fn translated(tag: String, direction: Direction, mut texts: Vec<(Key, String)>) -> Self {
        texts.sort_by_key(|(key, _)| *key);
        Self { tag: tag.into(), direction, translations: texts, is_pseudo: false }
    }

    /// Sets the language for the life of the page. The first call decides.
    pub fn install(self) -> &'static Self {
        INSTALLED.get_or_init(|| self)
    }

    pub fn current() -> &'static Self {
        INSTALLED.get().unwrap_or(&ENGLISH)
    }

    pub fn tag(&self) -> &str {
        &self.tag
    }

    pub fn direction(&self) -> Direction {
        self.direction
    }

    /// "200,000", "1.5".
    pub fn number(&self, number: f64) -> String {
        intl::number(&self.tag, number, NumberStyle::Plain)
    }

    /// "1.50" for two places.
    pub fn decimal(&self, number: f64, places: u8) -> String {
        intl::number(&self.tag, number, NumberStyle::Decimal { places })
    }

    /// "67%" for two thirds and no places.
    pub fn percent(&self, fraction: f64, places: u8) -> String {
        intl::number(&self.tag, fraction, NumberStyle::Percent { places })
    }

    pub fn date(&self, date: Date, style: DateStyle) -> String {
        self.words(&intl::date(&self.tag, date, style)).into_owned()
    }

    /// "A, B and C".
    pub fn list(&self, items: &[String], conjunction: Conjunction) -> String {
        if self.is_pseudo {
            return items.join(pseudo::LIST_SEPARATOR);
        }
        intl::list(&self.tag, items, conjunction)
    }

    pub(crate) fn plural_category(&self, number: f64) -> String {
        intl::plural_category(&self.tag, number)
    }

    pub(crate) fn translation(&self, key: Key) -> Option<&str> {
        let index = self.translations.binary_search_by_key(&key, |(key, _)| *key).ok()?;
        Some(&self.translations[index].1)
    }

    /// The language's own words, as opposed to an argument's.
    pub(crate) fn words<'a>(&self, text: &'a str) -> Cow<'a, str> {
        if self.is_pseudo { pseudo::disguise(text).into() } else { text.into() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_translation_leaves_the_english() {
        let texts = vec![(9, "Neuf".to_owned()), (2, "Deux".to_owned())];
        let french = Locale::translated("fr".into(), Direction::LeftToRight, texts);
        let found = [2, 5, 9].map(|key| french.translation(key));
        assert_eq!(found, [Some("Deux"), None, Some("Neuf")]);
    }
}

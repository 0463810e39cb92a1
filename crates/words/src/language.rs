use serde::{Deserialize, Serialize};

/// The keyboard that an [`crate::Alphabet`] starts from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Language {
    /// Also any other language in Latin letters, which adds its own.
    #[default]
    English,
    German,
    Spanish,
    Turkish,
    Greek,
    /// Also any other language in Cyrillic letters, which adds its own.
    Russian,
    /// The keys are the letters that the list uses.
    Other,
}

/// How the on-screen keys are arranged. Other scripts than Latin have their usual keyboard for
/// all but `Alphabetical`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Layout {
    /// What the list's language uses.
    #[default]
    Usual,
    Qwerty,
    Azerty,
    Qwertz,
    Alphabetical,
}

impl Language {
    /// The letters in their own right, in order: Spanish ñ is no accented n. Stored games replay
    /// by these, so they never change.
    pub(crate) fn letters(self) -> &'static str {
        match self {
            Self::English => "abcdefghijklmnopqrstuvwxyz",
            Self::German => "abcdefghijklmnopqrstuvwxyzß",
            Self::Spanish => "abcdefghijklmnñopqrstuvwxyz",
            Self::Turkish => "abcçdefgğhıijklmnoöprsştuüvyz",
            Self::Greek => "αβγδεζηθικλμνξοπρστυφχψω",
            Self::Russian => "абвгдежзийклмнопрстуфхцчшщъыьэюя",
            Self::Other => "",
        }
    }

    /// The further keys when accents count.
    pub(crate) fn accented(self) -> &'static str {
        match self {
            Self::German => "äöü",
            Self::Spanish => "áéíóúü",
            Self::Greek => "άέήίόύώϊϋΐΰ",
            Self::Russian => "ё",
            Self::English | Self::Turkish | Self::Other => "",
        }
    }

    /// Where keys go, for those that an alphabet has; `None` for alphabetical order.
    pub(crate) fn rows(self, layout: Layout) -> Option<[&'static str; 3]> {
        use Layout::{Alphabetical, Azerty, Qwerty, Qwertz, Usual};
        Some(match (self, layout) {
            (Self::Other, _) | (_, Alphabetical) => return None,
            (Self::Greek, _) => ["ερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"],
            (Self::Russian, _) => ["йцукенгшщзхъ", "фывапролджэ", "ячсмитьбюё"],
            (Self::Turkish, Usual | Qwerty) => ["qwertyuıopğü", "asdfghjklşi", "zxcvbnmöç"],
            (Self::German, Usual) | (_, Qwertz) => ["qwertzuiopü", "asdfghjklñöä", "yxcvbnmß"],
            (Self::German, Qwerty) => ["qwertyuiopü", "asdfghjklöä", "zxcvbnmß"],
            (_, Azerty) => ["azertyuiop", "qsdfghjklm", "wxcvbnñß"],
            (_, Usual | Qwerty) => ["qwertyuiop", "asdfghjklñ", "zxcvbnm"],
        })
    }

    pub(crate) fn prepare_for_lower_case(self, c: char) -> char {
        if self == Self::Turkish && c == 'I' { 'ı' } else { c }
    }

    /// The language that some text, in any letter case, looks like.
    pub fn detect<'a>(texts: impl IntoIterator<Item = &'a str>) -> Self {
        let mut signs = Signs::default();
        texts.into_iter().flat_map(str::chars).for_each(|c| signs.count(c));
        signs.language()
    }
}

/// How many letters point to each script and language.
#[derive(Default)]
pub(crate) struct Signs {
    latin: usize,
    greek: usize,
    cyrillic: usize,
    other_script: usize,
    turkish: usize,
    german: usize,
    spanish: usize,
    /// Turkish, French or Portuguese.
    cedilla_or_circumflex: usize,
    other_accent: usize,
}

impl Signs {
    pub(crate) fn count(&mut self, c: char) {
        if !c.is_alphabetic() {
            return;
        }
        match c {
            '\0'..='ʯ' | 'Ḁ'..='ỿ' => self.latin += 1,
            'Ͱ'..='Ͽ' | 'ἀ'..='ῼ' => self.greek += 1,
            'Ѐ'..='ԯ' => self.cyrillic += 1,
            _ => self.other_script += 1,
        }
        match c {
            _ if c.is_ascii() => {}
            // Too many languages have it, English included.
            'é' | 'É' => {}
            _ if "ığşİĞŞ".contains(c) => self.turkish += 1,
            _ if "äöüßÄÖÜẞ".contains(c) => self.german += 1,
            _ if "ñáíóúÑÁÍÓÚ".contains(c) => self.spanish += 1,
            _ if "çâîûÇÂÎÛ".contains(c) => self.cedilla_or_circumflex += 1,
            'À'..='ʯ' | 'Ḁ'..='ỿ' => self.other_accent += 1,
            _ => {}
        }
    }

    pub(crate) fn language(&self) -> Language {
        let scripts = [
            (self.other_script, Language::Other),
            (self.greek, Language::Greek),
            (self.cyrillic, Language::Russian),
            (self.latin, self.latin_language()),
        ];
        scripts.into_iter().max_by_key(|&(count, _)| count).map_or(Language::English, |best| best.1)
    }

    /// A few borrowed words do not change a list's language.
    fn latin_language(&self) -> Language {
        let is_usual = |count: usize, one_in: usize| count * one_in > self.latin;
        let foreign = self.other_accent + self.cedilla_or_circumflex;
        if is_usual(self.turkish, 100) && self.turkish > 2 * (self.other_accent + self.spanish) {
            Language::Turkish
        } else if is_usual(self.german, 400) && self.german > 4 * (foreign + self.spanish) {
            Language::German
        } else if is_usual(self.spanish, 400) && self.spanish > 8 * foreign {
            Language::Spanish
        } else {
            Language::English
        }
    }
}

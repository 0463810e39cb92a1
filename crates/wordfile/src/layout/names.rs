//! The words by which people name columns and title lists, in the languages that lists come in.

use parlour_words::Word;

/// These are a header even alone in their row.
const WORD: &str = "word words wordlist headword wort wörter palabra palabras kelime kelimeler sözcük \
                    λέξη λέξεις λεξη слово слова mot mots parola parole palavra woord słowo מילה";
/// These are as likely to be the first word of a list, unless another name is beside them.
const WORD_AMONG_OTHERS: &str = "answer answers term terms phrase phrases entry name spelling lemma \
                                 vocabulary vocab solution front begriff lösung vokabel término terim";
const CLUE: &str = "clue clues hint hints definition definitions meaning meanings description question \
                    translation back explanation hinweis tipp bedeutung übersetzung pista definición \
                    significado traducción ipucu anlam υπόδειξη ορισμός στοιχείο подсказка определение \
                    перевод indice définition traduction znaczenie";
const CATEGORY: &str = "category categories topic theme group subject kategorie thema categoría \
                        categoria tema kategori konu κατηγορία κατηγορια категория тема catégorie kategoria";
/// What programs call a column that has no name, before its number.
const UNNAMED: &str = "unnamed column col field spalte colonne columna";
const LANGUAGES: &str = "afrikaans albanian arabic armenian basque bengali bulgarian cantonese catalan chinese \
    croatian czech danish dutch english esperanto estonian farsi filipino finnish french gaelic georgian german \
    greek hebrew hindi hungarian icelandic indonesian irish italian japanese korean latin latvian lithuanian \
    malay mandarin maori norwegian persian pinyin polish portuguese punjabi romaji romanian russian serbian \
    slovak slovenian spanish swahili swedish tagalog tamil thai turkish ukrainian urdu vietnamese welsh \
    deutsch englisch französisch spanisch italienisch latein russisch türkisch polnisch français anglais \
    allemand espagnol italien español inglés ingles francés alemán castellano italiano inglese tedesco francese \
    spagnolo português inglês nederlands engels duits frans polski angielski niemiecki svenska engelska dansk \
    norsk engelsk suomi englanti česky čeština anglicky magyar angol română türkçe ingilizce almanca cymraeg \
    gaeilge ελληνικά αγγλικά русский английский немецкий українська עברית אנגלית العربية 中文 日本語 英語 한국어";
const LANGUAGE_CODES: &str =
    "ar cs da de el en es fi fr he hu it ja ko nl pl pt ru sv tr uk zh eng deu ger fra spa";

const TITLE_WORDS: &str = "word words list lists wordlist spelling spellings vocabulary vocab \
    week week's lesson unit homework hangman export exported wörter wortliste lernwörter vokabeln woche \
    lektion palabras lista vocabulario semana kelimeler kelimeleri listesi λέξεις λίστα слова слов список \
    mots liste semaine";
/// These make a heading only before a number or a letter: "Year 3", "Set B".
const SECTIONS: &str = "week lesson unit year grade level set group part term chapter stage phase list day \
                        woche lektion semana semaine";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    Word,
    WordAmongOthers,
    Clue,
    Category,
    Language,
    LanguageCode,
    Unnamed,
    Unknown,
}

/// "Clue (optional)", "# WORD:", "Word 2" and "French word" name the same columns as "clue" and "word".
pub fn of_column(cell: &str) -> Name {
    let all = plain_words(cell.split('(').next().unwrap_or(cell));
    let rest: Vec<&String> = all.iter().filter(|word| !is_in(LANGUAGES, word)).collect();
    let known = [
        (WORD, Name::Word),
        (WORD_AMONG_OTHERS, Name::WordAmongOthers),
        (CLUE, Name::Clue),
        (CATEGORY, Name::Category),
        (LANGUAGE_CODES, Name::LanguageCode),
    ];
    match rest[..] {
        [] if cell.is_empty() => Name::Unnamed,
        [] if !all.is_empty() => Name::Language,
        [word] if is_in(UNNAMED, word) && cell.ends_with(|c: char| c.is_ascii_digit()) => {
            Name::Unnamed
        }
        [word] => {
            known.iter().find(|(names, _)| is_in(names, word)).map_or(Name::Unknown, |it| it.1)
        }
        _ => Name::Unknown,
    }
}

pub fn has_language(text: &str) -> bool {
    plain_words(text).iter().any(|word| is_in(LANGUAGES, word))
}

/// Whether a phrase has a word such as "list" or "week".
pub fn has_title_word(text: &str) -> bool {
    text.contains(' ') && plain_words(text).iter().any(|word| is_in(TITLE_WORDS, word))
}

/// Whether it starts as "Week 3" and "Set B" do.
pub fn is_numbered_section(text: &str) -> bool {
    let Some((section, rest)) = text.split_once(' ') else { return false };
    let is_letter = rest.len() == 1 && rest.starts_with(char::is_uppercase);
    (is_letter || rest.starts_with(|c: char| c.is_ascii_digit()))
        && is_in(SECTIONS, &section.to_lowercase())
}

fn is_in(known: &str, word: &str) -> bool {
    known.split_whitespace().any(|it| it == word)
}

fn plain_words(text: &str) -> Vec<String> {
    const MOST: usize = 20;

    let parts = text.split([' ', '_']).take(MOST);
    // A part with no letters, or with others among them, is none of the known words.
    parts
        .filter_map(|part| Word::new(part.trim_matches(|c: char| !c.is_alphabetic())).ok())
        .map(String::from)
        .collect()
}

//! From the bytes of each format to a [`Table`].

mod anki;
mod hunspell;
mod kvtml;
mod split;
mod unmarked;
mod vote;
mod workbook;

use parlour_decode::{Encoding, guess_encoding};

use crate::error::{FileError, FileKind, MAX_BYTES};
use crate::options::Options;
use crate::table::Table;

const ZIP: &[u8] = b"PK\x03\x04";
const SIGNATURES: [(&[u8], FileKind); 6] = [
    (b"\xD0\xCF\x11\xE0", FileKind::OldOffice),
    (b"%PDF-", FileKind::Pdf),
    (b"{\\rtf", FileKind::RichText),
    (b"\x1F\x8B", FileKind::Archive),
    (b"\x89PNG", FileKind::Picture),
    (b"\xFF\xD8\xFF", FileKind::Picture),
];
/// How JSON, HTML and XML begin, in lower case and without their spaces.
const CODE_STARTS: [&str; 6] = ["{\"", "[\"", "[{", "<?xml", "<!doctype", "<html"];

/// Whether it starts as `.xlsx` and `.ods` files do.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP)
}

pub fn workbook(bytes: &[u8], options: &Options) -> Result<Table, FileError> {
    check_size(bytes)?;
    workbook::read(bytes, options.sheet.as_deref())
}

pub fn text_file(bytes: &[u8], options: &Options) -> Result<Table, FileError> {
    check_size(bytes)?;
    if let Some(&(_, kind)) = SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(FileError::NotAList(kind));
    }
    let (text, encoding) = decode(bytes, options.encoding)?;
    let mut table = read_text(&without_fences(text), options)?;
    table.encoding = Some(encoding);
    Ok(table)
}

fn check_size(bytes: &[u8]) -> Result<(), FileError> {
    if bytes.len() > MAX_BYTES { Err(FileError::TooLarge) } else { Ok(()) }
}

/// The text with every kind of line end as `\n`, and the encoding that it was in.
fn decode(
    bytes: &[u8],
    chosen: Option<&'static Encoding>,
) -> Result<(String, &'static Encoding), FileError> {
    let (text, encoding, _) = chosen.unwrap_or_else(|| guess_encoding(bytes)).decode(bytes);
    let text = text.replace('\0', "");
    let is_binary = |c: &char| c.is_control() && !c.is_whitespace();
    if text.chars().take(1000).filter(is_binary).count() > 20 {
        return Err(FileError::NotAList(FileKind::Binary));
    }
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
    Ok((
        text.replace(['\r', '\u{B}', '\u{C}', '\u{1A}', '\u{85}', '\u{2028}', '\u{2029}'], "\n"),
        encoding,
    ))
}

/// Blanks the ``` lines around a list that was copied from a chat.
fn without_fences(text: String) -> String {
    if !text.contains("```") {
        return text;
    }
    text.lines()
        .map(|line| if line.starts_with("```") { "" } else { line })
        .collect::<Vec<_>>()
        .join("\n")
}

fn read_text(text: &str, options: &Options) -> Result<Table, FileError> {
    if kvtml::is_kvtml(text) {
        kvtml::read(text)
    } else if is_code(text) {
        Err(FileError::NotAList(FileKind::Code))
    } else if let Some(header) = anki::Header::of(text) {
        anki::read(text, header, options)
    } else if options.separator.is_none() && hunspell::is_dictionary(text) {
        hunspell::read(text)
    } else if let Some(separator) = &options.separator {
        split::read(text, separator.clone(), options.quotes)
    } else {
        let text = vote::one_card_a_line(text);
        split::read(&text, vote::separator(&text), options.quotes)
    }
}

fn is_code(text: &str) -> bool {
    let start: String = text.chars().filter(|c| !c.is_whitespace()).take(10).collect();
    CODE_STARTS.iter().any(|code| start.to_lowercase().starts_with(code))
}

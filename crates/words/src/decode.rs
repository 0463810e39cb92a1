use encoding_rs::{
    Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253, WINDOWS_1254,
};

/// The text of a file as people save it: UTF-8 or UTF-16, with or without a BOM, or the Windows
/// code page of Western Europe, Turkey, Greece or Russia.
pub fn decode_text(bytes: &[u8]) -> String {
    // `decode` lets a BOM overrule the guess.
    guess_encoding(bytes).decode(bytes).0.into_owned()
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    if is_utf_16(bytes, u16::from_le_bytes) {
        UTF_16LE
    } else if is_utf_16(bytes, u16::from_be_bytes) {
        UTF_16BE
    } else if is_mostly_utf_8(bytes) {
        UTF_8
    } else {
        guess_code_page(bytes)
    }
}

/// Most line ends, or much of a single line, must read as ASCII: a stray NUL is not enough.
fn is_utf_16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> bool {
    let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
    match bytes.iter().filter(|byte| matches!(byte, b'\n' | b'\r')).count() {
        0 => 4 * units.filter(|unit| (1..0x80).contains(unit)).count() > bytes.len(),
        line_ends => 2 * units.filter(|unit| matches!(unit, 0x0A | 0x0D)).count() > line_ends,
    }
}

/// One damaged line must not garble all the others.
fn is_mostly_utf_8(bytes: &[u8]) -> bool {
    let (mut sound, mut damaged) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        damaged += usize::from(!chunk.invalid().is_empty());
    }
    sound >= 2 * damaged
}

fn guess_code_page(bytes: &[u8]) -> &'static Encoding {
    let count = |wanted: &[u8]| bytes.iter().filter(|byte| wanted.contains(byte)).count();
    let is_high = |byte: &u8| *byte >= 0xC0;
    let high = bytes.iter().filter(|byte| is_high(byte)).count();
    // Accented letters stand alone or in pairs; in another script they make whole words.
    let in_runs = bytes.windows(3).filter(|three| three.iter().all(is_high)).count();
    let turkish = count(b"\xD0\xDD\xDE\xF0\xFD\xFE");
    // Those bytes are Icelandic letters too, but Icelandic also has á, í, ó and ú.
    let acute = count(b"\xC1\xCD\xD3\xDA\xE1\xED\xF3\xFA");
    if 4 * in_runs > high {
        // The Russian а, я and Т are unused or very rare in the Greek code page.
        if 100 * count(b"\xC0\xE0\xFF\xD2") > high { WINDOWS_1251 } else { WINDOWS_1253 }
    } else if turkish > 4 * acute {
        WINDOWS_1254
    } else {
        WINDOWS_1252
    }
}

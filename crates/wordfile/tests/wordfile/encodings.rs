use encoding_rs::{
    SHIFT_JIS, UTF_16LE, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253, WINDOWS_1254,
    WINDOWS_1255,
};
use parlour_wordfile::Options;

use crate::{read, read_with, reading};

#[test]
fn every_encoding_gives_the_same_words() {
    for (text, code_page) in [
        ("größe\r\nniño\r\ncœur", WINDOWS_1252),
        ("café", WINDOWS_1252),
        ("żółw\r\nksiężyc\r\nłąka\r\nśnieg\r\nźrebię", WINDOWS_1250),
        ("ışık\r\nçiçeği\r\nöğretmen", WINDOWS_1254),
        ("ήλιος\r\nθάλασσα", WINDOWS_1253),
        ("кошка\r\nёжик\r\nсобака", WINDOWS_1251),
        ("שמים\r\nארץ\r\nחלון\r\nמלך\r\nתפוח", WINDOWS_1255),
        ("ねこ\r\nいぬ\r\nふくろう", SHIFT_JIS),
    ] {
        let expected = text.replace("\r\n", " | ");
        assert_eq!([read(text), read(code_page.encode(text).0)], [&*expected; 2]);
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(
                read(format!("\u{FEFF}{text}").encode_utf16().flat_map(order).collect::<Vec<_>>()),
                expected
            );
        }
    }
}

#[test]
fn the_guess_is_told_and_can_be_overruled() {
    assert_eq!(reading(b"caf\xE9").encoding, Some(WINDOWS_1252));
    let unmarked: Vec<u8> = "żółw\nкот".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(
        read_with(unmarked, &Options { encoding: Some(UTF_16LE), ..Options::default() }),
        "żółw | кот"
    );
}

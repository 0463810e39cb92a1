use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The text of a file as people save it: UTF-8, UTF-16 or Windows-1252, with or without a BOM.
pub fn decode_text(bytes: &[u8]) -> String {
    // `decode` lets a BOM overrule the guess.
    guess_encoding(bytes).decode(bytes).0.into_owned()
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    // Text has no NUL, but UTF-16 has a zero byte in every space, digit and line end.
    let zeros_from = |first| bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros_from(0), zeros_from(1)) {
        (0, 0) if str::from_utf8(bytes).is_ok() => UTF_8,
        (0, 0) => WINDOWS_1252,
        (even, odd) if even > odd => UTF_16BE,
        _ => UTF_16LE,
    }
}

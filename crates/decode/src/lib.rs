//! The text of a file, in whichever encoding it was saved.
//!
//! This is a crate of its own because of the size of its tables, which no game should download.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
pub use encoding_rs::Encoding;

/// The likeliest encoding of a file that has no byte-order mark.
pub fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Allow)
}

/// A byte-order mark overrules the guess.
///
/// ```
/// assert_eq!(parlour_decode::decode_text(b"caf\xE9 cr\xE8me"), "café crème");
/// assert_eq!(parlour_decode::decode_text(b"\xFF\xFE\xE9\0"), "é");
/// ```
pub fn decode_text(bytes: &[u8]) -> String {
    guess_encoding(bytes).decode(bytes).0.into_owned()
}

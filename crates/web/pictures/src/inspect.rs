//! What a file is, by its bytes and never by its name.

use crate::ending;
use crate::error::PictureError;
use crate::format::{Format, MAX_MEGABYTES, MAX_MEGAPIXELS};

const MILLION: u64 = 1_000_000;
/// How far into a file the root element of an SVG is looked for.
const SVG_PROLOGUE: usize = 1024;

/// Checked before the file is read.
pub fn check_length(bytes: u64) -> Result<(), PictureError> {
    match bytes.div_ceil(MILLION) {
        0 => Err(PictureError::Empty),
        megabytes if megabytes <= MAX_MEGABYTES.into() => Ok(()),
        megabytes => Err(PictureError::TooManyBytes { megabytes }),
    }
}

/// The format of a file that is worth decoding.
pub fn inspect(bytes: &[u8]) -> Result<Format, PictureError> {
    let format = Format::of(bytes).ok_or_else(|| unknown(bytes))?;
    if ending::is_cut_short(format, bytes) {
        return Err(PictureError::Damaged(format));
    }
    match megapixels(format, bytes) {
        Some(megapixels) if megapixels > MAX_MEGAPIXELS => {
            Err(PictureError::TooManyPixels { megapixels })
        }
        _ => Ok(format),
    }
}

fn unknown(bytes: &[u8]) -> PictureError {
    match bytes.windows(4).take(SVG_PROLOGUE).any(|window| window == b"<svg") {
        true => PictureError::Svg,
        false => PictureError::NotAPicture,
    }
}

fn megapixels(format: Format, bytes: &[u8]) -> Option<u64> {
    let size = imagesize::blob_size(bytes).ok()?;
    let length = |stated: usize| match format {
        // A BMP that is stored from the top down has a negative height.
        Format::Bmp => u64::from((stated as i32).unsigned_abs()),
        _ => stated as u64,
    };
    Some(length(size.width).saturating_mul(length(size.height)).div_ceil(MILLION))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    const JPEG: &[u8] = b"\xff\xd8\xff\xe1\0\x06\xff\xd8\xff\xd9\
        \xff\xc0\0\x0b\x08\0\x10\0\x10\x01\x01\x11\0\xff\xda\0\x02pixels\xff\xd9";

    fn png(width: u32, height: u32) -> Vec<u8> {
        let (head, tail) =
            (b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR", b"\x08\x02\0\0\0crc!\0\0\0\0IENDcrc!");
        [&head[..], &width.to_be_bytes(), &height.to_be_bytes(), tail].concat()
    }

    fn bmp(width: i32, height: i32) -> Vec<u8> {
        [
            &b"BM\0\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0"[..],
            &width.to_le_bytes(),
            &height.to_le_bytes(),
        ]
        .concat()
    }

    #[test]
    fn the_limit_on_length_is_exact() {
        assert_eq!(check_length(0), Err(PictureError::Empty));
        assert_eq!(check_length(50_000_000), Ok(()));
        assert_eq!(check_length(50_000_001), Err(PictureError::TooManyBytes { megabytes: 51 }));
    }

    #[test]
    fn a_small_file_of_too_many_pixels_is_refused() {
        assert_eq!(inspect(&png(12_000, 10_000)), Ok(Format::Png));
        assert_eq!(
            inspect(&png(30_000, 30_000)),
            Err(PictureError::TooManyPixels { megapixels: 900 })
        );
        assert_eq!(inspect(&bmp(480, -360)), Ok(Format::Bmp));
    }

    #[test]
    fn a_file_that_stops_early_is_damaged_even_with_a_whole_thumbnail() {
        for (whole, format) in [(JPEG.to_vec(), Format::Jpeg), (png(16, 16), Format::Png)] {
            for length in 12..whole.len() - 4 {
                assert_eq!(inspect(&whole[..length]), Err(PictureError::Damaged(format)));
            }
        }
    }

    #[test]
    fn a_motion_photo_may_carry_its_film_after_the_picture() {
        assert_eq!(inspect(&[JPEG, b"\0\0\0\x18ftypmp42"].concat()), Ok(Format::Jpeg));
    }

    #[test]
    fn text_is_not_a_picture() {
        for text in ["hello", "BMW service notes, 2026", "%PDF-1.7 and so on"] {
            assert_eq!(inspect(text.as_bytes()), Err(PictureError::NotAPicture));
        }
        assert_eq!(inspect(b"<?xml version=\"1.0\"?><svg></svg>"), Err(PictureError::Svg));
    }

    proptest! {
        #![proptest_config(Config {
            cases: 600,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..Config::default()
        })]

        #[test]
        fn nonsense_after_any_signature_never_panics(
            signature in prop::sample::select(vec![
                &b"\xff\xd8\xff"[..], b"\x89PNG\r\n\x1a\n", b"GIF89a", b"RIFF\x10\0\0\0WEBPVP8", b"BM\0",
                b"II*\0\x08\0\0\0", b"\0\0\0\x10ftypheic", b"\0\0\0\x10ftypavif", b"\xff\x0a",
            ]),
            rest in prop::collection::vec(prop_oneof![Just(0), Just(0xff), any::<u8>()], 0..80),
        ) {
            let verdict = inspect(&[signature, &rest].concat());
            prop_assert_ne!(verdict, Err(PictureError::Empty));
        }
    }
}

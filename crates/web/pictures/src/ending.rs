//! Browsers decode as much of a file as there is, so a picture that stops half way is caught here.

use crate::format::Format;

const START_OF_SCAN: u8 = 0xda;
const END_OF_IMAGE: &[u8] = b"\xff\xd9";

pub fn is_cut_short(format: Format, bytes: &[u8]) -> bool {
    match format {
        Format::Jpeg => !jpeg_scans(bytes).is_some_and(|scans| holds(scans, END_OF_IMAGE)),
        Format::Png => !holds(bytes, b"IEND"),
        Format::Webp => stated_length(bytes, 4).is_none_or(|length| length > bytes.len()),
        Format::Bmp => stated_length(bytes, 2).is_none_or(|length| length > bytes.len()),
        _ => false,
    }
}

/// Looks from the end, where the mark is unless a phone has added something after it.
fn holds(bytes: &[u8], mark: &[u8]) -> bool {
    bytes.windows(mark.len()).rev().any(|window| window[0] == mark[0] && window == mark)
}

/// What follows the headers, which may hold a thumbnail with an end mark of its own.
fn jpeg_scans(bytes: &[u8]) -> Option<&[u8]> {
    let mut rest = bytes.get(2..)?;
    loop {
        rest = match *rest {
            [0xff, START_OF_SCAN, ..] => return Some(rest),
            [0xff, 0xc0..=0xfe, high, low, ..] => {
                rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..)?
            }
            // Padding, which decoders skip.
            _ => rest.get(1..)?,
        };
    }
}

fn stated_length(bytes: &[u8], at: usize) -> Option<usize> {
    Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize)
}

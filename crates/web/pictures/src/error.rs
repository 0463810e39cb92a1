use std::fmt;

use parlour_client::ports::StoreError;
use parlour_web_shell::wording::store_error;

use crate::format::{Format, MAX_MEGABYTES, MAX_MEGAPIXELS};
use crate::text;

/// Why a picture was not kept. It displays in the player's words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PictureError {
    Empty,
    NotAPicture,
    Unreadable,
    Damaged(Format),
    Unsupported(Format),
    Svg,
    TooManyBytes { megabytes: u64 },
    TooManyPixels { megapixels: u64 },
    NoScaler,
    NoName,
    Store(#[from] StoreError),
}

impl PictureError {
    /// What it means when the browser fails to decode a file.
    pub(crate) fn of_decoding(format: Format) -> Self {
        match format {
            Format::Heic | Format::JpegXl | Format::Tiff => Self::Unsupported(format),
            _ => Self::Damaged(format),
        }
    }

    /// The cause, with the name of the file before it.
    pub fn about(&self, file_name: &str) -> String {
        text::about_file(file_name, self)
    }
}

impl fmt::Display for PictureError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Empty => text::empty(),
            Self::NotAPicture => text::not_a_picture(),
            Self::Unreadable => text::unreadable(),
            Self::Damaged(format) => text::damaged(format),
            Self::Unsupported(format) => text::unsupported(format),
            Self::Svg => text::svg(),
            Self::TooManyBytes { megabytes } => text::too_many_bytes(megabytes, MAX_MEGABYTES),
            Self::TooManyPixels { megapixels } => text::too_many_pixels(megapixels, MAX_MEGAPIXELS),
            Self::NoScaler => text::no_scaler(),
            Self::NoName => text::no_name(),
            Self::Store(error) => store_error(error),
        })
    }
}

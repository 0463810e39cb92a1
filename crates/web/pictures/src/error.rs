use parlour_web_shell::store::StoreError;

use crate::{MAX_MEGABYTES, MAX_MEGAPIXELS};

/// Why a picture was not kept, in words for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PictureError {
    #[error("This file is empty, so it is not a picture. Choose another.")]
    Empty,
    #[error("This file is not a picture. Choose a JPEG, PNG, WebP, GIF or AVIF file.")]
    NotAPicture,
    #[error("This file could not be read. Choose it again.")]
    Unreadable,
    #[error("This {0} file is damaged or cut short. Choose another copy of it.")]
    Damaged(&'static str),
    #[error("This browser cannot open {0} pictures. Save it as JPEG or PNG, and choose that.")]
    Unsupported(&'static str),
    #[error("An SVG drawing cannot be used. Save it as PNG, and choose that.")]
    Svg,
    #[error("This file takes {0} MB, and the limit is {MAX_MEGABYTES} MB. Choose a smaller copy.")]
    TooManyBytes(u32),
    #[error(
        "This picture has {0} megapixels, and the limit is {MAX_MEGAPIXELS}. Choose a smaller copy."
    )]
    TooManyPixels(u64),
    #[error("The picture could not be prepared. Check the connection, then try again.")]
    NoScaler,
    #[error("A picture needs a name.")]
    NoName,
    #[error(transparent)]
    Store(#[from] StoreError),
}

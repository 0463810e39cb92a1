//! The kinds and sizes of file that are taken.

use std::fmt;

use imagesize::{Compression, ImageType};

pub const MAX_MEGABYTES: u32 = 50;
/// A small file can claim a size whose pixels would fill the memory.
pub const MAX_MEGAPIXELS: u64 = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Jpeg,
    Png,
    Gif,
    Webp,
    Bmp,
    Avif,
    Heic,
    JpegXl,
    Tiff,
}

impl Format {
    pub(crate) fn of(bytes: &[u8]) -> Option<Self> {
        Some(match imagesize::image_type(bytes).ok()? {
            ImageType::Jpeg => Self::Jpeg,
            ImageType::Png => Self::Png,
            ImageType::Gif => Self::Gif,
            ImageType::Webp => Self::Webp,
            // Text can begin with "BM" too, but holds no zeros.
            ImageType::Bmp if bytes.iter().take(18).any(|&byte| byte == 0) => Self::Bmp,
            ImageType::Heif(Compression::Av1) => Self::Avif,
            ImageType::Heif(_) => Self::Heic,
            ImageType::Jxl => Self::JpegXl,
            ImageType::Tiff => Self::Tiff,
            _ => return None,
        })
    }

    /// A type that every browser can write, and that suits such a picture.
    pub(crate) fn fallback_type(self) -> &'static str {
        if matches!(self, Self::Jpeg | Self::Heic) { "image/jpeg" } else { "image/png" }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = ["JPEG", "PNG", "GIF", "WebP", "BMP", "AVIF", "HEIC", "JPEG XL", "TIFF"];
        f.write_str(names[*self as usize])
    }
}

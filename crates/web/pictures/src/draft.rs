//! From a file to a stored picture.

use parlour_game::Id;
use parlour_web_shell::Services;
use parlour_web_shell::browser::read_file;
use web_sys::{Blob, File};

use crate::error::PictureError;
use crate::format::Format;
use crate::inspect::{check_length, inspect};
use crate::purpose::Purpose;
use crate::scaler::{Region, redraw};
use crate::source::ObjectUrl;
use crate::{library, text};

/// Stores the whole of a picture, under the name of its file.
pub async fn add(services: Services, file: &File, purpose: Purpose) -> Result<Id, PictureError> {
    let redrawn = redraw(file, format_of(file).await?, purpose, None).await?;
    store(services, &redrawn.blob, file, purpose).await
}

/// A picture that has been opened, and is not yet stored.
pub struct Draft {
    file: File,
    format: Format,
    purpose: Purpose,
    size: (u32, u32),
    preview: ObjectUrl,
}

impl Draft {
    pub async fn open(file: File, purpose: Purpose) -> Result<Self, PictureError> {
        let format = format_of(&file).await?;
        let redrawn = redraw(&file, format, purpose, None).await?;
        let preview = ObjectUrl::of(&redrawn.blob).ok_or(PictureError::Unreadable)?;
        Ok(Self { file, format, purpose, size: redrawn.original, preview })
    }

    pub fn file_name(&self) -> String {
        self.file.name()
    }

    /// The width and height of the upright original.
    pub fn size(&self) -> (u32, u32) {
        self.size
    }

    /// The address of a small copy, for as long as the draft lives.
    pub fn preview(&self) -> &str {
        self.preview.as_str()
    }

    /// Cuts from the original, so that a small region loses no sharpness.
    pub async fn keep(&self, services: Services, region: Region) -> Result<Id, PictureError> {
        let redrawn = redraw(&self.file, self.format, self.purpose, Some(region)).await?;
        store(services, &redrawn.blob, &self.file, self.purpose).await
    }
}

async fn store(
    services: Services,
    picture: &Blob,
    original: &File,
    purpose: Purpose,
) -> Result<Id, PictureError> {
    let (bytes, name) = (bytes_of(picture).await?, name_of(&original.name()));
    Ok(services.pictures.keep(&bytes, &name, purpose.key()).await?)
}

async fn format_of(file: &File) -> Result<Format, PictureError> {
    check_length(file.size() as u64)?;
    inspect(&bytes_of(file).await?)
}

async fn bytes_of(blob: &Blob) -> Result<Vec<u8>, PictureError> {
    read_file(blob).await.map_err(|_| PictureError::Unreadable)
}

fn name_of(file_name: &str) -> String {
    let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem);
    library::tidy(stem).unwrap_or_else(text::unnamed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_is_named_after_its_file() {
        assert_eq!(name_of("Café photo.JPG"), "Café photo");
        assert_eq!(name_of(" trip.2026\n.png"), "trip.2026");
        assert_eq!(name_of("scan"), "scan");
        assert_eq!(name_of(".png"), "Picture");
        assert_eq!(name_of(&"é".repeat(300)).chars().count(), 200);
    }
}

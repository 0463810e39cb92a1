//! The stored pictures, as views follow and change them.

use leptos::prelude::*;
use parlour_client::ports::Topic;
use parlour_game::Id;
use parlour_protocol::limits::TITLE_CHARS;
use parlour_protocol::sync::Picture;
use parlour_web_shell::{Services, Task};

use crate::error::PictureError;
use crate::purpose::Purpose;

/// The pictures kept for a purpose, the last changed first. It follows every change, in any tab.
pub fn list(purpose: Purpose) -> Signal<Vec<Picture>> {
    let (services, pictures, reader) = (Services::current(), RwSignal::default(), Task::new());
    Effect::new(move || {
        services.changes.track(Topic::Pictures);
        reader.run(async move {
            // Storage that cannot be read has its own warning.
            pictures.set(services.pictures.list(purpose.key()).await.unwrap_or_default());
        });
    });
    pictures.into()
}

pub async fn rename(services: Services, id: Id, name: &str) -> Result<(), PictureError> {
    Ok(services.pictures.rename(id, &tidy(name).ok_or(PictureError::NoName)?).await?)
}

pub async fn delete(services: Services, id: Id) -> Result<(), PictureError> {
    Ok(services.pictures.delete(id).await?)
}

/// A name on one line that a server accepts, unless nothing is left of it.
pub(crate) fn tidy(name: &str) -> Option<String> {
    let printable = name.trim().chars().filter(|character| !character.is_control());
    Some(printable.take(TITLE_CHARS).collect::<String>()).filter(|name| !name.is_empty())
}

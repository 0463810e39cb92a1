//! The pictures of the new-game form.

use leptos::prelude::*;
use parlour_slide::{Bundled, Picture};
use parlour_web_pictures::{Purpose, list, source};
use parlour_web_shell::widgets::Icon;

use super::{CHOICE, Photos, intake};
use crate::artwork;

pub fn view(photos: Photos) -> AnyView {
    let own = list(Purpose::Puzzle);
    let is_listed = move |picture: &Picture| match picture {
        Picture::Bundled(_) => true,
        Picture::Own(id) => own.read().iter().any(|kept| kept.id == *id),
    };
    let chosen = Memo::new(move |_| CHOICE.get().filter(is_listed));

    let bundled = Bundled::ALL.map(|bundled| {
        let image = view! { <img alt="" src=artwork::address(bundled) /> }.into_any();
        option(Some(bundled.into()), artwork::description(bundled).into(), image, chosen)
    });
    let own_option = move |kept: parlour_web_pictures::Picture| {
        option(Some(Picture::Own(kept.id)), kept.name, thumbnail(kept.id), chosen)
    };
    let surprise = view! { <span><Icon name="sparkles" />"Any"</span> }.into_any();
    let manage = move || {
        let open = move |_| photos.open_gallery();
        view! { <button type="button" class="button small" on:click=open><Icon name="pencil" />"Edit"</button> }
    };
    view! {
        <fieldset class="choice slide-chooser">
            <legend>"Picture"</legend>
            <ul>
                {option(None, "Any bundled picture".into(), surprise, chosen)}
                {bundled}
                <For each=move || own.get() key=|kept| (kept.id, kept.name.clone()) children=own_option />
            </ul>
            <p class="actions">
                {intake::pickers(photos.intake)}
                {move || (!own.read().is_empty()).then(manage)}
            </p>
        </fieldset>
    }
    .into_any()
}

fn option(
    picture: Option<Picture>,
    name: String,
    face: AnyView,
    chosen: Memo<Option<Picture>>,
) -> AnyView {
    view! {
        <li>
            <label title=name.clone()>
                <input
                    type="radio"
                    name="slide-picture"
                    aria-label=name.clone()
                    prop:checked=move || chosen.get() == picture
                    on:change=move |_| CHOICE.set(picture)
                />
                {face}
                <Icon name="check" />
            </label>
        </li>
    }
    .into_any()
}

/// An empty frame stands in until the picture's bytes are on this device.
pub fn thumbnail(id: parlour_game::Id) -> AnyView {
    let source = source(id);
    let image = move || match source.get().url() {
        Some(url) => view! { <img alt="" loading="lazy" decoding="async" src=url /> }.into_any(),
        None => view! { <span><Icon name="image" /></span> }.into_any(),
    };
    image.into_any()
}

//! The player's own series of pictures, in place of a drawing.

use leptos::prelude::*;
use leptos::task::spawn_local;
use parlour_game::Id;
use parlour_hangman::MAX_MISSES;
use parlour_web_pictures::{ACCEPT, MAX_MEGABYTES, Purpose, Source, add, delete, source};
use parlour_web_shell::Task;
use parlour_web_shell::browser::take_files;
use parlour_web_shell::settings::Setting;
use parlour_web_shell::widgets::{Icon, announce, remount, warn};
use web_sys::{Event, File};

use super::{Scene, Stage};

/// From the start of a game to its loss.
const SERIES: Setting<Vec<Id>> = Setting::new("hangman.pictures", Vec::new);
const MOST_PICTURES: usize = MAX_MISSES as usize + 1;

/// A short series is spread over the misses, and its last picture is always the loss.
fn shown_at(misses: u32, pictures: usize) -> usize {
    misses as usize * pictures.saturating_sub(1) / MAX_MISSES as usize
}

/// The gallows stands in until every picture is on this device.
pub fn view(stage: Signal<Stage>) -> AnyView {
    let series = move |ids: Vec<Id>| {
        let sources: Vec<Signal<Source>> = ids.into_iter().map(source).collect();
        let all = sources.clone();
        let is_whole =
            move || Some(!all.is_empty() && all.iter().all(|it| it.get() != Source::Missing));
        remount(is_whole, move |is_whole| match is_whole {
            true => stack(&sources, stage),
            false => Scene::Gallows.view(stage),
        })
    };
    remount(|| Some(SERIES.get()), series)
}

fn stack(sources: &[Signal<Source>], stage: Signal<Stage>) -> AnyView {
    let count = sources.len();
    let picture = |(index, &source): (usize, &Signal<Source>)| {
        let is_shown = move || shown_at(stage.get().misses(), count) == index;
        view! { <img alt="" draggable="false" class:shown=is_shown src=move || source.get().url() /> }
    };
    view! { <div class="scene own-scene">{sources.iter().enumerate().map(picture).collect_view()}</div> }
        .into_any()
}

pub fn editor() -> AnyView {
    let (errors, busy, adder) = (RwSignal::new(String::new()), RwSignal::new(false), Task::new());
    let pick = move |event: Event| {
        let files = by_name(take_files(&event));
        busy.set(true);
        adder.run(async move {
            errors.set(add_all(files).await.join(" "));
            busy.set(false);
        });
    };
    view! {
        <div class="series">
            <ol><For each=|| SERIES.get() key=|id| *id children=thumbnail /></ol>
            <label class="button">
                {move || match busy.get() {
                    true => view! { <span class="spinner"></span> }.into_any(),
                    false => view! { <Icon name="image" /> }.into_any(),
                }}
                "Add pictures"
                <input class="unseen" type="file" multiple accept=ACCEPT on:change=pick />
            </label>
            <p class="error" role="alert">{errors}</p>
            <p class="note">
                "Up to "{MOST_PICTURES}" pictures of at most "{MAX_MEGABYTES}" MB: one for the start, and one for each miss. "
                "Fewer are spread over the game."
            </p>
        </div>
    }
    .into_any()
}

/// In the order of their names, with "2" before "10".
fn by_name(mut files: Vec<File>) -> Vec<File> {
    files.sort_by_key(|file| {
        let digits: String = file.name().chars().filter(char::is_ascii_digit).collect();
        (digits.parse::<u64>().ok(), file.name())
    });
    files
}

/// Returns what was wrong with each file that was left out.
async fn add_all(files: Vec<File>) -> Vec<String> {
    let mut errors = Vec::new();
    for file in files {
        if SERIES.get_untracked().len() >= MOST_PICTURES {
            errors.push(format!("The series is full, so it stops before {}.", file.name()));
            break;
        }
        match add(parlour_web_shell::transitional::services(), &file, Purpose::Hangman).await {
            Ok(id) if SERIES.get_untracked().contains(&id) => {
                errors.push(format!("{} is in the series already.", file.name()));
            }
            Ok(id) => SERIES.set([SERIES.get_untracked(), vec![id]].concat()),
            Err(error) => errors.push(format!("{}: {error}", file.name())),
        }
    }
    errors
}

fn thumbnail(id: Id) -> AnyView {
    let (source, index) =
        (source(id), move || SERIES.get().iter().position(|it| *it == id).unwrap_or(0));
    let when =
        move || match (0..=MAX_MISSES).find(|&it| shown_at(it, SERIES.get().len()) == index()) {
            Some(0) | None => "Start".to_owned(),
            Some(miss) => format!("Miss {miss}"),
        };
    let move_earlier = move |_| {
        let (mut series, index) = (SERIES.get(), index());
        series.swap(index.saturating_sub(1), index);
        SERIES.set(series);
        announce(format!("Moved to {}", when()));
    };
    let remove = move |_| {
        SERIES.set(SERIES.get().into_iter().filter(|it| *it != id).collect());
        spawn_local(async move {
            delete(parlour_web_shell::transitional::services(), id)
                .await
                .unwrap_or_else(|error| warn(error.to_string()))
        });
    };
    view! {
        <li>
            <img alt="" src=move || source.get().url() />
            <small>{when}</small>
            <button class="icon-button" aria-label=move || format!("Move picture {} earlier", index() + 1) on:click=move_earlier>
                <Icon name="chevron-left" />
            </button>
            <button class="icon-button" aria-label=move || format!("Remove picture {}", index() + 1) on:click=remove>
                <Icon name="trash-2" />
            </button>
        </li>
    }
    .into_any()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_picture_shows_only_at_the_last_miss() {
        let series =
            |pictures| (0..=MAX_MISSES).map(|it| shown_at(it, pictures)).collect::<Vec<_>>();
        assert_eq!(series(7), [0, 1, 2, 3, 4, 5, 6]);
        assert_eq!(series(3), [0, 0, 0, 1, 1, 1, 2]);
        assert_eq!(series(1), [0; 7]);
    }
}

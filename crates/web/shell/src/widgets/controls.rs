use leptos::html::Textarea;
use leptos::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Icon, announce};
use crate::browser::{copy, random_id, sleep};
use crate::services::Setting;
use crate::{Services, Task};

/// What a control reads and writes: a [`Setting`] or a signal.
pub struct Bound<T: Send + Sync + 'static> {
    get: Signal<T>,
    set: Callback<T>,
}

impl<T: Serialize + DeserializeOwned + Send + Sync> From<Setting<T>> for Bound<T> {
    fn from(setting: Setting<T>) -> Self {
        let settings = Services::current().settings;
        Self {
            get: Signal::derive(move || settings.get(setting)),
            set: Callback::new(move |value| settings.set(setting, value)),
        }
    }
}

impl<T: Send + Sync> From<RwSignal<T>> for Bound<T> {
    fn from(signal: RwSignal<T>) -> Self {
        Self { get: signal.into(), set: Callback::new(move |value| signal.set(value)) }
    }
}

#[component]
pub fn Toggle(
    label: &'static str,
    #[prop(optional)] note: Option<&'static str>,
    #[prop(into)] value: Bound<bool>,
) -> impl IntoView {
    view! {
        <label class="toggle">
            <span>{label} {note.map(|note| view! { <small>{note}</small> })}</span>
            <input
                type="checkbox"
                role="switch"
                prop:checked=value.get
                on:change=move |event| value.set.run(event_target_checked(&event))
            />
        </label>
    }
}

/// One of a few values, as a row of radio buttons.
#[component]
pub fn Choice<T, Label, Options>(
    label: &'static str,
    #[prop(into)] value: Bound<T>,
    options: Options,
) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
    Label: ToString,
    Options: IntoIterator<Item = (T, Label)>,
{
    let (values, labels): (Vec<T>, _) =
        options.into_iter().map(|(value, label)| (value, label.to_string())).unzip();
    let values = StoredValue::new(values);
    let chosen = Signal::derive(move || {
        let current = value.get.get();
        values.read_value().iter().position(|value| *value == current)
    });
    let choose =
        Callback::new(move |index: usize| value.set.run(values.read_value()[index].clone()));
    radio_row(label, labels, chosen, choose)
}

// Not generic, so that it is compiled once.
fn radio_row(
    label: &'static str,
    labels: Vec<String>,
    chosen: Signal<Option<usize>>,
    choose: Callback<usize>,
) -> AnyView {
    let group = random_id().to_string();
    let radio = |(index, label): (usize, String)| {
        view! {
            <label>
                <input
                    type="radio"
                    name=group.clone()
                    prop:checked=move || chosen.get() == Some(index)
                    on:change=move |_| choose.run(index)
                />
                <span>{label}</span>
            </label>
        }
    };
    let radios = labels.into_iter().enumerate().map(radio).collect_view();
    view! {
        <fieldset class="choice">
            <legend>{label}</legend>
            <div>{radios}</div>
        </fieldset>
    }
    .into_any()
}

/// Text to take away, with a button that copies it.
#[component]
pub fn CopyField(label: &'static str, #[prop(into)] text: String) -> impl IntoView {
    let (field, copied, task) = (NodeRef::<Textarea>::new(), RwSignal::new(false), Task::new());
    let copy_text = move |_| {
        let Some(field) = field.get_untracked() else { return };
        task.run(async move {
            let worked = copy(&field).await;
            copied.set(worked);
            announce(if worked { "Copied" } else { "The text is selected. Copy it from there." });
            sleep(2000).await;
            copied.set(false);
        });
    };
    view! {
        <div class="copy-field">
            <label class="field">
                {label}
                <textarea node_ref=field readonly rows=text.lines().count().min(10) wrap="off" prop:value=text.clone()></textarea>
            </label>
            <button type="button" class="button" on:click=copy_text>
                <Icon name="copy" />
                {move || if copied.get() { "Copied" } else { "Copy" }}
                <span class="unseen">" "{label}</span>
            </button>
        </div>
    }
}

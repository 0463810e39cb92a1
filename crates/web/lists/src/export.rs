//! A list as a file for a spreadsheet.

use leptos::prelude::*;
use parlour_protocol::sync::List;
use parlour_web_shell::browser::download;
use parlour_web_shell::widgets::{Dialog, Icon};
use parlour_wordfile::to_csv;

use crate::attempt::Attempt;
use crate::editor::Editor;
use crate::error::Error;
use crate::{parts, text};

const MOST_NAME_CHARS: usize = 60;

#[derive(Clone, Copy)]
enum Format {
    Workbook,
    Csv,
}

pub fn dialog(editor: Editor, on_close: Callback<()>) -> AnyView {
    let attempt = Attempt::new();
    let button = move |format, label: String| {
        let start = move |_| {
            attempt.run(async move {
                export(&editor.current(), format).await.map(|()| on_close.run(()))
            });
        };
        view! { <button class="button" on:click=start><Icon name="download" />{label}</button> }
    };
    view! {
        <Dialog title=text::export_title() on_close>
            <p>{text::export_note()}" "{attempt.spinner()}</p>
            <div class="actions">
                {attempt.message()}
                {button(Format::Workbook, text::export_workbook())}
                {button(Format::Csv, text::export_csv())}
            </div>
        </Dialog>
    }
    .into_any()
}

async fn export(list: &List, format: Format) -> Result<(), Error> {
    let entries = list.entries();
    let (extension, bytes) = match format {
        Format::Csv => ("csv", to_csv(&entries).into_bytes()),
        Format::Workbook => {
            // The causes are about the network and the inside of a workbook: no help to a player.
            let made = parts::write_workbook(&entries).await.or(Err(Error::WorkbooksNotLoaded))?;
            ("xlsx", made.or(Err(Error::WorkbookNotMade))?)
        }
    };
    download(&format!("{}.{extension}", file_stem(&list.head.name)), &bytes);
    Ok(())
}

fn file_stem(name: &str) -> String {
    let parts = name.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty());
    let stem: String = parts.collect::<Vec<_>>().join("-").chars().take(MOST_NAME_CHARS).collect();
    if stem.is_empty() { text::export_unnamed() } else { stem }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_makes_a_safe_file_name() {
        assert_eq!(["../Woche 3: Bären", "???"].map(file_stem), ["Woche-3-Bären", "words"]);
    }
}

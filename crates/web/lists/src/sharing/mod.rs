//! Giving a list to other people: inside a link, or through the server.

mod hosted;

use leptos::prelude::*;
use parlour_web_shell::host;
use parlour_web_shell::widgets::{CopyField, Dialog, remount};
use parlour_web_words::lists::link;

use crate::editor::Editor;

pub fn dialog(editor: Editor, on_close: Callback<()>) -> AnyView {
    let list = editor.current();
    let in_link = match link::encode(&list.head, &list.entries()) {
        Some(payload) => view! {
            <CopyField label="A link that holds the words" text=host::link_to(&format!("lists/link/{payload}")) />
            <p class="note">"It needs no account. It holds the list as it is now, and tells you nothing of who plays."</p>
        }
        .into_any(),
        None => view! {
            <p>"This list is too long to fit inside a link. You can export it, and send the file."</p>
        }
        .into_any(),
    };
    let id = list.id;
    let through_server = move |is_logged_in| {
        let invitation = || {
            view! {
                <p><a href="#/account">"Log in"</a>" to share a list of any length, and see who played it."</p>
            }
        };
        let body = if is_logged_in { hosted::view(id) } else { invitation().into_any() };
        view! { <div class="list-share">{body}</div> }.into_any()
    };
    view! {
        <Dialog title="Share the list" on_close>
            {remount(|| host::server().map(|server| server.player.is_some()), through_server)}
            <div class="list-share">{in_link}</div>
        </Dialog>
    }
    .into_any()
}

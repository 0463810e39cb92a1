//! Sharing through the server: a link that follows edits, a report, and publishing.

use leptos::prelude::*;
use parlour_game::Id;
use parlour_protocol::api::{ErrorCode, Session, Share};
use parlour_web_shell::api::call;
use parlour_web_shell::browser::sleep;
use parlour_web_shell::widgets::{CopyField, Icon, Loading, remount};
use parlour_web_shell::{Task, host};

/// A new list reaches the server with the next sync, which is worth waiting this long for.
const SYNC_WAITS: u32 = 30;
const SYNC_WAIT_MS: u32 = 1000;

#[derive(Clone, Copy)]
struct Hosted {
    list: Id,
    /// `None` until the server has said whether the list is shared.
    share: RwSignal<Option<Option<Share>>>,
    is_admin: RwSignal<bool>,
    error: RwSignal<Option<String>>,
    busy: RwSignal<bool>,
    task: Task,
}

pub fn view(list: Id) -> AnyView {
    let hosted = Hosted {
        list,
        share: RwSignal::new(None),
        is_admin: RwSignal::new(false),
        error: RwSignal::new(None),
        busy: RwSignal::new(false),
        task: Task::new(),
    };
    hosted.attempt(hosted.look_up());
    let code = move || hosted.share.get().map(|share| share.map(|share| share.code));
    view! {
        {remount(code, move |code| code.map_or_else(|| hosted.offer(), |code| hosted.shared(code)))}
        <Show when=move || hosted.busy.get()><Loading label="Asking the server" /></Show>
        <p class="error" role="alert">{move || hosted.error.get()}</p>
    }
    .into_any()
}

impl Hosted {
    fn offer(self) -> AnyView {
        view! {
            <p>"A link through this server follows your edits, and shows you who played and which words they missed. Players are told so."</p>
            <button class="button primary" on:click=move |_| self.attempt(self.share())>
                <Icon name="link" />"Share through this server"
            </button>
        }
        .into_any()
    }

    fn shared(self, code: Id) -> AnyView {
        let is_published = move || self.share.get().flatten().is_some_and(|share| share.published);
        let confirming = RwSignal::new(false);
        let withdraw = move |_| match confirming.get() {
            true => self.attempt(self.withdraw()),
            false => confirming.set(true),
        };
        view! {
            <CopyField label="A link through this server" text=host::link_to(&format!("lists/{code}")) />
            <div class="actions">
                <a class="button primary" href=format!("#/lists/{}/report", self.list)><Icon name="users" />"See who played"</a>
                <button class="button" class:danger=confirming on:click=withdraw>
                    {move || if confirming.get() { "End the link for good" } else { "Stop sharing" }}
                </button>
                <button
                    class="button"
                    hidden=move || !self.is_admin.get()
                    on:click=move |_| self.attempt(self.publish(code, !is_published()))
                >
                    {move || if is_published() { "Stop publishing" } else { "Publish to everyone on this server" }}
                </button>
            </div>
        }
        .into_any()
    }

    fn attempt(self, work: impl Future<Output = Result<(), String>> + 'static) {
        self.busy.set(true);
        self.task.run(async move {
            let outcome = work.await;
            self.error.set(outcome.err());
            self.busy.set(false);
        });
    }

    async fn look_up(self) -> Result<(), String> {
        let session: Session = call("GET", "api/session").await?;
        self.is_admin.set(session.account.is_some_and(|account| account.admin));
        let shares: Vec<Share> = call("GET", "api/shares").await?;
        self.share.set(Some(shares.into_iter().find(|share| share.list == Some(self.list))));
        Ok(())
    }

    async fn share(self) -> Result<(), String> {
        for _ in 0..SYNC_WAITS {
            match call("PUT", &self.path()).await {
                Err(failure) if failure.code() == Some(ErrorCode::NotFound) => {
                    sleep(SYNC_WAIT_MS).await
                }
                shared => {
                    return shared.map(|it| self.share.set(Some(Some(it)))).map_err(String::from);
                }
            }
        }
        Err("The list has not reached the server yet. Your account's page says how the sync is going.".into())
    }

    async fn withdraw(self) -> Result<(), String> {
        call::<()>("DELETE", &self.path()).await?;
        self.share.set(Some(None));
        Ok(())
    }

    async fn publish(self, code: Id, wanted: bool) -> Result<(), String> {
        let method = if wanted { "PUT" } else { "DELETE" };
        call::<()>(method, &format!("api/admin/published/{code}")).await?;
        self.look_up().await
    }

    fn path(self) -> String {
        format!("api/lists/{}/share", self.list)
    }
}

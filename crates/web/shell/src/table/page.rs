use leptos::html::{Aside, Div, Main};
use leptos::prelude::*;
use parlour_client::session::Opened;
use parlour_game::Game;

use super::screen::{Board, Screen};
use super::seat::{Seat, Session};
use super::state::{Room, Stage, Table};
use super::{bar, dock, opening, result, review, saving, sheets};
use crate::browser::{on_resize, reload};
use crate::route::{self, History};
use crate::widgets::{Empty, Loading, focused, remount};
use crate::{Task, text};

/// The page of one game. `path` is the whole route, from the game's name on.
pub fn page<S: Screen>(path: Vec<String>) -> AnyView {
    route::set_title(&S::INFO.title());
    let room = Room::<S>::new();
    Task::new().run(async move {
        match opening::open(room, path.get(1..).unwrap_or_default(), History::pinned()).await {
            Ok(opened) => room.lay_out(opened),
            Err(error) => room.stage.set(Stage::Failed(error.to_string())),
        }
    });
    let view_stage = move |stage| {
        let next = room.next.write_value().take();
        match (stage, next) {
            (Stage::Failed(cause), _) => cannot_open(S::INFO.title(), cause),
            (_, Some(opened)) => view(lay_table(room, opened)),
            (_, None) => view! { <main class="centred"><Loading /></main> }.into_any(),
        }
    };
    remount(move || Some(room.stage.get()), view_stage)
}

fn lay_table<S: Screen>(room: Room<S>, opened: Opened<S::Game>) -> Table<S> {
    let services = room.services;
    let session = match opened {
        Opened::Replay(play) => Session::replay(services, play),
        Opened::Own(play) => {
            let session = Session::unsaved(services, play);
            saving::keep_saved(session, services.games);
            session
        }
    };
    let seat = Seat::new(session);
    let board = room.screen.board(seat);
    seat.finale.direct(session, services.cues, move |play| board.finale_ms(play));
    Table { room, seat, board, dealing: Task::new(), is_dealing: RwSignal::new(false) }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Panel {
    Result,
    Review,
}

fn view<S: Screen>(table: Table<S>) -> AnyView {
    let Seat { session, finale, bubble, .. } = table.seat;
    dock::listen_for_shortcuts(table);
    let panel = Memo::new(move |_| match session.is_reviewing() {
        true => Some(Panel::Review),
        false => (session.is_over() && !finale.is_playing()).then_some(Panel::Result),
    });
    let view_panel = move |panel| match panel {
        Panel::Result => result::view(table),
        Panel::Review => review::view(table),
    };
    let (frame, board, advice) =
        (NodeRef::<Div>::new(), focused::<Main>(), NodeRef::<Aside>::new());
    share_height(advice, frame);
    view! {
        <div class="table-frame" style=("--accent", S::INFO.accent) node_ref=frame>
            <div class=format!("table {}", S::Game::KIND) class:over=move || panel.get().is_some()>
                {bar::view(S::INFO, session, table.board.status())}
                <main class="board" tabindex="-1" aria-label=S::INFO.title() node_ref=board>
                    {table.board.view()}
                </main>
                <aside class="advice" aria-label=text::coach_label() aria-live="polite" node_ref=advice>
                    {bubble.view()}
                </aside>
                {remount(move || panel.get(), view_panel)}
                {dock::view(table)}
                {sheets::view(table)}
            </div>
        </div>
    }
    .into_any()
}

/// A board that the bubble lies over makes room by `--advice-height`.
fn share_height(advice: NodeRef<Aside>, frame: NodeRef<Div>) {
    on_resize(advice, move |advice| {
        if let Some(frame) = frame.try_get_untracked().flatten() {
            let height = format!("{}px", advice.client_height());
            let style = web_sys::HtmlElement::style(&frame);
            style
                .set_property("--advice-height", &height)
                .expect("an element's own style can be set");
        }
    });
}

fn cannot_open(title: String, cause: String) -> AnyView {
    view! {
        <main class="centred">
            <h1 class="unseen">{title}</h1>
            <Empty icon="triangle-alert" title=text::open_failed()>
                <p>{cause}</p>
                <div class="actions">
                    <a class="button" href="#/">{text::home()}</a>
                    <button class="button primary" on:click=|_| reload()>{text::open_try_again()}</button>
                </div>
            </Empty>
        </main>
    }
    .into_any()
}

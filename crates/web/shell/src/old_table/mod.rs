//! The table that every game is played on: a bar, the board, a panel and a dock of buttons.

mod advice;
mod bar;
pub mod catalogue;
mod chart;
mod clock;
mod dock;
mod menu;
mod new_game;
mod opening;
mod result;
mod review;
mod screen;
mod session;
mod share;
mod sheets;
mod stats;

use leptos::html::Main;
use leptos::prelude::*;
use parlour_game::{Game, Play};

pub use advice::Advice;
pub use bar::Figure;
pub use menu::MenuItem;
pub use review::{Mark, MoveReview, Review};
pub use screen::{Dealt, Screen, Verdict};
pub use session::{BLINK_MS, Session};
pub use share::deal_link;
pub use stats::GameStats;

use self::opening::Opened;
use self::sheets::Sheet;
use crate::widgets::{Empty, Loading, focused, remount};
use crate::{Task, route};

/// The page of one game. `path` is the whole route, from the game's name on.
pub fn page<S: Screen>(path: Vec<String>) -> AnyView {
    route::set_title(S::INFO.title);
    let room = Room { screen: S::new(), next: RwSignal::new(None), round: RwSignal::new(0) };
    Task::new().run(async move {
        room.show(opening::open(room.screen, path.get(1..).unwrap_or_default()).await)
    });

    let view_round = move |_| match room.next.write_untracked().take() {
        None => view! { <main class="centred"><Loading /></main> }.into_any(),
        Some(Ok(opened)) => Table::new(room, opened).view(),
        Some(Err(cause)) => cannot_open::<S>(cause),
    };
    remount(move || Some(room.round.get()), view_round)
}

/// What lasts from one game to the next.
#[derive(Clone, Copy)]
struct Room<S: Screen> {
    screen: S,
    next: RwSignal<Option<Result<Opened<S::Game>, String>>>,
    round: RwSignal<u32>,
}

impl<S: Screen> Room<S> {
    fn show(self, opened: Result<Opened<S::Game>, String>) {
        self.next.set(Some(opened));
        *self.round.write() += 1;
    }
}

/// One game on the table.
#[derive(Clone, Copy)]
struct Table<S: Screen> {
    room: Room<S>,
    session: Session<S::Game>,
    sheet: RwSignal<Option<Sheet>>,
    reviewing: RwSignal<bool>,
    /// Deals the next game.
    dealer: Task,
}

impl<S: Screen> Table<S> {
    fn new(room: Room<S>, opened: Opened<S::Game>) -> Self {
        let session = match opened {
            Opened::Own(play) => Session::own(play, S::finale_ms),
            Opened::Replay(play) => Session::replay(play),
        };
        Self {
            room,
            session,
            sheet: RwSignal::new(None),
            reviewing: RwSignal::new(session.is_replay()),
            dealer: Task::new(),
        }
    }

    fn replace_game(self, play: Play<S::Game>) {
        self.room.show(Ok(Opened::Own(play)));
    }

    fn view(self) -> AnyView {
        let (screen, session) = (self.room.screen, self.session);
        let board = focused::<Main>();
        dock::listen_for_shortcuts(self);

        let panel = Memo::new(move |_| {
            let has_result = session.is_over() && !session.is_celebrating();
            self.reviewing.get().then_some(Panel::Review).or(has_result.then_some(Panel::Result))
        });
        let view_panel = move |panel| match panel {
            Panel::Result => result::view(self),
            Panel::Review => review::view(self),
        };
        view! {
            <div class=format!("table {}", S::Game::KIND) class:over=move || panel.get().is_some()>
                {bar::view(S::INFO, session, screen.status(session))}
                <main class="board" tabindex="-1" aria-label=S::INFO.title node_ref=board>
                    {screen.board(session)}
                </main>
                {advice::view(session.advice)}
                {remount(move || panel.get(), view_panel)}
                {dock::view(self)}
                {sheets::view(self)}
            </div>
        }
        .into_any()
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Panel {
    Result,
    Review,
}

fn cannot_open<S: Screen>(cause: String) -> AnyView {
    view! {
        <main class="centred">
            <h1 class="unseen">{S::INFO.title}</h1>
            <Empty icon="triangle-alert" title="The game could not be opened">
                <p>{cause}</p>
                <div class="actions">
                    <a class="button" href="#/">"Home"</a>
                    <button class="button primary" on:click=|_| _ = window().location().reload()>"Try again"</button>
                </div>
            </Empty>
        </main>
    }
    .into_any()
}

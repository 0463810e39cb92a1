//! The sliding puzzle's screen.

mod alike;
mod artwork;
mod board;
mod cells;
mod coach;
mod help;
mod info;
mod keys;
mod notes;
mod options;
mod photos;
mod side;
mod snapshot;
mod text;
mod tiles;
mod wording;

use leptos::prelude::*;
use parlour_game::{Ending, Play};
use parlour_slide::{Deal, Picture, Slide};
use parlour_web_shell::old_table::catalogue::{GameInfo, SLIDE};
use parlour_web_shell::old_table::{
    self as table, Dealt, Figure, MenuItem, Review, Screen, Session, Verdict,
};
use parlour_web_shell::widgets::Toggle;

use crate::coach::Coach;
use crate::photos::Photos;

pub use crate::info::INFO;

pub fn page(path: Vec<String>) -> AnyView {
    table::page::<SlideScreen>(path)
}

#[derive(Clone, Copy)]
struct SlideScreen {
    photos: Photos,
    /// The coach of the game on the table, for the menu.
    coach: StoredValue<Option<Coach>>,
}

impl Screen for SlideScreen {
    type Game = Slide;
    const INFO: &'static GameInfo = &SLIDE;
    const KEYS: &'static [(&'static str, &'static str)] = keys::KEYS;

    fn new() -> Self {
        Self { photos: Photos::new(), coach: StoredValue::new(None) }
    }

    fn options(self) -> AnyView {
        options::form(self.photos)
    }

    async fn deal(self) -> Result<Dealt<Slide>, String> {
        options::deal(self.photos.chosen().await).await
    }

    async fn deal_for(self, path: &[String]) -> Result<Dealt<Slide>, String> {
        match path {
            [first, name] if first == "picture" => {
                options::deal(name.parse::<Picture>().map_err(|error| error.to_string())?).await
            }
            _ => Err("There is no game at this address.".into()),
        }
    }

    fn board(self, session: Session<Slide>) -> AnyView {
        let coach = Coach::new(session);
        self.coach.set_value(Some(coach));
        view! { {board::view(session, coach)} {self.photos.view()} }.into_any()
    }

    fn status(self, session: Session<Slide>) -> AnyView {
        let moves = move || session.position().read().moves();
        let limit = session.deal().limit.map(|limit| format!(" of {limit}"));
        view! { <Figure label="Moves">{moves}{limit}</Figure> }.into_any()
    }

    fn menu(self, session: Session<Slide>) -> AnyView {
        let coaching = self.coach.get_value().filter(|_| session.is_live()).map(|coach| {
            view! {
                <MenuItem icon="graduation-cap" label="Teach me" press=move |()| coach.teach() />
                <MenuItem icon="play" label="Show me" press=move |()| coach.offer_to_show() />
            }
        });
        view! {
            {coaching}
            <MenuItem icon="image" label="Your pictures" press=move |()| self.photos.open_gallery() />
        }
        .into_any()
    }

    fn settings() -> AnyView {
        view! { <Toggle label="Numbers on the tiles" value=options::NUMBERS /> }.into_any()
    }

    fn help() -> AnyView {
        help::view()
    }

    fn finale_ms(play: &Play<Slide>) -> u32 {
        if play.ending() == Some(Ending::Lost) { 500 } else { 1900 }
    }

    fn verdict(play: &Play<Slide>) -> Verdict {
        wording::verdict(play, coach::par::known(play.deal()))
    }

    fn share_text(play: &Play<Slide>) -> String {
        wording::share_text(play, coach::par::known(play.deal()))
    }

    fn shareable(deal: &Deal) -> Deal {
        Deal { picture: artwork::bundled_for(deal.picture).into(), ..deal.clone() }
    }

    fn describe(play: &Play<Slide>, index: usize) -> String {
        wording::push(play.position_after(index).board(), play.line()[index].mv) + "."
    }

    async fn review(play: Play<Slide>, show: impl Fn(Review)) -> Result<(), String> {
        coach::review::run(play, show).await
    }
}

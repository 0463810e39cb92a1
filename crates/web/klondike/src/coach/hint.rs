//! One move towards a win.

use leptos::prelude::*;
use parlour_klondike::Move;
use parlour_klondike::coach::{AskHint, Hint, Outlook};
use parlour_web_shell::table::{Advice, HintStep, Hinter};

use super::rescue::Rescue;
use super::show_me::ShowMe;
use super::voice::{Voice, ask};
use crate::autopilot::Autopilot;
use crate::text;
use crate::wording::advice::{self, NoAnswer};

#[derive(Clone, Copy)]
pub struct NextMove {
    pub voice: Voice,
    pub rescue: Rescue,
    pub show_me: ShowMe,
    pub autopilot: Autopilot,
    pub hinted: RwSignal<Option<Move>>,
}

impl Hinter for NextMove {
    type Hint = Outlook<Hint>;
    type Error = NoAnswer;

    async fn ask(self, hear: impl Fn(Self::Hint)) -> Result<(), NoAnswer> {
        self.autopilot.stop();
        ask(self.voice.services, AskHint(self.voice.game())).await.map(hear)
    }

    fn steps(self, outlook: &Self::Hint) -> Vec<HintStep> {
        vec![match *outlook {
            Outlook::Winnable(hint) => self.point_at(hint),
            Outlook::Unwinnable => HintStep::new(self.rescue.lost()),
            Outlook::Unknown => HintStep::new(Advice::new(text::out_of_time())).not_help(),
        }]
    }
}

impl NextMove {
    fn point_at(self, hint: Hint) -> HintStep {
        let words = advice::hint(&self.voice.seat.session.position().read_untracked(), hint);
        let advice = (self.voice.disclosing(words))
            .button(text::play_it(), move || self.autopilot.play(hint.mv))
            .button(text::show_the_rest(), move || self.show_me.offer())
            .on_end(move || self.hinted.set(None));
        HintStep::new(advice).on_show(move || self.hinted.set(Some(hint.mv)))
    }
}

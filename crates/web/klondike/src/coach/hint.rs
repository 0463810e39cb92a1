//! One move towards a win, or all of them.

use leptos::prelude::*;
use parlour_game::Action;
use parlour_klondike::coach::{Answer, Hint, Question};
use parlour_klondike::{Move, Verdict};
use parlour_web_shell::old_table::Advice;

use super::{Adviser, Topic};

const SHOWING_MS: u32 = 280;

impl Adviser {
    pub(super) fn hint(self) {
        self.consult(Question::Hint, move |answer| match answer {
            Answer::Hint { hint: Some(hint), .. } => self.point_at(hint),
            Answer::Hint { verdict: Verdict::Unwinnable, .. } => self.admit_loss(),
            _ => self.admit_doubt(),
        });
    }

    fn point_at(self, Hint { mv, reason }: Hint) {
        self.log_help();
        let text = format!("{}. {reason}", self.board.position().describe(mv));
        let advice = (self.disclosing(&text))
            .button("Play it", self.button(move |adviser| adviser.board.play(mv)))
            .button("Show me the rest", self.button(Self::offer_to_show));
        self.say(advice);
        self.board.pointed.set(Some(mv));
    }

    /// The player is told the price first.
    pub(super) fn offer_to_show(self) {
        self.hush();
        let advice =
            Advice::new("The coach can play the rest, but the game will not count as a win.")
                .button("Play the rest", self.button(Self::show))
                .button("Not now", self.button(Self::hush));
        self.say(advice);
    }

    fn show(self) {
        self.consult(Question::ShowMe, move |answer| match answer {
            Answer::ShowMe { verdict: Verdict::Winnable, moves } => self.play_out(moves),
            Answer::ShowMe { verdict: Verdict::Unwinnable, .. } => self.admit_loss(),
            _ => self.admit_doubt(),
        });
    }

    fn play_out(self, moves: Vec<Move>) {
        _ = self.session.act(Action::ShowMe);
        let advice = self.disclosing("Playing the rest.").button("Stop", self.button(Self::hush));
        self.say_on(Topic::Showing, advice);
        let mut moves = moves.into_iter();
        self.board.steer(SHOWING_MS, move |_| moves.next().map(Action::Move));
    }

    fn admit_loss(self) {
        self.log_help();
        self.say_lost();
    }

    /// It gives nothing away, so it is not help.
    pub(super) fn admit_doubt(self) {
        self.say(Advice::new(
            "The coach could not settle this position in time. Make a move, then ask again.",
        ));
    }
}

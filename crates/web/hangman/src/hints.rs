//! Hints that give away a little more each time: how many words fit, three letters, the best one.

use leptos::prelude::*;
use parlour_hangman::{Hangman, coach};
use parlour_web_shell::Services;
use parlour_web_shell::table::{Advice, HintStep, Hinter, Session};

use crate::error::Error;
use crate::guesser::Guesser;
use crate::wording::{Source, hint};
use crate::{text, vocabulary};

#[derive(Clone, Copy)]
pub struct LetterHinter {
    pub session: Session<Hangman>,
    pub services: Services,
    pub guesser: Guesser,
    pub chances_shown: RwSignal<bool>,
}

impl Hinter for LetterHinter {
    type Hint = (coach::Advice, Source);
    type Error = Error;

    async fn ask(self, hear: impl Fn(Self::Hint)) -> Result<(), Error> {
        vocabulary::advice(self.services, &self.session.position().get_untracked()).await.map(hear)
    }

    fn steps(self, (advice, source): &Self::Hint) -> Vec<HintStep> {
        let (list, best) = (self.session.deal().list, advice.best.letter);
        let steps = [
            Advice::new(hint::count(advice, source)),
            Advice::new(hint::shortlist(advice, &list)),
            Advice::new(hint::best_letter(advice, source, &list))
                .button(text::hint_try(list.upper(best)), move || self.guesser.guess(best)),
        ];
        let show_chances = move || self.chances_shown.set(true);
        steps.map(|step| HintStep::new(step.button(text::chances_title(), show_chances))).into()
    }
}

/// How far the hints for one position have gone. Each press gives away one more step.
pub struct HintLadder<Hint> {
    hint: Option<Hint>,
    is_asking: bool,
    /// The step that is wanted, counted from 0.
    step: usize,
    steps_seen: usize,
}

/// What a press of Hint calls for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Ask,
    /// The coach has been asked already.
    Wait,
    Show,
}

impl<Hint> Default for HintLadder<Hint> {
    fn default() -> Self {
        Self { hint: None, is_asking: false, step: 0, steps_seen: 0 }
    }
}

impl<Hint> HintLadder<Hint> {
    /// No step is skipped, however often Hint is pressed before the coach answers.
    pub fn press(&mut self) -> Press {
        self.step = self.steps_seen;
        match (&self.hint, std::mem::replace(&mut self.is_asking, true)) {
            (Some(_), _) => Press::Show,
            (None, true) => Press::Wait,
            (None, false) => Press::Ask,
        }
    }

    /// The coach's first answer, or a better one.
    pub fn hear(&mut self, hint: Hint) {
        self.hint = Some(hint);
    }

    /// If no answer came, the next press asks again.
    pub fn stop_asking(&mut self) {
        self.is_asking = false;
    }

    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    /// Which of that many steps to show, and whether the player sees it for the first time.
    pub fn reveal(&mut self, steps: usize) -> Option<(usize, bool)> {
        let step = self.step.min(steps.checked_sub(1)?);
        let is_new = step >= self.steps_seen;
        self.steps_seen = self.steps_seen.max(step + 1);
        Some((step, is_new))
    }
}

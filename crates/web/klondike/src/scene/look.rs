use parlour_web_shell::format;

/// What the style sheet knows of a card.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    /// The lowest card of a dragged run, which casts the shadow for all.
    pub lifted: bool,
    pub picked: bool,
    pub face_down: bool,
    /// Squarely under other cards, whose shadows would add up.
    pub buried: bool,
    /// So far down a squared pile that it need not be drawn.
    pub deep: bool,
    /// Only its left edge shows.
    pub tucked: bool,
    pub target: bool,
    pub pointed: bool,
    pub shaken: bool,
    /// It has just changed piles, and is to fade in.
    pub arriving: bool,
}

impl Look {
    pub fn classes(self) -> String {
        format::classes(&[
            ("card", true),
            ("lifted", self.lifted),
            ("picked", self.picked),
            ("face-down", self.face_down),
            ("buried", self.buried),
            ("deep", self.deep),
            ("tucked", self.tucked),
            ("target", self.target),
            ("pointed", self.pointed),
            ("shaken", self.shaken),
            ("arriving", self.arriving),
        ])
    }
}

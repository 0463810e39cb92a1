use parlour_protocol::import::Import;
use parlour_protocol::sync::Stamped;

/// Where changes come from, which decides how they meet what is stored.
#[derive(Clone, Copy)]
pub enum Source {
    Device,
    File {
        import: Import,
        /// Nothing shows that the file is the player's own, so the settings that are held stay.
        keeps_settings: bool,
    },
}

impl Source {
    /// What to store in place of `held`, if anything: a device's later change, or whatever the
    /// import's `rule` makes of the two.
    pub(super) fn decide<T: Stamped + Clone>(
        self,
        new: &T,
        held: Option<&T>,
        rule: fn(Import, T, Option<&T>) -> Option<T>,
    ) -> Option<T> {
        match self {
            Self::Device => held.is_none_or(|held| new.replaces(held)).then(|| new.clone()),
            Self::File { import, .. } => rule(import, new.clone(), held),
        }
    }
}

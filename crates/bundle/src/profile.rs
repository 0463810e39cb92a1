#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Profile {
    /// Quick to build.
    Dev,
    /// Small, and with compressed copies.
    Release,
    /// The same code as `Release`, with every file compressed as far as it goes.
    Dist,
}

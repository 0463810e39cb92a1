/// What the cells of a row hold. Columns are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Columns {
    /// Every cell is a word, as in a printed list or in "cat, dog, owl".
    Grid,
    /// Each row is one entry.
    Table { word: usize, clue: Option<usize>, category: Option<usize> },
}

impl Columns {
    /// A word, then its clue, then its category.
    pub const USUAL: Self = Self::Table { word: 0, clue: Some(1), category: Some(2) };
}

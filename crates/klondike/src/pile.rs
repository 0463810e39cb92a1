use crate::Suit;

/// One of the seven columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Column(u8);

/// A place where cards lie. Each suit has a foundation of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Pile {
    Stock,
    Waste,
    Foundation(Suit),
    Column(Column),
}

impl Column {
    pub const ALL: [Self; 7] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    /// From 1 to 7, as players count.
    pub fn new(number: usize) -> Option<Self> {
        Self::ALL.get(number.checked_sub(1)?).copied()
    }

    /// From 1 to 7, as players count.
    pub fn number(self) -> usize {
        self.index() + 1
    }

    /// Its place in [`Self::ALL`].
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl Pile {
    /// The stock, the waste, the foundations and the columns.
    pub fn all() -> impl Iterator<Item = Self> {
        let foundations = Suit::ALL.map(Self::Foundation);
        [Self::Stock, Self::Waste]
            .into_iter()
            .chain(foundations)
            .chain(Column::ALL.map(Self::Column))
    }
}

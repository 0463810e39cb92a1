//! A board as text: its cells row by row, 0 for the gap. The missing number is the gap's home.

use std::fmt;
use std::str::FromStr;

use crate::{Board, Cell, Error, Size, Tile};

/// How much of a bad word an error repeats.
const QUOTED_CHARS: usize = 20;

impl Board {
    /// Tile numbers row by row, with 0 for the gap.
    pub fn from_numbers(numbers: &[u32]) -> Result<Self, Error> {
        let size = size_of(numbers.len())?;
        let mut seen = [false; Size::MAX_AREA + 1];
        for &number in numbers {
            let slot = seen[..=size.area()].get_mut(number as usize);
            if std::mem::replace(slot.ok_or(Error::OutOfRange { number, size })?, true) {
                return Err(Error::Doubled(number));
            }
        }
        let gap = numbers.iter().position(|&number| number == 0).ok_or(Error::NoGap)?;
        let removed = seen.iter().position(|&seen| !seen).ok_or(Error::NoGap)?;
        let home =
            |&number: &u32| Tile(if number == 0 { removed as u8 } else { number as u8 }).home();
        Self::arranged(size, &numbers.iter().map(home).collect::<Vec<_>>(), Cell(gap as u8))
    }
}

fn size_of(cells: usize) -> Result<Size, Error> {
    let side = cells.isqrt();
    if side * side != cells || cells == 0 {
        return Err(Error::NotSquare(cells));
    }
    u8::try_from(side).ok().and_then(Size::new).ok_or(Error::UnsupportedSize(side))
}

/// People part numbers and rows in many ways: `1,2,3/4,5,6`, `[[1, 2, 3], [4, 5, 6]]`.
fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;/|[]()\"'".contains(c)
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let number = |word: &str| {
            word.parse().map_err(|_| Error::NotANumber(word.chars().take(QUOTED_CHARS).collect()))
        };
        let words = text.split(is_separator).filter(|word| !word.is_empty());
        Self::from_numbers(&words.map(number).collect::<Result<Vec<_>, _>>()?)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.size().cells().try_for_each(|cell| {
            let space = if cell == Cell(0) { "" } else { " " };
            write!(f, "{space}{}", self.tile_at(cell).map_or(0, |tile| tile.0))
        })
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{self}]")
    }
}

impl TryFrom<String> for Board {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        text.parse()
    }
}

impl From<Board> for String {
    fn from(board: Board) -> Self {
        board.to_string()
    }
}

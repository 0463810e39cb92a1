use crate::{Size, Tile};

/// Why a board, a deal or a move was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("“{0}” is not the number of a tile")]
    NotANumber(String),
    #[error("The board is not square: it needs 9, 16, 25, 36, 49, 64 or 81 cells, not {0}")]
    NotSquare(usize),
    #[error("A board is 3×3 to 9×9, not {0}×{0}")]
    UnsupportedSize(usize),
    #[error("A {size} board has no tile {number}")]
    OutOfRange { number: u32, size: Size },
    #[error("The number {0} appears twice")]
    Doubled(u32),
    #[error("The board has no gap: write 0 for it")]
    NoGap,
    #[error(
        "The board is unsolvable: with tile {removed} taken out, sliding always leaves two tiles swapped"
    )]
    Unsolvable { removed: Tile },

    #[error("There is no picture called “{0}”")]
    UnknownPicture(String),
    #[error("The puzzle is already solved")]
    AlreadySolved,
    #[error("The move limit must be at least 1")]
    ZeroLimit,
    #[error("No solution of this puzzle takes {0} moves, so that cannot be its par")]
    ImpossiblePar(u32),
    #[error("“{0}” is not a daily puzzle")]
    BadDaily(String),

    #[error("Tile {0} is not on the board")]
    NoSuchTile(Tile),
    #[error("Only tiles in the gap’s row or column can slide")]
    NotInLine,
    #[error("That push takes {needed} moves, and you have {left} left")]
    OverLimit { needed: u32, left: u32 },
    #[error("Only games of up to {0} moves can be reviewed")]
    TooLongToReview(usize),
}

use parlour_slide::{Board, Cell};
use proptest::prelude::*;

use crate::support::{any_board, board, config};

#[test]
fn the_missing_number_is_the_home_of_the_gap() {
    let board = board("1 2 3 4 0 6 7 8 9");
    assert!(board.is_solved());
    assert_eq!(board.gap_home(), Cell(4));
}

#[test]
fn separators_make_no_difference() {
    for text in
        ["1,2,3,4,0,6,7,8,9", " 1;2;3 / 4 0 6 | 07 8 9,", "[[1, 2, 3], [4, 0, 6], [7, 8, 9]]"]
    {
        assert_eq!(board(text), board("1 2 3 4 0 6 7 8 9"), "{text}");
    }
}

#[test]
fn a_bad_board_is_refused_with_its_cause() {
    for (text, cause) in [
        ("2 1 3 4 5 6 7 8 0", "unsolvable"),
        ("1 2 3 4 5 6 7 7 0", "7 appears twice"),
        ("1 2 3 4 5 6 7 0 0", "0 appears twice"),
        ("1 2 3 4 5 6 7 0", "81 cells, not 8"),
        ("", "not square"),
        ("1 2 3 0", "not 2×2"),
        (&"1 ".repeat(100), "not 10×10"),
        ("1 2 3 4 5 6 7 8 9", "no gap"),
        ("1 2 3 4 5 6 7 264 0", "3×3 board has no tile 264"),
        ("1 2 3 4 5 6 7 -8 0", "“-8” is not"),
    ] {
        let error = text.parse::<Board>().unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

proptest! {
    #![proptest_config(config(256))]

    #[test]
    fn a_board_reads_back_as_written(board in any_board()) {
        prop_assert_eq!(board.to_string().parse(), Ok(board));
    }

    #[test]
    fn numbers_are_refused_or_kept_exactly(numbers in Just((0..11).collect::<Vec<u32>>()).prop_shuffle()) {
        if let Ok(board) = Board::from_numbers(&numbers[..9]) {
            let read = board.size().cells().map(|cell| board.tile_at(cell).map_or(0, |tile| tile.0.into()));
            prop_assert_eq!(read.collect::<Vec<u32>>(), &numbers[..9]);
        }
    }
}

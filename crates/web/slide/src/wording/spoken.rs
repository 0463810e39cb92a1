//! The board and its moves, mostly for a screen reader.

use parlour_slide::{Board, Cell, Direction, Error, Move, Size};
use parlour_web_shell::format;

use crate::text;

/// Names a direction in the catalogue's choices and in the style sheet.
pub fn direction_key(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "up",
        Direction::Left => "left",
        Direction::Right => "right",
        Direction::Down => "down",
    }
}

/// The way that a move goes on this board, as a [`direction_key`].
pub fn heading(board: &Board, Move(tile): Move) -> &'static str {
    board.cell_of(tile).and_then(|cell| board.direction_at(cell)).map_or("", direction_key)
}

/// The row and the column, counted from 1.
pub fn place(size: Size, cell: Cell) -> (u8, u8) {
    (size.row(cell) + 1, size.column(cell) + 1)
}

/// "Tile 7, row 2, column 3, home, slides left".
pub fn cell(board: &Board, cell: Cell, direction: Option<Direction>) -> String {
    let (row, column) = place(board.size(), cell);
    let Some(tile) = board.tile_at(cell) else {
        let (home_row, home_column) = place(board.size(), board.gap_home());
        return text::cell_gap(row, column, home_row, home_column);
    };
    text::cell_tile(tile, row, column, tile.home() == cell, direction.map_or("", direction_key))
}

/// "Row 1: 4, gap, 2. Row 2: …"
pub fn rows(board: &Board) -> String {
    let size = board.size();
    let name = |cell| board.tile_at(cell).map_or_else(text::row_gap, |tile| tile.to_string());
    let names: Vec<String> = size.cells().map(name).collect();
    let rows = names.chunks(size.width().into()).zip(1..);
    let rows: Vec<String> = rows.map(|(row, at)| text::row_read(at, row.join(", "))).collect();
    let (row, column) = place(size, board.gap_home());
    text::rows_read(rows.join(" "), row, column)
}

/// "Tile 7 left.", "Tiles 7, 3 and 9 up."
pub fn push(board: &Board, mv: Move) -> String {
    let tiles = board.pushed(mv).unwrap_or_default();
    let names = if tiles.len() == 1 { mv.0.to_string() } else { format::list(&tiles) };
    text::push(tiles.len(), names, heading(board, mv))
}

/// A move that has just been made, and where it left the gap.
pub fn push_made(before: &Board, mv: Move) -> String {
    let after = before.play(mv).unwrap_or(*before);
    let (row, column) = place(after.size(), after.gap());
    let is_home = after.cell_of(mv.0) == Some(mv.0.home());
    text::push_made(push(before, mv), is_home, mv.0, row, column)
}

pub fn refusal(error: &Error) -> String {
    match error {
        Error::OverLimit { needed, left } => text::over_limit(needed, left),
        _ => text::not_in_line(),
    }
}

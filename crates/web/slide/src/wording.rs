//! The game in words, for the eye and for a screen reader.

use parlour_game::{Ending, Play};
use parlour_slide::{Board, Cell, Direction, Move, Par, Size, Slide};
use parlour_web_shell::format;
use parlour_web_shell::old_table::Verdict;
use parlour_web_shell::old_table::catalogue::SLIDE;

pub fn moves(count: u32) -> String {
    format::count(count, SLIDE.effort)
}

/// "row 2, column 3".
pub fn place(size: Size, cell: Cell) -> String {
    format!("row {}, column {}", size.row(cell) + 1, size.column(cell) + 1)
}

/// "Tile 7, row 2, column 3, home, slides left".
pub fn cell(board: &Board, cell: Cell, way: Option<Direction>) -> String {
    let (size, place) = (board.size(), place(board.size(), cell));
    let Some(tile) = board.tile_at(cell) else {
        return format!("Gap, {place}, belongs in {}", self::place(size, board.gap_home()));
    };
    let home = if tile.home() == cell { ", home" } else { "" };
    let way = way.map(|way| format!(", slides {way}")).unwrap_or_default();
    format!("Tile {tile}, {place}{home}{way}")
}

/// "Row 1: 4, gap, 2. Row 2: …"
pub fn rows(board: &Board) -> String {
    let size = board.size();
    let name = |cell| board.tile_at(cell).map_or_else(|| "gap".to_owned(), |tile| tile.to_string());
    let names: Vec<String> = size.cells().map(name).collect();
    let rows = names.chunks(size.side().into()).zip(1..);
    let rows: String = rows.map(|(row, at)| format!("Row {at}: {}. ", row.join(", "))).collect();
    format!("{rows}The gap belongs in {}.", place(size, board.gap_home()))
}

/// "Tile 7 left", "Tiles 7, 3, 9 up".
pub fn push(board: &Board, mv: Move) -> String {
    let tiles: Vec<String> = board.pushed(mv).iter().flatten().map(ToString::to_string).collect();
    let way = board.cell_of(mv.0).and_then(|cell| board.direction_at(cell));
    let noun = if tiles.len() == 1 { "Tile" } else { "Tiles" };
    format!("{noun} {} {}", tiles.join(", "), way.map(|way| way.to_string()).unwrap_or_default())
}

pub fn spoken_push(before: &Board, mv: Move) -> String {
    let after = before.play(mv).unwrap_or(*before);
    let home = if after.cell_of(mv.0) == Some(mv.0.home()) { ", home" } else { "" };
    format!("{}{home}. Gap at {}.", push(before, mv), place(after.size(), after.gap()))
}

pub fn verdict(play: &Play<Slide>, par: Option<Par>) -> Verdict {
    let made = play.position().moves();
    let par_line = par.map(|par| format!(" Par is {}, the {}.", par.moves, par.label()));
    let (title, detail) = match play.ending() {
        Some(Ending::Won) => {
            (praise(made, par), format!("{}.", SLIDE.result(made, play.record().clock_ms)))
        }
        Some(Ending::Shown) => ("The coach finished it", format!("{} in all.", moves(made))),
        Some(Ending::Lost) => ("Out of moves", progress(play)),
        _ => ("You gave up", progress(play)),
    };
    Verdict { title: title.to_owned(), detail: detail + &par_line.unwrap_or_default() }
}

fn praise(made: u32, par: Option<Par>) -> &'static str {
    match par {
        Some(par) if made < par.moves => "You beat the coach!",
        Some(par) if made == par.moves && par.proven => "Perfect!",
        Some(par) if made == par.moves => "Right on par!",
        _ => "Picture complete!",
    }
}

fn progress(play: &Play<Slide>) -> String {
    let board = play.position().board();
    let home = board.tiles().filter(|(cell, tile)| tile.home() == *cell).count();
    let (tiles, made) = (board.size().area() - 1, moves(play.position().moves()));
    format!("{home} of {tiles} tiles home after {made}.")
}

pub fn share_text(play: &Play<Slide>, par: Option<Par>) -> String {
    let result = SLIDE.result(play.position().moves(), play.record().clock_ms);
    let par = par.map(|par| format!(" (par {})", par.moves)).unwrap_or_default();
    match play.ending() {
        Some(Ending::Won) => format!("Solved: {result}{par}"),
        Some(Ending::Shown) => format!("Finished by the coach{par}"),
        _ => progress(play),
    }
}

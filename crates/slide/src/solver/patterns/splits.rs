//! How the tiles are grouped.

use super::symmetry::Symmetry;
use crate::{Cell, Size};

/// Splits for each board.
pub const SPLITS: usize = 2;
/// Groups in a split, at most.
pub const GROUPS: usize = 3;
/// Tiles in a group, at most.
const GROUP_TILES: usize = 6;

/// Row by row, a letter for each tile's group and a dot for the gap. Symmetry leaves a square with
/// three kinds of gap home: corner, edge and inner.
type Drawings = [[&'static str; SPLITS]; 3];

const THREE: Drawings = [
    [".aa baa bbb", ".bb aab aab"],
    ["a.b aab abb", "a.a aab bbb"],
    ["aaa a.b bbb", "aab a.b abb"],
];

/// Every group of six is one of two shapes, so two big tables serve all homes of the gap.
const FOUR: Drawings = [
    [".caa ccaa bbba bbba", ".cbb ccbb aabb aaaa"],
    ["c.cc aabb aabb aabb", "c.aa ccaa bbba bbba"],
    ["ccaa c.aa bbba bbba", "ccbb c.bb aabb aaaa"],
];

/// For each split, the homes of each group's tiles.
pub fn of(size: Size, gap_home: Cell) -> [Vec<Vec<Cell>>; SPLITS] {
    match size {
        Size::THREE => drawn(THREE, size, gap_home),
        Size::FOUR => drawn(FOUR, size, gap_home),
        _ => sliced(size, gap_home),
    }
}

/// Cuts a rectangle across its length, from one end and from the other.
fn sliced(size: Size, gap_home: Cell) -> [Vec<Vec<Cell>>; SPLITS] {
    let mut homes: Vec<Cell> = size.cells().filter(|&cell| cell != gap_home).collect();
    if size.width() > size.height() {
        homes.sort_by_key(|&cell| size.column(cell));
    }
    [
        homes.chunks(GROUP_TILES).map(<[Cell]>::to_vec).collect(),
        homes.rchunks(GROUP_TILES).map(<[Cell]>::to_vec).collect(),
    ]
}

fn drawn(kinds: Drawings, size: Size, gap_home: Cell) -> [Vec<Vec<Cell>>; SPLITS] {
    let letter =
        |drawing: &str, cell: Cell| drawing.as_bytes()[cell.index() + usize::from(size.row(cell))];
    let (drawings, view) = Symmetry::all(size)
        .flat_map(|view| kinds.map(|drawings| (drawings, view)))
        .find(|(drawings, view)| letter(drawings[0], view.of(gap_home)) == b'.')
        .expect("every cell is a corner, on an edge or inside");

    drawings.map(|drawing| {
        let homes =
            |name| size.cells().filter(|&cell| letter(drawing, view.of(cell)) == name).collect();
        (b'a'..).take(GROUPS).map(homes).filter(|homes: &Vec<Cell>| !homes.is_empty()).collect()
    })
}

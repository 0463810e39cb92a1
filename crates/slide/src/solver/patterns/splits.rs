//! How the tiles are grouped. Symmetry leaves three kinds of gap home: corner, edge and inner.

use super::symmetry::Symmetry;
use crate::{Cell, Size};

/// Splits for each board.
pub const SPLITS: usize = 2;
/// Groups in a split, at most.
pub const GROUPS: usize = 3;

/// Row by row, a letter for each tile's group and a dot for the gap.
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
    let letter =
        |drawing: &str, cell: Cell| drawing.as_bytes()[cell.index() + usize::from(size.row(cell))];
    let kinds = if size == Size::THREE { THREE } else { FOUR };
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

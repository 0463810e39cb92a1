use parlour_slide::{Board, Cell, Direction, Move};

/// What the player asks of the tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Tap(Cell),
    /// Pushes the tile in the cell if it can go that way, or else the one beside the gap that can.
    Swipe(Cell, Direction),
    SlideOne(Direction),
    SlideLine(Direction),
}

impl Intent {
    /// The move that is meant, which for a tap may be one that the rules refuse.
    pub fn meaning(self, board: &Board) -> Option<Move> {
        match self {
            Self::Tap(cell) => board.tile_at(cell).map(Move),
            Self::Swipe(cell, way) if board.direction_at(cell) == Some(way) => board.move_at(cell),
            Self::Swipe(_, way) | Self::SlideOne(way) => board.move_towards(way),
            Self::SlideLine(way) => {
                let away = |&cell: &Cell| board.size().neighbour(cell, way.opposite());
                board.move_at(std::iter::successors(Some(board.gap()), away).last()?)
            }
        }
    }

    pub fn direction(self) -> Option<Direction> {
        match self {
            Self::Tap(_) => None,
            Self::Swipe(_, way) | Self::SlideOne(way) | Self::SlideLine(way) => Some(way),
        }
    }
}

#[cfg(test)]
mod tests {
    use parlour_slide::Tile;

    use super::*;

    #[test]
    fn each_intent_picks_its_tile() {
        let board: Board = "1 2 3 0 5 6 4 7 8".parse().unwrap();
        for (intent, tile) in [
            (Intent::Tap(Cell(5)), Some(6)),
            (Intent::Tap(Cell(3)), None),
            (Intent::Swipe(Cell(5), Direction::Left), Some(6)),
            (Intent::Swipe(Cell(8), Direction::Left), Some(5)),
            (Intent::SlideOne(Direction::Up), Some(4)),
            (Intent::SlideOne(Direction::Right), None),
            (Intent::SlideLine(Direction::Left), Some(6)),
            (Intent::SlideLine(Direction::Right), None),
        ] {
            assert_eq!(intent.meaning(&board), tile.map(|tile| Move(Tile(tile))), "{intent:?}");
        }
    }
}

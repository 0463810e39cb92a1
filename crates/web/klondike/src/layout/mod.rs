//! Where piles and cards lie on a baize of any size. Nothing here touches the page.

mod aim;
mod fan;
mod geometry;
#[cfg(test)]
mod tests;

use parlour_klondike::{Column, Pile};

pub use self::aim::Spot;
pub use self::geometry::{Point, Rect, Size, px};

/// A card's height. Here and below, a length without a unit is in card widths.
const TALL: f64 = 1.4;
const LEAST_GAP: f64 = 0.07;
const MOST_GAP: f64 = 0.22;
/// Between the columns and the piles beside them.
const AISLE: f64 = 0.14;
/// A card narrower than this has a larger index and a single pip.
const SMALL_CARD_PX: f64 = 72.0;
/// The footer grows to hold a full-sized button where the cards leave it room.
const LEAST_FOOTER_PX: f64 = 34.0;
const MOST_FOOTER_PX: f64 = 52.0;
/// The height that the top row and a column of usual length need.
const HEIGHT_NEEDED: f64 = 6.1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub room: Size,
    pub card: Size,
    /// On a low, wide baize the other piles stand beside the columns, not above them.
    pub is_flanked: bool,
    /// The height kept free under the columns, for the deal's number, the light and Finish.
    pub footer: f64,
    is_mirrored: bool,
    margin: f64,
    /// From one column to the next.
    pitch: f64,
    /// The column that is opened out for reading.
    spread: Option<Column>,
}

impl Layout {
    pub fn new(room: Size, is_mirrored: bool) -> Self {
        let is_flanked = room.width >= 480.0 && room.height < 450.0;
        let margin = (room.width.min(room.height) * 0.022).clamp(4.0, 32.0);
        let side_margin = (room.width * 0.012).clamp(4.0, 32.0);
        let (across, aisles, down) = match is_flanked {
            true => (9.0, 2.0 * AISLE, (room.height - 2.0 * margin) / (4.0 * TALL + 0.24)),
            false => (7.0, 0.0, (room.height - LEAST_FOOTER_PX) / HEIGHT_NEEDED),
        };
        let usable = room.width - 2.0 * side_margin;
        let widest = usable / (across + (across - 1.0) * LEAST_GAP + aisles);
        let width = widest.min(down).floor().max(8.0);
        let pitch = (usable - width * (1.0 + aisles)) / (across - 1.0);
        Self {
            room,
            card: Size { width, height: (width * TALL).round() },
            is_flanked,
            footer: (room.height - HEIGHT_NEEDED * width).clamp(LEAST_FOOTER_PX, MOST_FOOTER_PX),
            is_mirrored,
            margin,
            pitch: pitch.min(width * (1.0 + MOST_GAP)).floor(),
            spread: None,
        }
    }

    pub fn spreading(self, spread: Option<Column>) -> Self {
        Self { spread, ..self }
    }

    pub fn has_small_cards(&self) -> bool {
        self.card.width < SMALL_CARD_PX
    }

    /// Where the first card of a pile goes.
    pub fn slot(&self, pile: Pile) -> Point {
        let side = if self.is_mirrored { -1.0 } else { 1.0 };
        let flank = side * (4.0 + AISLE * self.card.width / self.pitch);
        let row = self.card.height + 0.08 * self.card.width;
        let below_top_row = self.card.height + self.margin.max(0.2 * self.card.width);
        // Across from the middle column in pitches, and down in pixels.
        let (across, down) = match (pile, self.is_flanked) {
            (Pile::Column(column), true) => (column.index() as f64 - 3.0, 0.0),
            (Pile::Column(column), false) => (column.index() as f64 - 3.0, below_top_row),
            (Pile::Stock, true) => (-flank, 0.0),
            (Pile::Stock, false) => (-3.0 * side, 0.0),
            (Pile::Waste, true) => (-flank, row),
            (Pile::Waste, false) => (if self.is_mirrored { 1.1 } else { -2.0 }, 0.0),
            (Pile::Foundation(suit), true) => (flank, suit.index() as f64 * row),
            (Pile::Foundation(suit), false) => (suit.index() as f64 + 1.5 * (side - 1.0), 0.0),
        };
        let middle = (self.room.width - self.card.width) / 2.0;
        Point::new(middle + across * self.pitch, self.margin + down)
    }

    pub fn card_at(&self, corner: Point) -> Rect {
        Rect::new(corner, self.card)
    }
}

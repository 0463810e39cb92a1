//! Which step to try first. The order changes how soon a win is found, never the verdict.

use parlour_game::Rng;

use super::board::Board;
use super::set::Set;
use super::state::State;

/// How far a shaken order can move a step's promise.
const SHAKE: u64 = 128;

#[derive(Clone, Copy, Default)]
pub struct Order {
    /// 0 leaves the order as it is.
    salt: u64,
}

impl Order {
    pub fn shaken(seed: u64) -> Self {
        Self { salt: Rng::new(seed).next_u64() | 1 }
    }

    /// Higher is better. `card` is the main card of the step from `state` to `next`.
    pub fn promise(self, state: &State, card: Set, next: &State, board: &Board) -> i32 {
        let origin = board.origin(card);
        let source = if card.meets(state.anchors & board.covers) {
            100 + 5 * i32::from(origin.depth)
        } else if card.meets(state.anchors) {
            20
        } else if origin.place & state.stock.left != 0 {
            let hosts_a_cover = card.children().meets(next.anchors & board.covers);
            30 + 30 * i32::from(hosts_a_cover) + stock_promise(state, card, next, board)
        } else {
            0
        };
        let goes_up = i32::from(next.up.meets(card));
        let places_taken = (next.loose - state.loose).len() as i32;
        let shake = (next.key().wrapping_mul(self.salt) >> 40) % SHAKE;
        source + 20 * goes_up - 5 * places_taken + shake as i32
    }
}

/// With free passes a late card is best, as it leaves the others within reach. With a limit, every
/// card passed over is a chance lost.
fn stock_promise(state: &State, card: Set, next: &State, board: &Board) -> i32 {
    let place = board.origin(card).place.trailing_zeros() as i32;
    match state.stock.redeals {
        None => place,
        redeals => -10 * place - 200 * i32::from(next.stock.redeals != redeals),
    }
}

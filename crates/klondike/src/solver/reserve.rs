//! Steps that use the reserve.
//!
//! A reserve card can be played at any time, so it can wait until the very next move needs it:
//! as a parent to lie on, or under the next card on its foundation.

use super::board::Board;
use super::set::Set;
use super::state::State;

/// Calls `found` for each move of another card that reserve cards make possible.
pub fn steps(
    state: &State,
    anchors: Set,
    in_reach: Set,
    board: &Board,
    found: &mut impl FnMut(Set, State),
) {
    let ladders = Ladders::new(state, board);
    let needs_ladder = ladders.supported - ladders.welcome;
    for card in ((anchors | in_reach) & needs_ladder).each() {
        ladders.build(*state, card, &mut |built| found(card, built.release(card, board)));
    }
    for card in ((state.foundation_tops() & needs_ladder) - state.safe()).each() {
        ladders.build(*state, card, &mut |built| found(card, built.take_back(card)));
    }

    let passable = (state.up | state.reserve).runs_from_aces();
    for card in (passable.first_gaps() & (state.face_up() | in_reach)).each() {
        let run = (passable - state.up) & card.suits();
        let mut go_up = |state: State| {
            found(card, state.release_all(run | (card - state.loose), board).put_up(run | card));
        };
        let twin = card.twins();
        if (state.uncovered() | in_reach).meets(card) {
            if !run.is_empty() {
                go_up(*state);
            }
        } else if twin.meets(state.reserve & ladders.supported) {
            // The twin takes over what lies on the card.
            ladders.build(*state, twin, &mut |built| go_up(built.release(twin, board)));
        }
    }
}

/// A ladder is a run of reserve cards, laid down so that one more card has a place.
struct Ladders<'a> {
    board: &'a Board,
    /// The cards that have a place without a ladder.
    welcome: Set,
    /// The cards that have a place with or without one.
    supported: Set,
}

impl<'a> Ladders<'a> {
    fn new(state: &State, board: &'a Board) -> Self {
        let welcome = state.welcome();
        let (mut supported, mut latest) = (welcome, welcome);
        while !latest.is_empty() {
            latest = (latest & state.reserve).children() - supported;
            supported |= latest;
        }
        Self { board, welcome, supported }
    }

    /// Calls `built` with each way to make a place for a supported card.
    fn build(&self, state: State, card: Set, built: &mut impl FnMut(State)) {
        if self.welcome.meets(card) {
            return built(state);
        }
        for parent in (card.parents() & state.reserve).each() {
            self.build(state.release(parent, self.board), parent, built);
        }
    }
}

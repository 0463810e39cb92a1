//! The steps from a state.
//!
//! Putting a loose card up and taking a card back undo each other, so they are not steps. A step
//! is any number of them followed by a release. No state can therefore come round again.

use super::board::Board;
use super::reserve;
use super::set::Set;
use super::state::State;

/// The cards that can be released at once.
#[derive(Clone, Copy, Default)]
struct Releases {
    to_foundation: Set,
    to_column: Set,
}

#[derive(Default)]
pub struct Steps {
    /// The foundations found so far, each with the releases of the one that it was found from.
    shuffles: Vec<(State, Releases)>,
}

impl Steps {
    /// Calls `found` with the main card of each step and the state after it.
    pub fn each(&mut self, start: &State, board: &Board, mut found: impl FnMut(Set, State)) {
        let in_reach = board.cards_at(start.stock.within_reach());
        self.shuffles.clear();
        self.shuffles.push((*start, Releases::default()));
        let mut done = 0;
        while let Some(&(state, known)) = self.shuffles.get(done) {
            done += 1;
            let (uncovered, welcome) = (state.uncovered(), state.welcome());
            let anchors = worth_moving(&state, in_reach, board);
            let releases = Releases {
                to_foundation: ((state.anchors & uncovered) | in_reach) & state.next_up(),
                to_column: (anchors | in_reach) & welcome,
            };
            // A release that was possible one shuffle ago leads to the same place but for that
            // shuffle. So does a release to a column of a card that could go up from there.
            for card in (releases.to_foundation - known.to_foundation).each() {
                found(card, state.release(card, board).put_up(card));
            }
            for card in (releases.to_column - known.to_column - releases.to_foundation).each() {
                found(card, state.release(card, board));
            }
            if !state.reserve.is_empty() {
                reserve::steps(&state, anchors, in_reach, board, &mut found);
            }

            for card in (state.loose & uncovered & state.next_up()).each() {
                self.visit(state.put_up(card), releases);
            }
            for card in ((state.foundation_tops() & welcome) - state.safe()).each() {
                self.visit(state.take_back(card), releases);
            }
        }
    }

    fn visit(&mut self, state: State, known: Releases) {
        if self.shuffles.iter().all(|(seen, _)| seen.up != state.up) {
            self.shuffles.push((state, known));
        }
    }
}

/// The anchors that may go to another column. Moving a column's bottom card gains only the space,
/// so it can wait until a king needs that.
fn worth_moving(state: &State, in_reach: Set, board: &Board) -> Set {
    let covers = state.anchors & board.covers;
    let king_waits = Set::KINGS.meets(covers | in_reach | state.reserve | state.up);
    covers | (state.anchors - Set::KINGS).only_if(king_waits && !state.has_empty_column())
}

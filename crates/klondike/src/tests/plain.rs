//! Slow, obvious searches to check the solver against.

use std::collections::HashSet;

use crate::Position;
use crate::solver::board::Board;
use crate::solver::set::Set;
use crate::solver::state::State;

/// Tries every legal move of the ordinary rules. `None` if there are over `limit` positions.
pub fn is_winnable(start: &Position, limit: usize) -> Option<bool> {
    let mut seen = HashSet::new();
    let mut waiting = vec![start.clone()];
    while let Some(position) = waiting.pop() {
        if position.is_won() {
            return Some(true);
        }
        let mut next: Vec<Position> =
            position.legal_moves().into_iter().map(|mv| position.play(mv).unwrap()).collect();
        next.sort_by_key(|next| next.cards_on_foundations() + 21 - next.cards_face_down());
        next.retain(|next| {
            let talon = (next.waste().len(), next.redeals_left());
            seen.insert((
                next.fingerprint(),
                next.layout.foundations,
                next.cards_face_down(),
                talon,
            ))
        });
        waiting.extend(next);
        if seen.len() > limit {
            return None;
        }
    }
    Some(false)
}

/// Tries every move between the solver's states, with no pruning.
pub fn state_is_winnable(start: State, board: &Board) -> bool {
    let mut seen = HashSet::new();
    let mut waiting = vec![start];
    while let Some(state) = waiting.pop() {
        if state.up == Set::ALL {
            return true;
        }
        let mut next: Vec<State> =
            state.intents(board).map(|intent| state.after(intent, board)).collect();
        next.retain(|&next| seen.insert(next));
        waiting.extend(next.into_iter().rev());
    }
    false
}

//! Shortening a winning line by small edits, each kept only if the line still wins.

use super::board::Board;
use super::intent::{Goal, Intent};
use super::realise;
use super::set::Set;
use super::state::State;
use super::stock::Places;
use crate::{Move, Position};

/// The most moves that are carried to another place in the line together.
const LONGEST_BLOCK: usize = 3;
/// Turning the waste over costs points, so it counts as this many moves.
const REDEAL: u32 = 4;

pub struct Tidier {
    position: Position,
    board: Board,
    intents: Vec<Intent>,
    /// Before each intent, and after the last.
    walks: Vec<Walk>,
    /// The intent to edit next, and how many in a row have resisted.
    next: usize,
    unimproved: usize,
}

/// A line played so far.
#[derive(Clone, Copy)]
struct Walk {
    state: State,
    talon: Places,
    /// How many cards of the talon lie in the waste.
    turned: u32,
    moves: u32,
    /// The moves made before each intent, summed. Less of it means that cards are played at the
    /// first chance, as a person would.
    lateness: u32,
}

impl Tidier {
    pub fn new(position: &Position, winning_line: &[Move]) -> Option<Self> {
        let board = Board::new(&position.layout);
        let talon = &position.layout.talon;
        let start = Walk {
            state: State::new(&position.layout, &board),
            talon: (1 << talon.cards().len()) - 1,
            turned: talon.waste().len() as u32,
            moves: 0,
            lateness: 0,
        };
        let intents = intents(start.state, winning_line, &board);
        let walks = start.along(&intents, &board)?;
        Some(Self { position: position.clone(), board, intents, walks, next: 0, unimproved: 0 })
    }

    /// Tries the edits of one intent. False once no edit anywhere helps.
    pub fn work(&mut self) -> bool {
        if self.unimproved >= self.intents.len() {
            return false;
        }
        self.next = (self.next + 1) % self.intents.len();
        self.unimproved += 1;
        if let Some(better) = self.best_edit(self.next)
            && let Some(walks) = self.walks[0].along(&better, &self.board)
        {
            (self.intents, self.walks, self.unimproved) = (better, walks, 0);
        }
        true
    }

    /// The line as it stands.
    pub fn line(&self) -> Option<Vec<Move>> {
        realise::line(&self.position, &self.intents)
    }

    fn best_edit(&self, index: usize) -> Option<Vec<Intent>> {
        let mut least = self.walks[self.intents.len()].cost();
        let mut best = None;
        let mut line = Vec::new();
        // Each edit takes some intents out, then tries others in every gap.
        for (rest, inserted) in self.edits(index) {
            for gap in 0..=if inserted.is_empty() { 0 } else { rest.len() } {
                line.clear();
                line.extend(rest[..gap].iter().chain(&inserted).chain(&rest[gap..]));
                if let Some(cost) = self.cost(&line).filter(|&cost| cost < least) {
                    (least, best) = (cost, Some(line.clone()));
                }
            }
        }
        best
    }

    fn edits(&self, index: usize) -> Vec<(Vec<Intent>, Vec<Intent>)> {
        let Intent { card, goal } = self.intents[index];
        let without =
            |from: usize, to: usize| [&self.intents[..from], &self.intents[to..]].concat();
        let ends = (index + 1..=self.intents.len()).take(LONGEST_BLOCK);
        let mut edits: Vec<_> =
            ends.map(|end| (without(index, end), self.intents[index..end].to_vec())).collect();

        // Do without this move and the card's next one, or with the next alone.
        let mut rest = without(index, index + 1);
        if let Some(offset) = rest[index..].iter().position(|later| later.card == card) {
            let next = rest.remove(index + offset);
            edits.extend([(rest.clone(), Vec::new()), (rest, vec![next])]);
        }
        // Park a talon card on a column as it goes by, to save drawing round to it.
        if goal == Goal::Foundation && self.board.origin(card).place & self.walks[index].talon != 0
        {
            edits.push((self.intents.clone(), vec![Goal::Column.of(card)]));
        }
        edits
    }

    /// `None` unless the line wins.
    fn cost(&self, line: &[Intent]) -> Option<(u32, u32)> {
        let shared = line.iter().zip(&self.intents).take_while(|(new, old)| new == old).count();
        let step = |walk: Walk, &intent| walk.after(intent, &self.board);
        let end = line[shared..].iter().try_fold(self.walks[shared], step)?;
        (end.state.up == Set::ALL).then(|| end.cost())
    }
}

/// Leaves out the draws, and the moves from one twin to the other.
fn intents(mut state: State, line: &[Move], board: &Board) -> Vec<Intent> {
    let intent = |&mv: &Move| {
        let intent = match mv {
            Move::ToFoundation(card) => Goal::Foundation.of(Set::of(card)),
            Move::ToColumn(card, _) if !state.loose.meets(Set::of(card)) => {
                Goal::Column.of(Set::of(card))
            }
            Move::ToColumn(..) | Move::Draw => return None,
        };
        state = state.after(intent, board);
        Some(intent)
    };
    line.iter().filter_map(intent).collect()
}

impl Walk {
    fn cost(&self) -> (u32, u32) {
        (self.moves, self.lateness)
    }

    fn along(self, intents: &[Intent], board: &Board) -> Option<Vec<Self>> {
        let mut walks = vec![self];
        for (index, &intent) in intents.iter().enumerate() {
            walks.push(walks[index].after(intent, board)?);
        }
        Some(walks)
    }

    fn after(mut self, intent: Intent, board: &Board) -> Option<Self> {
        if !self.state.allows(intent, board) {
            return None;
        }
        let place = board.origin(intent.card).place & self.talon;
        if place != 0 {
            let above = (self.talon & (place - 1)).count_ones();
            self.moves += self.draws_until(above + 1);
            (self.talon, self.turned) = (self.talon & !place, above);
        }
        self.state = self.state.after(intent, board);
        self.lateness += self.moves;
        self.moves += 1;
        Some(self)
    }

    /// What it costs to have `turned` cards in the waste.
    fn draws_until(&self, turned: u32) -> u32 {
        let (draw, cards) = (self.state.stock.draw.cards() as u32, self.talon.count_ones());
        match turned.checked_sub(self.turned) {
            Some(more) if more % draw == 0 || turned == cards => more.div_ceil(draw),
            _ => (cards - self.turned).div_ceil(draw) + REDEAL + turned.div_ceil(draw),
        }
    }
}

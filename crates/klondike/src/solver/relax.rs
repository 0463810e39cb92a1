//! Proofs of loss from easier games.
//!
//! In an easier game only the front of the stock keeps its order, and the rest is a reserve. It
//! allows every real move, so where it is lost the real game is lost too. It has far fewer states,
//! because a reserve card is played only when it is needed.

use super::board::Board;
use super::search::{Frame, Search};
use super::state::State;
use super::verdict::Verdict;
use crate::Draw;

/// For each game, the easiest first: the places of the stock that keep their order, and how many
/// states the real search must have spent below a state before that game is tried there.
const GAMES: [(u32, u64); 5] = [(0, 60), (3, 360), (6, 2_000), (9, 12_000), (12, 72_000)];
const TURN: u64 = 32;

pub struct Relaxations {
    /// One for each of `GAMES`, or none where they would not help.
    searches: Vec<Search>,
    probe: Option<Probe>,
}

/// An easier game that is being searched from a frame of the real one.
#[derive(Clone, Copy)]
struct Probe {
    game: usize,
    depth: usize,
    entered: u64,
}

impl Relaxations {
    pub fn new(start: &State, max_bytes: usize) -> Self {
        let games = if start.stock.draw == Draw::Three { GAMES.len() } else { 0 };
        let searches = (0..games).map(|_| Search::new(max_bytes / GAMES.len())).collect();
        Self { searches, probe: None }
    }

    pub fn visited(&self) -> u64 {
        self.searches.iter().map(Search::visited).sum()
    }

    pub fn reorder(&mut self, seed: u64) {
        self.searches.iter_mut().for_each(|search| search.reorder(seed));
    }

    /// Cuts lost frames from the real search. It never works harder than that search has, so at
    /// worst it doubles the time.
    pub fn prune(&mut self, real: &mut Search, board: &Board) {
        while self.visited() < real.visited() {
            let is_on_path = |probe: &Probe| {
                real.path().get(probe.depth).is_some_and(|frame| frame.entered == probe.entered)
            };
            self.probe = self.probe.filter(is_on_path).or_else(|| self.begin_probe(real, board));
            let Some(Probe { game, depth, .. }) = self.probe else { return };
            match self.searches[game].run(board, TURN) {
                Verdict::Unknown => continue,
                Verdict::Unwinnable => real.retreat_to(depth),
                Verdict::Winnable => {
                    for frame in &mut real.path_mut()[..=depth] {
                        frame.easier_wins = frame.easier_wins.max(game + 1);
                    }
                }
            }
            self.probe = None;
        }
    }

    /// The deepest frame goes first: its proof is the smallest, and part of its parent's.
    fn begin_probe(&mut self, real: &Search, board: &Board) -> Option<Probe> {
        let games = &GAMES[..self.searches.len()];
        let is_due = |frame: &Frame| {
            let spent = real.visited() - frame.entered;
            games.get(frame.easier_wins).is_some_and(|&(_, patience)| spent > patience)
        };
        let depth = real.path().iter().rposition(is_due)?;
        let Frame { state, entered, easier_wins: game, .. } = real.path()[depth];
        self.searches[game].start(state.with_reserve_after(GAMES[game].0, board));
        Some(Probe { game, depth, entered })
    }
}

//! A sensible player with no plan, who sees only the face-up cards.
//!
//! It makes safe moves to the foundations, then turns up a card if it can. Otherwise it plays from
//! the waste, builds a foundation or clears a column, and one time in eight it draws instead. It
//! never splits a run or takes a card back.

use parlour_game::Rng;

use crate::{Column, Move, Position, Rank};

pub fn wins(start: &Position, rng: &mut Rng) -> bool {
    let mut position = start.clone();
    let mut idle_draws = 0;
    while !position.is_won() {
        let mv = choose(&position, rng);
        idle_draws = if mv == Move::Draw { idle_draws + 1 } else { 0 };
        let draws_in_a_pass =
            position.layout.talon.cards().len().div_ceil(position.draw().cards()) + 1;
        if idle_draws > 2 * draws_in_a_pass || position.apply(mv).is_err() {
            return false;
        }
    }
    true
}

pub fn choose(position: &Position, rng: &mut Rng) -> Move {
    if let Some(mv) = position.auto_play() {
        return mv;
    }
    let (mut turning_up, mut others) = (Vec::new(), Vec::new());
    let has_space = Column::ALL.into_iter().any(|column| position.column(column).is_empty());
    for column in Column::ALL {
        let run = position.face_up(column);
        let (Some(&lowest), Some(&top)) = (run.first(), run.last()) else { continue };
        let covers = !position.face_down(column).is_empty();
        let worth_moving = covers || (!has_space && lowest.rank() != Rank::KING);
        let moves = position.moves_that_fit(lowest).filter(|&mv| match mv {
            Move::ToFoundation(_) => lowest == top,
            _ => worth_moving,
        });
        if covers {
            turning_up.extend(moves)
        } else {
            others.extend(moves)
        }
        if lowest != top && position.is_next_on_foundation(top) {
            others.push(Move::ToFoundation(top));
        }
    }
    others
        .extend(position.waste().last().into_iter().flat_map(|&top| position.moves_that_fit(top)));
    if position.is_legal(Move::Draw) && rng.below(8) == 0 {
        others.clear();
    }
    rng.pick(&turning_up).or_else(|| rng.pick(&others)).copied().unwrap_or(Move::Draw)
}

//! What the coach says during a game.

use parlour_slide::coach::{Refusal, Shortfall};
use parlour_slide::method::{Lesson, Line, Pair, Step};
use parlour_slide::{Board, Length, Move, Size};

use super::spoken::{heading, place};
use crate::text;

/// It names no tile, since the numbers may be hidden.
pub fn hint(board: &Board, mv: Move, Length { moves, proven }: Length) -> String {
    let to_go = if proven { text::to_go_proven(moves) } else { text::to_go_unproven(moves) };
    text::hint(heading(board, mv), to_go)
}

pub fn shortfall(needed: Length, Shortfall { left, .. }: Shortfall) -> String {
    match needed.proven {
        true => text::too_few_proven(needed.moves, left),
        false => text::too_few_unproven(needed.moves, left),
    }
}

pub fn showing(Length { moves, proven }: Length) -> String {
    if proven { text::showing_proven(moves) } else { text::showing_unproven(moves) }
}

pub fn lesson(lesson: &Lesson) -> String {
    let key = |line| match line {
        Line::Row => "row",
        Line::Column => "column",
    };
    match lesson.step {
        Step::Place => text::lesson_place(lesson.tile),
        Step::Park(Pair { line, first, second }) => text::lesson_park(key(line), first, second),
        Step::Untangle(Pair { line, first, second }) => {
            text::lesson_untangle(first, second, key(line))
        }
        Step::LineUp(Pair { first, second, .. }) => text::lesson_line_up(first, second),
        Step::TurnIn(Pair { line, first, second }) => {
            text::lesson_turn_in(first, second, key(line))
        }
        Step::Finish => text::lesson_finish(),
    }
}

pub fn lesson_target(size: Size, lesson: &Lesson) -> String {
    let (row, column) = place(size, lesson.target);
    text::lesson_target(lesson.tile, row, column)
}

pub fn refusal(refusal: &Refusal) -> String {
    match refusal {
        Refusal::Illegal => text::coach_illegal(),
        Refusal::AlreadySolved => text::coach_solved(),
        Refusal::TooLongToReview { most } => text::coach_too_long(most),
    }
}

use parlour_game::Rng;
use parlour_game::coach::{Coach, Files, Progress};
use parlour_slide::coach::{Answer, Detour, Hint, Question, Review, SlideCoach};
use parlour_slide::method::lesson;
use parlour_slide::{Board, Cell, Move, Size, Tile};

use crate::support::{assert_solves, board, distances, shuffled};

const UNTIL_DONE: usize = 100_000;

fn ask(coach: &mut SlideCoach, question: Question, slices: usize) -> Answer {
    coach.answer(question, &Files::new(), slices).unwrap()
}

fn hint(coach: &mut SlideCoach, board: Board, slices: usize) -> Hint {
    match ask(coach, Question::Hint(board), slices) {
        Answer::Hint(hint) => hint,
        other => panic!("{other:?}"),
    }
}

fn review(start: Board, moves: &[Move], slices: usize) -> Review {
    let question = Question::Review { start, moves: moves.to_vec() };
    match ask(&mut SlideCoach::default(), question, slices) {
        Answer::Review(review) => review,
        other => panic!("{other:?}"),
    }
}

/// A game as a careful beginner plays it.
fn by_lessons(mut board: Board) -> Vec<Move> {
    let mut moves = Vec::new();
    while let Some(lesson) = lesson(&board) {
        board = board.play_all(&lesson.moves).unwrap();
        moves.extend(lesson.moves);
    }
    moves
}

#[test]
fn every_hint_leaves_fewer_moves_however_little_time_it_gets() {
    let (mut coach, mut rng) = (SlideCoach::default(), Rng::new(9));
    for side in 3..=7 {
        let (mut board, mut left) = (shuffled(side, 10), u32::MAX);
        while !board.is_solved() {
            let hint = hint(&mut coach, board, rng.below(3));
            assert!(hint.left.moves < left, "{board}");
            (board, left) = (board.play(hint.mv).unwrap(), hint.left.moves);
        }
        assert_eq!(left, 1);
    }
}

#[test]
fn a_slip_costs_no_more_than_taking_it_back() {
    let (mut coach, board) = (SlideCoach::default(), shuffled(8, 11));
    let before = hint(&mut coach, board, 30).left.moves;
    for mv in board.size().cells().filter_map(|cell| board.move_at(cell)) {
        let pushed = board.pushed(mv).unwrap().len() as u32;
        assert!(hint(&mut coach, board.play(mv).unwrap(), 0).left.moves <= before + pushed);
    }
}

#[test]
fn a_first_hint_comes_early_at_every_size() {
    for size in Size::ALL {
        let mut coach = SlideCoach::default();
        let board = shuffled(size.side(), 12);
        let mut search = coach.begin(Question::Hint(board), &Files::new()).unwrap();
        assert!((0..16).any(|_| coach.resume(&mut search) != Progress::Thinking), "{size}");
    }
}

#[test]
fn par_hint_and_solution_agree_and_are_proven_on_four_by_four() {
    let (mut coach, board) = (SlideCoach::default(), shuffled(4, 13));
    let Answer::Par(par) = ask(&mut coach, Question::Par(board), UNTIL_DONE) else { panic!() };
    let Answer::Solution(solution) = ask(&mut coach, Question::Solution(board), 1) else {
        panic!()
    };
    assert_solves(&board, &solution.moves);
    assert!(par.proven);
    assert_eq!(solution.par(), par);
    assert_eq!(hint(&mut coach, board, 1), Hint { mv: solution.moves[0], left: par });
}

#[test]
fn a_review_of_a_small_game_is_exact_and_accounts_for_every_wasted_move() {
    let truth = distances(Board::solved(Size::THREE, Cell(8)), u32::MAX);
    let start = board("8 6 7 2 5 4 3 0 1");
    let mut moves = vec![Move(Tile(6)), Move(Tile(7)), Move(Tile(1))];
    moves.extend(by_lessons(start.play_all(&moves).unwrap()));

    let Review { points, detours } = review(start, &moves, UNTIL_DONE);
    assert_eq!((points.len(), points[3].played), (moves.len() + 1, 5));
    let board_at = |at: usize| start.play_all(&moves[..at]).unwrap();
    for (at, point) in points.iter().enumerate() {
        assert_eq!((point.distance, point.exact), (truth[&board_at(at)], true));
    }
    let wasted: u32 = detours.iter().map(|detour| detour.wasted).sum();
    assert_eq!(wasted, points[moves.len()].played - 31);
    for Detour { from, better, proven, .. } in detours {
        assert!(proven);
        assert_eq!(
            truth[&board_at(from).play(better.unwrap()).unwrap()],
            points[from].distance - 1
        );
    }
}

#[test]
fn a_review_of_four_by_four_ends_exact() {
    let start = shuffled(4, 14);
    let Review { points, detours } = review(start, &by_lessons(start), UNTIL_DONE);
    assert!(points.iter().all(|point| point.exact));
    let wasted: u32 = detours.iter().map(|detour| detour.wasted).sum();
    assert_eq!(points[0].distance + wasted, points[points.len() - 1].played);
}

#[test]
fn a_hurried_review_of_a_big_game_claims_only_what_it_knows() {
    let start = shuffled(7, 15);
    let mut moves = by_lessons(start);
    moves.splice(0..0, [moves[0]; 4]);
    for slices in [0, 60] {
        let Review { points, detours } = review(start, &moves, slices);
        assert!(!points[0].exact && points[moves.len()].exact);
        assert!(points.windows(2).all(|pair| pair[0].distance.abs_diff(pair[1].distance) == 1));
        assert!(matches!(detours[0], Detour { from: 0, to: 4, wasted: 4, proven: true, .. }));
        assert!(detours.is_sorted_by(|a, b| a.to <= b.from));
    }
}

#[test]
fn a_game_with_no_moves_can_be_reviewed() {
    let Review { points, detours } = review(board("1 2 3 4 5 6 0 7 8"), &[], UNTIL_DONE);
    assert_eq!((points.len(), points[0].distance, detours.len()), (1, 2, 0));
}

#[test]
fn a_senseless_question_is_refused_in_plain_words() {
    let solved = Board::solved(Size::THREE, Cell(8));
    let review =
        |tile, count| Question::Review { start: solved, moves: vec![Move(Tile(tile)); count] };
    for (question, error) in [
        (Question::Hint(solved), "The puzzle is already solved"),
        (Question::Lesson(solved), "The puzzle is already solved"),
        (review(1, 1), "Only tiles in the gap’s row or column can slide"),
        (review(8, 100_001), "Only games of up to 100000 moves can be reviewed"),
    ] {
        assert_eq!(SlideCoach::default().begin(question, &Files::new()).err().unwrap(), error);
    }
}

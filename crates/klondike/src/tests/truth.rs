//! Whatever the coach states is true of the real game, and its answers agree with each other.
//!
//! A win is checked by playing it through the rules. A loss is checked by a solver of its own,
//! which `pruning` holds to an exhaustive search.

use parlour_game::Rng;
use proptest::prelude::*;

use super::pruning::assert_wins;
use super::*;
use crate::coach::*;
use crate::{Column, Pile, Rank};

/// Sensible play with the odd careless move, under any rules.
fn games() -> impl Strategy<Value = GameSoFar> {
    let draws = prop::sample::select(vec![Draw::One, Draw::Three]);
    let scorings = prop::sample::select(vec![Scoring::None, Scoring::Standard, Scoring::Vegas]);
    (any::<u32>(), draws, scorings, 0..130).prop_map(|(number, draw, scoring, length)| {
        let mut game = GameSoFar::unplayed(Deal::numbered(number, draw, scoring));
        let (mut position, mut rng) = (Position::new(&game.deal), Rng::new(number.into()));
        for _ in 0..length {
            let careless = rng.pick(&position.legal_moves()).copied();
            let sensible = simple_player::choose(&position, &mut rng);
            let mv = careless.filter(|_| rng.below(10) == 0).unwrap_or(sensible);
            if !position.is_won() && position.apply(mv).is_ok() {
                game.moves.push(mv);
            }
        }
        game
    })
}

fn can_be_won(position: &Position) -> bool {
    let mut solver = Solver::new(position, 64 << 20);
    solver.run(u64::MAX);
    solver.winning_line().inspect(|line| assert_wins(position, line)).is_some()
}

fn is_true(Hint { mv, reason }: Hint, before: &Position) -> bool {
    let after = before.play(mv).unwrap();
    let source = mv.card().map(|card| before.locate(card).0);
    let put_up = mv.card().filter(|&card| mv == Move::ToFoundation(card));
    let is_reason_true = match reason {
        Reason::Finish => {
            before.cards_face_down() == 0 && before.auto_finish().is_some_and(|line| line[0] == mv)
        }
        Reason::DrawsTo { card, draws } => {
            let drawn = super::after(before, &"draw ".repeat(draws));
            mv == Move::Draw && drawn.waste().last() == Some(&card) && can_be_won(&drawn)
        }
        Reason::Uncovers(card) => {
            !before.is_legal(Move::ToFoundation(card)) && after.is_legal(Move::ToFoundation(card))
        }
        Reason::HelpsUp(card) | Reason::HelpsAcross(card) => after.run_from(card).is_ok(),
        Reason::TurnsUpCard => after.cards_face_down() < before.cards_face_down(),
        Reason::StartsFoundation => put_up.is_some_and(|card| card.rank() == Rank::ACE),
        Reason::NotNeeded => put_up.is_some_and(|card| before.is_safe_to_put_up(card)),
        Reason::EmptiesColumn => empty_columns(&after) > empty_columns(before),
        Reason::BuildsFoundation => put_up.is_some(),
        Reason::MakesPlaceFor(card) => {
            mv.target().is_some_and(|pile| after.targets(card).contains(&pile))
        }
        Reason::PlaysFromWaste => source == Some(Pile::Waste),
    };
    is_reason_true && can_be_won(&after)
}

fn empty_columns(position: &Position) -> usize {
    Column::ALL.into_iter().filter(|&column| position.column(column).is_empty()).count()
}

/// Checks every answer about `game` that a coach gives within `slices` slices of work.
fn check_answers(game: &GameSoFar, slices: usize) {
    fn ask<Q: Question>(question: Q, coach: &mut Q::Coach, slices: usize) -> Q::Answer {
        question.answer(coach, &Files::new(), slices).unwrap()
    }
    let positions = game.replay().unwrap();
    let now = &positions[game.moves.len()];
    let winnable = positions.partition_point(can_be_won);
    let is_alive = winnable == positions.len();
    let coach = &mut KlondikeCoach::default();

    assert!(!(now.is_stuck() && is_alive));
    match ask(AskVerdict(game.clone()), coach, slices) {
        Verdict::Unknown => {}
        verdict => assert_eq!(verdict == Verdict::Winnable, is_alive),
    }
    match ask(AskHint(game.clone()), coach, slices) {
        Outlook::Winnable(hint) => assert!(is_true(hint, now), "{hint:?}"),
        Outlook::Unwinnable => assert!(!is_alive),
        Outlook::Unknown => {}
    }
    match ask(AskShowMe(game.clone()), coach, slices) {
        Outlook::Winnable(line) => assert_wins(now, &line),
        Outlook::Unwinnable => assert!(!is_alive),
        Outlook::Unknown => {}
    }
    match ask(AskLastWinnable(game.clone()), coach, slices) {
        LastWinnable::After(moves) => assert_eq!(moves + 1, winnable),
        LastWinnable::AfterAtLeast(moves) => assert!(moves < winnable),
        LastWinnable::Never => assert_eq!(winnable, 0),
        LastWinnable::Unknown => {}
    }
    assert!(ask(AskGrade(game.deal.clone()), coach, slices).is_none() || winnable > 0);

    let Review { marks, finding } = ask(AskReview(game.clone()), coach, slices);
    assert_eq!(marks.len(), game.moves.len());
    for (mark, after) in marks.iter().zip(1..) {
        match mark {
            Mark::Alive => assert!(after < winnable),
            Mark::Losing => assert_eq!(after, winnable),
            Mark::Lost => assert!(after > winnable),
            Mark::Unknown => assert_eq!(finding, Finding::Unknown),
        }
    }
    match finding {
        Finding::Won => assert!(now.is_won()),
        Finding::StillWinnable => assert!(is_alive && !now.is_won()),
        Finding::NeverWinnable => assert_eq!(winnable, 0),
        Finding::LostAt { index, instead, .. } => {
            assert_eq!((index + 1, marks[index]), (winnable, Mark::Losing));
            assert!(instead.is_none_or(|hint| is_true(hint, &positions[index])), "{instead:?}");
        }
        Finding::Unknown => assert!(slices < AMPLE && !marks.contains(&Mark::Losing)),
    }
}

/// Enough slices for any of these games.
const AMPLE: usize = 10_000;

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_answer_is_true_however_soon_time_runs_out(game in games()) {
        for slices in [0, 1, 3, AMPLE] {
            check_answers(&game, slices);
        }
    }

    #[test]
    fn every_hint_on_the_way_to_a_win_is_true(mut game in games()) {
        game.moves.truncate(12);
        let mut position = game.replay().unwrap().pop().unwrap();
        while let Outlook::Winnable(hint) = ask(AskHint(game.clone())) {
            prop_assert!(is_true(hint, &position), "{hint:?} after {:?}", game.moves);
            position.apply(hint.mv).unwrap();
            game.moves.push(hint.mv);
        }
        prop_assert!(position.is_won() || !can_be_won(&position));
    }
}

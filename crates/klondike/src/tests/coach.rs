use std::collections::HashSet;

use parlour_game::coach::{Coach, Files, Progress};

use super::pruning::assert_wins;
use super::*;
use crate::coach::{
    Answer, Blame, Finding, GameSoFar, Grade, KlondikeCoach, Mark, Question, Review, simple_player,
};
use crate::{Rank, Solver, Verdict};

/// Asks a coach that remembers nothing, as after a reload.
fn ask(question: Question) -> Answer {
    KlondikeCoach::default().answer(question, &Files::new(), 10_000).unwrap()
}

fn new_deal(seed: u32, grade: Option<Grade>) -> Deal {
    let (draw, scoring) = MODES[seed as usize % 4];
    let Answer::NewDeal { deal, rating } = ask(Question::NewDeal { seed, draw, scoring, grade })
    else {
        panic!("not a deal")
    };
    assert!(rating.is_some_and(|rating| grade.is_none_or(|grade| grade == rating.grade)));
    deal
}

fn solve(position: &Position) -> Verdict {
    Solver::new(position, 64 << 20).run(u64::MAX)
}

fn position(game: &GameSoFar) -> Position {
    game.moves.iter().fold(Position::new(&game.deal), |position, &mv| position.play(mv).unwrap())
}

/// A winnable deal after a while of simple play.
fn played(seed: u32) -> GameSoFar {
    let mut game = GameSoFar { deal: new_deal(seed, None), moves: Vec::new() };
    let (mut position, mut rng) = (Position::new(&game.deal), Rng::new(seed.into()));
    for _ in 0..90 {
        let mv = simple_player::choose(&position, &mut rng);
        game.moves.extend(position.apply(mv).ok().map(|()| mv));
    }
    game
}

#[test]
fn new_deals_are_winnable_and_of_the_grade_asked_for() {
    for seed in 0..12 {
        let grade = Grade::ALL[seed as usize % 3];
        let deal = new_deal(seed, Some(grade));
        assert_eq!(solve(&Position::new(&deal)), Verdict::Winnable);
        let answer = ask(Question::Grade(deal));
        assert!(
            matches!(answer, Answer::Grade { rating: Some(rating), .. } if rating.grade == grade)
        );
    }
}

#[test]
fn the_simple_player_cannot_see_hidden_cards() {
    for number in 0..50 {
        for (_, seen) in wander(&Position::new(&any_deal(number)), 30, &mut Rng::new(1)) {
            let mut other = seen.clone();
            for cascade in &mut other.layout.columns {
                cascade.cards[..cascade.face_down].reverse();
            }
            other.layout.talon.cards_mut()[seen.waste().len()..].reverse();
            let choice = |position| simple_player::choose(position, &mut Rng::new(number.into()));
            assert_eq!(choice(&seen), choice(&other));
        }
    }
}

#[test]
fn hints_from_a_new_coach_each_time_win_without_a_circle() {
    for seed in 0..16 {
        let mut game = GameSoFar { deal: new_deal(seed, None), moves: Vec::new() };
        let mut position = Position::new(&game.deal);
        let mut seen = HashSet::new();
        while !position.is_won() {
            assert!(seen.insert(position.layout.clone()), "seed {seed}: {:?}", game.moves);
            let hinted = || match ask(Question::Hint(game.clone())) {
                Answer::Hint { hint: Some(hint), .. } => hint.mv,
                answer => panic!("seed {seed}: {answer:?}"),
            };
            let mv = position.auto_play().filter(|_| seed >= 8).unwrap_or_else(hinted);
            position.apply(mv).unwrap();
            game.moves.push(mv);
        }
    }
}

#[test]
fn show_me_wins_without_coming_back_to_a_layout() {
    for seed in 0..12 {
        let deal = new_deal(seed, None);
        let mut position = Position::new(&deal);
        let Answer::ShowMe { moves, .. } =
            ask(Question::ShowMe(GameSoFar { deal, moves: Vec::new() }))
        else {
            panic!("not a line")
        };
        assert_wins(&position, &moves);
        assert!(moves.len() < 200, "seed {seed}: {} moves", moves.len());
        let mut seen = HashSet::new();
        for mv in moves {
            assert!(!position.only_shifts_a_king(mv) && seen.insert(position.layout.clone()));
            position.apply(mv).unwrap();
        }
    }
}

#[test]
fn the_review_finds_the_losing_move_and_one_that_saves_the_game() {
    let mut blames = Vec::new();
    for game in (0..32).map(played) {
        let Answer::Review(review) = ask(Question::Review(game.clone())) else {
            panic!("not a review")
        };
        let Finding::LostAt { index, instead, blame } = review.finding else {
            assert_eq!(solve(&position(&game)), Verdict::Winnable);
            assert!(review.marks.iter().all(|&mark| mark == Mark::Alive));
            continue;
        };
        let before = position(&GameSoFar { moves: game.moves[..index].to_vec(), ..game.clone() });
        assert_eq!(solve(&before.play(game.moves[index]).unwrap()), Verdict::Unwinnable);
        assert_eq!(solve(&before.play(instead.unwrap().mv).unwrap()), Verdict::Winnable);
        let lost_moves = game.moves.len() - index - 1;
        let marks = [vec![Mark::Alive; index], vec![Mark::Losing], vec![Mark::Lost; lost_moves]];
        assert_eq!(review.marks, marks.concat());
        let last_winnable = Answer::LastWinnable { moves: Some(index), proven: true };
        assert_eq!(ask(Question::LastWinnable(game)), last_winnable);
        blames.push(blame);
    }
    assert!(blames.contains(&Blame::Slip) && blames.contains(&Blame::BadLuck), "{blames:?}");
}

#[test]
fn drawing_past_an_ace_in_a_single_pass_is_never_bad_luck() {
    let mut passed_aces = 0;
    for seed in (2..120).step_by(4) {
        let mut game = GameSoFar { deal: new_deal(seed, None), moves: Vec::new() };
        while let Answer::Hint { hint: Some(hint), .. } = ask(Question::Hint(game.clone())) {
            let top = position(&game).waste().last().copied();
            if top.is_some_and(|top| top.rank() == Rank::ACE && hint.mv.card() == Some(top)) {
                break;
            }
            game.moves.push(hint.mv);
        }
        if position(&game).is_legal(Move::Draw) {
            game.moves.push(Move::Draw);
        }
        if let Answer::Review(Review { finding: Finding::LostAt { blame, .. }, .. }) =
            ask(Question::Review(game))
        {
            assert_eq!(blame, Blame::Slip, "seed {seed}");
            passed_aces += 1;
        }
    }
    assert!(passed_aces >= 5, "{passed_aces}");
}

#[test]
fn a_deal_that_could_never_be_won_says_so() {
    let is_lost = |deal: &Deal| solve(&Position::new(deal)) == Verdict::Unwinnable;
    let deal = (0..).step_by(4).map(any_deal).find(is_lost).unwrap();
    let game = GameSoFar { deal, moves: vec![Move::Draw] };
    let Answer::Review(review) = ask(Question::Review(game.clone())) else {
        panic!("not a review")
    };
    assert_eq!((review.finding, review.marks), (Finding::NeverWinnable, vec![Mark::Lost]));
    assert_eq!(
        ask(Question::Hint(game.clone())),
        Answer::Hint { verdict: Verdict::Unwinnable, hint: None }
    );
    assert_eq!(
        ask(Question::LastWinnable(game)),
        Answer::LastWinnable { moves: None, proven: true }
    );
}

#[test]
fn a_hard_verdict_takes_slices_and_is_then_remembered() {
    let is_hard = |deal: &Deal| {
        let mut solver = Solver::new(&Position::new(deal), 64 << 20);
        solver.run(12_000) == Verdict::Unknown && solver.run(50_000) != Verdict::Unknown
    };
    let deal = (1..).step_by(4).map(any_deal).find(is_hard).unwrap();
    let question = Question::Verdict(GameSoFar { deal, moves: Vec::new() });
    let (mut coach, files) = (KlondikeCoach::default(), Files::new());
    assert_eq!(coach.answer(question.clone(), &files, 1), Ok(Answer::Verdict(Verdict::Unknown)));
    let answer = coach.answer(question.clone(), &files, 100).unwrap();
    assert_ne!(answer, Answer::Verdict(Verdict::Unknown));
    let mut search = coach.begin(question, &files).unwrap();
    assert_eq!(coach.resume(&mut search), Progress::Done(answer));
}

#[test]
fn an_illegal_game_is_refused() {
    let game = GameSoFar { deal: any_deal(1), moves: vec![Move::Draw, mv("KS>f")] };
    let error =
        KlondikeCoach::default().answer(Question::Hint(game), &Files::new(), 1).unwrap_err();
    assert!(error.starts_with("move 2, KS>f, is not allowed"), "{error}");
}

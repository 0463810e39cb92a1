use std::collections::HashSet;

use parlour_game::coach::Progress;

use super::pruning::assert_wins;
use super::*;
use crate::Rank;
use crate::coach::*;

fn new_deal(seed: u32, grade: Option<Grade>) -> Deal {
    let (draw, scoring) = MODES[seed as usize % 4];
    ask(AskDeal { seed, draw, scoring, grade }).unwrap()
}

fn position(game: &GameSoFar) -> Position {
    game.moves.iter().fold(Position::new(&game.deal), |position, &mv| position.play(mv).unwrap())
}

/// A winnable deal after a while of simple play.
fn played(seed: u32) -> GameSoFar {
    let mut game = GameSoFar::unplayed(new_deal(seed, None));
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
        assert_eq!(ask(AskGrade(deal)), Some(grade));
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
        let mut game = GameSoFar::unplayed(new_deal(seed, None));
        let mut position = Position::new(&game.deal);
        let mut seen = HashSet::new();
        while !position.is_won() {
            assert!(seen.insert(position.layout.clone()), "seed {seed}: {:?}", game.moves);
            let hinted = || match ask(AskHint(game.clone())) {
                Outlook::Winnable(hint) => hint.mv,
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
        let Outlook::Winnable(moves) = ask(AskShowMe(GameSoFar::unplayed(deal))) else {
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
fn the_review_tells_mistakes_from_bad_luck() {
    let blame = |game| match ask(AskReview(game)).finding {
        Finding::LostAt { blame, .. } => Some(blame),
        _ => None,
    };
    let blames: Vec<Blame> = (0..32).map(played).filter_map(blame).collect();
    assert!(blames.contains(&Blame::Mistake) && blames.contains(&Blame::BadLuck), "{blames:?}");
}

#[test]
fn drawing_past_an_ace_in_a_single_pass_is_never_bad_luck() {
    let mut passed_aces = 0;
    for seed in (2..120).step_by(4) {
        let mut game = GameSoFar::unplayed(new_deal(seed, None));
        while let Outlook::Winnable(hint) = ask(AskHint(game.clone())) {
            let top = position(&game).waste().last().copied();
            if top.is_some_and(|top| top.rank() == Rank::ACE && hint.mv.card() == Some(top)) {
                break;
            }
            game.moves.push(hint.mv);
        }
        if position(&game).is_legal(Move::Draw) {
            game.moves.push(Move::Draw);
        }
        if let Finding::LostAt { blame, .. } = ask(AskReview(game)).finding {
            assert_eq!(blame, Blame::Mistake, "seed {seed}");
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
    let review = ask(AskReview(game.clone()));
    assert_eq!((review.finding, review.marks), (Finding::NeverWinnable, vec![Mark::Lost]));
    assert_eq!(ask(AskHint(game.clone())), Outlook::Unwinnable);
    assert_eq!(ask(AskGrade(game.deal.clone())), None);
    assert_eq!(ask(AskLastWinnable(game)), LastWinnable::Never);
}

#[test]
fn a_hard_verdict_takes_slices_and_is_then_remembered() {
    let is_hard = |deal: &Deal| {
        let mut solver = Solver::new(&Position::new(deal), 64 << 20);
        solver.run(12_000) == Verdict::Unknown && solver.run(50_000) != Verdict::Unknown
    };
    let deal = (1..).step_by(4).map(any_deal).find(is_hard).unwrap();
    let question = AskVerdict(GameSoFar::unplayed(deal));
    let (mut coach, files) = (KlondikeCoach::default(), Files::new());
    assert_eq!(question.clone().answer(&mut coach, &files, 1), Ok(Verdict::Unknown));
    let verdict = question.clone().answer(&mut coach, &files, 100).unwrap();
    assert_ne!(verdict, Verdict::Unknown);
    let mut search = question.begin(&mut coach, &files).unwrap();
    assert_eq!(AskVerdict::resume(&mut coach, &mut search), Progress::Done(verdict));
}

#[test]
fn an_illegal_game_is_refused() {
    let game = GameSoFar { deal: any_deal(1), moves: vec![Move::Draw, mv("KS>f")] };
    let answer = AskHint(game).answer(&mut KlondikeCoach::default(), &Files::new(), 1);
    assert_eq!(answer, Err(BadGame::IllegalMove(2)));
}

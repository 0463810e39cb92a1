use parlour_game::daily::FIRST_DAY;
use parlour_game::{Action, Id, Moment, Origin, Play, RecordError, Start};
use parlour_protocol::games::{Games, Registry};

use crate::nim::{FiveGames, Nim};

fn won_daily(matches: u32, moves: [u32; 2]) -> String {
    let origin = Origin::Daily(FIRST_DAY);
    let mut play = Play::<Nim>::new(Id([5; 16]), Start::new(0, 0), origin, matches).unwrap();
    for taken in moves {
        play.act(Action::Move(taken), Moment::default()).unwrap();
    }
    play.record().to_json()
}

#[test]
fn one_line_lets_the_server_replay_a_fifth_game() {
    assert_eq!(FiveGames::kinds(), [Games::kinds(), vec!["nim"]].concat());
    let replayed = FiveGames::replay(&won_daily(7, [3, 3])).unwrap();
    assert!(replayed.summary.is_won() && replayed.is_from_bank);
    assert!(!FiveGames::replay(&won_daily(3, [1, 1])).unwrap().is_from_bank);
}

#[test]
fn a_release_without_the_game_leaves_its_records_alone() {
    assert_eq!(Games::replay(&won_daily(7, [3, 3])), Err(RecordError::Newer));
}

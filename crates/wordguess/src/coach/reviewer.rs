//! Reads a review out of what the searches have found so far.

use parlour_words::Word;

use super::figure::Figure;
use super::judgement::{Chase, Judgement, Odds};
use super::memory::{Memory, Outlook};
use super::review::{BoardTurn, Review, Turn};
use super::study::Study;

pub fn review(study: &Study, memory: &Memory) -> Review {
    let turns =
        study.guesses.iter().zip(&study.scenes).enumerate().map(|(index, (guess, scene))| {
            let judgement = if guess.revised {
                Judgement::Revised
            } else if study.is_adversary {
                chase(study, memory, index)
            } else if scene.is_lost() {
                Judgement::Moot
            } else {
                Judgement::Odds(odds(study, memory, index))
            };
            let boards = scene.numbers.iter().map(|&board| board_turn(study, memory, index, board));
            Turn { guess: guess.word.clone(), boards: boards.collect(), judgement }
        });
    Review { basis: study.basis, turns: turns.collect() }
}

fn odds(study: &Study, memory: &Memory, index: usize) -> Odds {
    let (played, best) = played_and_best(study, memory, index);
    let expected = played.expected();
    let left = match &study.scenes[index + 1].situations[..] {
        [] => Figure { value: 0.0, exact: true },
        scene => memory.best(scene).expected(),
    };
    Odds {
        better: (best.guess != played.guess).then(|| memory.word(&best.guess)),
        expected,
        win_chance: played.win_chance(),
        best_win_chance: best.win_chance(),
        cost: Figure {
            value: (expected.value - best.expected().value).max(0.0),
            exact: played.exact && best.exact,
        },
        luck: Figure {
            value: expected.value - 1.0 - left.value,
            exact: played.exact && left.exact,
        },
    }
}

/// The player's guess can be the better of the two: the search may be unfinished, or the guess
/// outside the coach's list.
fn played_and_best(study: &Study, memory: &Memory, index: usize) -> (Outlook, Outlook) {
    let (scene, guess) = (&study.scenes[index].situations, study.guesses[index].spelling);
    let (played, best) = (memory.after(scene, &guess), memory.best(scene));
    // A word that is known must be played some time, whatever sample games make of it.
    let was_known = scene.iter().any(|board| board.answers == [guess]);
    if played.guess == best.guess && played.cost != best.cost {
        let closer = if played.cost < best.cost { played } else { best };
        (closer, Outlook { exact: best.exact && closer.exact, ..closer })
    } else if was_known || played.rank(scene.len()) <= best.rank(scene.len()) {
        let exact = best.exact && (played.exact || played.cost == best.cost);
        (played, Outlook { exact, ..played })
    } else {
        (played, best)
    }
}

fn chase(study: &Study, memory: &Memory, index: usize) -> Judgement {
    let situation = &study.scenes[index].situations[0];
    let best = study.route(situation, &memory.routes);
    let guesses = 1 + quickest_win(study, memory, index + 1);
    if best.floor.min(guesses) > situation.tries {
        return Judgement::Moot;
    }
    let next = study.scenes[index + 1].situations.first();
    let floor = 1 + next.map_or(0, |next| study.route(next, &memory.routes).floor);
    let is_bettered = best.length < guesses && best.guess != study.guesses[index].spelling;
    Judgement::Chase(Chase {
        better: is_bettered.then(|| memory.word(&best.guess)),
        guesses,
        best_guesses: if is_bettered { best.length } else { guesses },
        tries: situation.tries,
        proven: guesses <= if is_bettered { floor } else { best.floor },
    })
}

/// The fewest guesses known to win from a scene: the coach's own, or the player's and then those.
fn quickest_win(study: &Study, memory: &Memory, index: usize) -> usize {
    let by_way_of = study.scenes[index..].iter().enumerate().map(|(played, scene)| {
        played + scene.situations.first().map_or(0, |board| memory.routes.best(board).length)
    });
    by_way_of.min().unwrap_or(0)
}

fn board_turn(study: &Study, memory: &Memory, index: usize, board: usize) -> BoardTurn {
    let (guess, left) = (&study.guesses[index], study.scenes[index + 1].answers_of(board));
    let mut remaining: Vec<Word> = left.iter().map(|answer| memory.word(answer)).collect();
    remaining.sort();
    remaining.truncate(BoardTurn::MOST_LISTED);
    let ignored = match guess.revised {
        true => Vec::new(),
        false => study.boards[board].after(index).ignored_by(&study.list.keys(&guess.word)),
    };
    let before = study.scenes[index].answers_of(board).len();
    BoardTurn { board, before, after: left.len(), remaining, ignored }
}

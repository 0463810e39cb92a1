use parlour_words::Word;

use super::answer::{BoardTurn, Figure, Review, Turn};
use super::memory::{Memory, Outlook};
use super::study::Study;

pub fn review(study: &Study, memory: &Memory) -> Review {
    let turns = (0..study.guesses.len()).map(|index| turn(study, memory, index));
    Review { assumed: study.assumed.clone(), turns: turns.collect() }
}

fn turn(study: &Study, memory: &Memory, index: usize) -> Turn {
    let word = &study.guesses[index].0;
    let (played, best) = played_and_best(study, memory, index);
    let (expected, best_expected) = (played.expected(), best.expected());
    let left = guesses_left(study, memory, index + 1);
    let boards = study.scenes[index].numbers.iter();
    Turn {
        guess: word.clone(),
        boards: boards.map(|&board| board_turn(study, memory, index, board)).collect(),
        best: if best.guess == played.guess { word.clone() } else { memory.word(&best.guess) },
        expected,
        best_expected,
        win_chance: played.win_chance(),
        best_win_chance: best.win_chance(),
        cost: Figure {
            value: (expected.value - best_expected.value).max(0.0),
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
    let scene = &study.scenes[index].situations;
    let (played, best) = (memory.after(scene, &study.guesses[index].1), memory.best(scene));
    if played.guess == best.guess && played.cost != best.cost {
        let closer = if played.cost < best.cost { played } else { best };
        (closer, Outlook { exact: best.exact && closer.exact, ..closer })
    } else if played.rank(scene.len()) <= best.rank(scene.len()) {
        (
            played,
            Outlook { exact: best.exact && (played.exact || played.cost == best.cost), ..played },
        )
    } else {
        (played, best)
    }
}

/// What the best play needs from the scene before this guess, or after the last.
fn guesses_left(study: &Study, memory: &Memory, index: usize) -> Figure {
    match &study.scenes[index].situations[..] {
        [] => Figure { value: 0.0, exact: true },
        scene => memory.best(scene).expected(),
    }
}

fn board_turn(study: &Study, memory: &Memory, index: usize, board: usize) -> BoardTurn {
    let left = study.scenes[index + 1].answers_of(board);
    let mut remaining: Vec<Word> = left.iter().map(|answer| memory.word(answer)).collect();
    remaining.sort();
    remaining.truncate(BoardTurn::MOST_LISTED);
    BoardTurn {
        board,
        before: study.scenes[index].answers_of(board).len(),
        after: left.len(),
        remaining,
        ignored: study.boards[board]
            .after(index)
            .ignored_by(&study.list.keys(&study.guesses[index].0)),
    }
}

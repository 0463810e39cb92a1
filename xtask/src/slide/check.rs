use std::collections::{HashSet, VecDeque};
use std::time::{Duration, Instant};

use anyhow::ensure;
use parlour_slide::solver::Tables;
use parlour_slide::{Board, Direction, Length, Size, Tile};

pub fn run() -> anyhow::Result<()> {
    let tables = Tables::default();
    for home in Size::THREE.cells() {
        let (started, solved) = (Instant::now(), Board::solved(Size::THREE, home));
        let mut seen = HashSet::from([solved]);
        let mut queue = VecDeque::from([(solved, 0)]);
        while let Some((board, moves)) = queue.pop_front() {
            let par = super::solve(board, &tables, Duration::MAX)?.length();
            ensure!(
                par == Length { moves, proven: true },
                "{board} takes {moves} moves, not {par:?}"
            );
            for mv in Direction::ALL.into_iter().filter_map(|way| board.move_towards(way)) {
                let next = board.play(mv)?;
                if seen.insert(next) {
                    queue.push_back((next, moves + 1));
                }
            }
        }
        let (removed, count) = (Tile::of_home(home), seen.len());
        println!("without tile {removed}: all {count} positions agree ({:.1?})", started.elapsed());
    }
    Ok(())
}

use std::time::{Duration, Instant};

use parlour_game::Rng;
use parlour_game::coach::{Files, Progress, Question};
use parlour_slide::coach::{AskWay, Attempt, SlideCoach};
use parlour_slide::{Board, Bundled, Deal, GapHome, Shuffle, Size};

use crate::timings::Timings;

struct Timing {
    first: Duration,
    done: Duration,
    slowest_slice: Duration,
}

pub fn run() -> anyhow::Result<()> {
    println!("A new coach for each shuffle, so every time includes building tables.");
    println!("size  shuffles  first hint (worst)  final hint (90%, worst)  slice (worst)");
    let mut rng = Rng::new(1);
    for size in Size::SQUARES {
        let count = if size <= Size::FOUR { 50 } else { 5 };
        let boards = (0..count).map(|_| Shuffle::Full.board(size, GapHome::Random, &mut rng));
        let timings = boards.map(time_hint).collect::<anyhow::Result<Vec<_>>>()?;
        let percentile = |percent: usize, of: fn(&Timing) -> Duration| {
            timings.iter().map(of).collect::<Timings>().percentile(percent)
        };
        println!(
            "{size}  {count:9}  {:18.1?}  {:14.1?}  {:7.1?}  {:13.1?}",
            percentile(100, |timing| timing.first),
            percentile(90, |timing| timing.done),
            percentile(100, |timing| timing.done),
            percentile(100, |timing| timing.slowest_slice),
        );
    }
    Ok(())
}

fn time_hint(board: Board) -> anyhow::Result<Timing> {
    let (started, mut coach) = (Instant::now(), SlideCoach::default());
    let deal = Deal::new(board, Bundled::Bee.into(), Shuffle::Full);
    let question = AskWay(Attempt { deal, moves: Vec::new() });
    let mut search = question.begin(&mut coach, &Files::new())?;
    let (mut first, mut slowest_slice) = (None, Duration::ZERO);
    loop {
        let slice = Instant::now();
        let progress = AskWay::resume(&mut coach, &mut search);
        slowest_slice = slowest_slice.max(slice.elapsed());
        let now = started.elapsed();
        match progress {
            Progress::Thinking => {}
            Progress::SoFar(_) => first = first.or(Some(now)),
            Progress::Done(_) => {
                return Ok(Timing { first: first.unwrap_or(now), done: now, slowest_slice });
            }
        }
    }
}

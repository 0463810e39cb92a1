//! Simultaneous perturbation: nudge every weight at random, solve a new shuffle with the nudge
//! and with its opposite, and step towards the shorter solution.

use parlour_game::Rng;
use parlour_slide::solver::Weights;
use parlour_slide::{GapHome, Shuffle, Size};

const NUDGE: f32 = 0.25;
/// A difference of more than this share of the Manhattan distance is a stall, and counts no more.
const CLIP: f32 = 0.1;
const REPORTS: usize = 8;

#[derive(clap::Args)]
pub struct Args {
    /// Cells along a side.
    side: u8,
    /// The width of the beam.
    #[arg(long, default_value_t = 1000)]
    width: usize,
    /// Shuffles to learn from.
    #[arg(long, default_value_t = 2000)]
    boards: usize,
    /// How far one shuffle may move a weight, at first.
    #[arg(long, default_value_t = 0.04)]
    rate: f32,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let size = super::square(args.side)?;
    let (mut weights, mut rng) = (Weights::for_size(size), Rng::new(args.boards as u64));
    for report in 0..REPORTS {
        let rate = args.rate * (1.0 - report as f32 / REPORTS as f32);
        let boards = args.boards.div_ceil(REPORTS);
        let ratios = (0..boards).map(|_| learn(&mut weights, size, args.width, rate, &mut rng));
        let mean = ratios.sum::<f32>() / boards as f32;
        println!("{mean:.3} × Manhattan, now {weights:.2?}");
    }
    Ok(())
}

/// Learns from one shuffle, and returns its solutions' length over its Manhattan distance.
fn learn(weights: &mut Weights, size: Size, width: usize, rate: f32, rng: &mut Rng) -> f32 {
    let board = Shuffle::Full.board(size, GapHome::Random, rng);
    let signs = weights.0.map(|_| if rng.below(2) == 0 { 1.0 } else { -1.0 });
    let moved = |by: f32| Weights(std::array::from_fn(|at| weights.0[at] + by * signs[at]));
    let [with, against] =
        [NUDGE, -NUDGE].map(|by| moved(by).trial(board, width) as f32 / board.manhattan() as f32);
    *weights = moved(rate * (against - with).clamp(-CLIP, CLIP) / CLIP);
    (with + against) / 2.0
}

//! How many deals can be won.

use parlour_klondike::{Deal, Draw, Scoring, Verdict};
use rayon::prelude::*;

use super::measure::{self, Solved};

#[derive(clap::Args)]
pub struct Args {
    /// 1 or 3.
    #[arg(long, default_value_t = 3)]
    draw: u8,
    #[arg(long)]
    vegas: bool,
    /// The number of the first deal.
    #[arg(long, default_value_t = 100_001)]
    first: u32,
    #[arg(long, default_value_t = 20_000, value_parser = clap::value_parser!(u32).range(1..))]
    deals: u32,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let draw = Draw::try_from(args.draw).map_err(anyhow::Error::msg)?;
    let scoring = if args.vegas { Scoring::Vegas } else { Scoring::None };
    let numbers = args.first..args.first.saturating_add(args.deals);
    let solve = |number| {
        measure::solve(&Deal::numbered(number, draw, scoring), rayon::current_num_threads())
    };
    let results: Vec<Solved> =
        numbers.clone().into_par_iter().map(solve).collect::<Result<_, _>>()?;
    measure::report(&format!("Draw {}", draw.cards()), &results);

    let wins = results.iter().filter(|solved| solved.verdict == Verdict::Winnable).count();
    let share = wins as f64 / results.len() as f64;
    let margin = 1.96 * (share * (1.0 - share) / results.len() as f64).sqrt();
    println!("  proven winnable: {:.2}% ± {:.2}% (95% interval)", 100.0 * share, 100.0 * margin);
    if let Some((number, _)) = numbers.zip(&results).max_by_key(|(_, solved)| solved.states) {
        println!("  the hardest is deal {number}");
    }
    Ok(())
}

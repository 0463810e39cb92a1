//! The reference deals, whose verdicts are known.

use std::path::Path;

use anyhow::{Context, ensure};
use parlour_klondike::{Deal, Draw, Scoring};

use super::measure::{self, Solved};

pub fn run(reference: &Path) -> anyhow::Result<()> {
    let path = reference.join("klondike-deals.tsv");
    let text = std::fs::read_to_string(&path)
        .with_context(|| format!("cannot read {}", path.display()))?;
    for (draw, column) in [(Draw::One, 1), (Draw::Three, 2)] {
        let check = |(line, number): (&str, usize)| {
            solve(line, draw, column)
                .with_context(|| format!("line {number}, draw {}", draw.cards()))
        };
        let results: Vec<Solved> =
            text.lines().zip(1..).skip(1).map(check).collect::<Result<_, _>>()?;
        measure::report(&format!("Draw {}", draw.cards()), &results);
    }
    println!("Every verdict agrees with the file, and every winning line replays.");
    Ok(())
}

fn solve(line: &str, draw: Draw, column: usize) -> anyhow::Result<Solved> {
    let cells: Vec<&str> = line.split('\t').collect();
    let expected = *cells.get(column).context("the verdict is missing")?;
    let solved = measure::solve(&Deal::new(cells[0].parse()?, draw, Scoring::None), 1)?;
    let found = serde_json::to_value(solved.verdict)?;
    ensure!(found == expected, "the verdict is {found}, but the file says {expected}");
    Ok(solved)
}

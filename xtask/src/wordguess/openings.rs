//! The coach's opening book.

use std::fs;

use parlour_wordguess::coach::openings::Opening;
use parlour_words::built_in;
use rayon::prelude::*;

use super::built_in_files;

const PATH: &str = "crates/wordguess/data/openings.txt";

pub fn run() -> anyhow::Result<()> {
    let lists: Vec<(usize, bool)> =
        built_in::LENGTHS.flat_map(|length| [(length, false), (length, true)]).collect();
    let line = |&(length, hard): &(usize, bool)| {
        let opening = Opening::find(length, hard, &built_in_files())?;
        println!("{opening}");
        Ok(format!("{opening}\n"))
    };
    let book: String = lists.par_iter().map(line).collect::<anyhow::Result<_>>()?;
    Ok(fs::write(PATH, book)?)
}

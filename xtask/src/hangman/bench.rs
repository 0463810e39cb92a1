use std::fs;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, ensure};
use parlour_game::{Game, Outcome};
use parlour_hangman::solver::{Limits, Line, solve};
use parlour_hangman::{Deal, Hangman, Move};
use parlour_words::Word;
use parlour_words::built_in::{LENGTHS, answers};

#[derive(clap::Args)]
pub struct Args {
    /// A folder of reference data. Each list in it with "answers" in its name is solved too.
    reference: Option<PathBuf>,
    #[arg(long, default_value = "1")]
    threads: NonZeroUsize,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    println!("{:<28} {:>6} {:>6} {:>7} {:>8}", "list", "words", "wins", "proven", "seconds");
    for (name, bytes) in lists(args.reference)? {
        let words: Vec<Word> =
            str::from_utf8(&bytes)?.lines().map(Word::new).collect::<Result<_, _>>()?;
        let started = Instant::now();
        let strategy = solve(&words, &Limits { threads: args.threads.get(), ..Limits::default() });
        let seconds = started.elapsed().as_secs_f64();
        strategy.lines.iter().try_for_each(replay)?;
        let (count, wins, proven) = (words.len(), strategy.wins, strategy.proven);
        println!("{name:<28} {count:>6} {wins:>6} {proven:>7} {seconds:>8.2}");
    }
    Ok(())
}

fn lists(reference: Option<PathBuf>) -> anyhow::Result<Vec<(String, Vec<u8>)>> {
    let mut lists = Vec::new();
    if let Some(folder) = reference {
        for file in
            fs::read_dir(&folder).with_context(|| format!("cannot read {}", folder.display()))?
        {
            let file = file?;
            let name = file.file_name().to_string_lossy().into_owned();
            if name.contains("answers") {
                lists.push((name, fs::read(file.path())?));
            }
        }
        ensure!(!lists.is_empty(), "{} has no list of answers", folder.display());
    }
    let built_in = |length| Some((format!("built in, {length} letters"), answers(length)?.into()));
    lists.extend(LENGTHS.filter_map(built_in));
    Ok(lists)
}

fn replay(line: &Line) -> anyhow::Result<()> {
    let mut position = Hangman::start(&Deal::chosen(line.word.clone().into()))?;
    for &letter in &line.letters {
        position = Hangman::play(&position, &Move::Guess(letter))?;
    }
    let claimed = if line.won { Outcome::Won } else { Outcome::Lost };
    ensure!(Hangman::outcome(&position) == Some(claimed), "the line for {} is wrong", line.word);
    Ok(())
}

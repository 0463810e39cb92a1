//! Reading the files that commands are given.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, ensure};
use parlour_words::{Word, read_list};

const MAX_MEGABYTES: u64 = 64;
/// Skipped lines beyond these are only counted.
const SKIPS_SHOWN: usize = 10;

/// The bytes of a file, or of standard input for `-`.
pub fn read_bytes(path: &Path) -> anyhow::Result<Vec<u8>> {
    let limit = MAX_MEGABYTES << 20;
    let read = || -> io::Result<Vec<u8>> {
        let source: Box<dyn Read> = if path == Path::new("-") {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path)?)
        };
        let mut bytes = Vec::new();
        source.take(limit + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    let bytes = read().with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(bytes.len() as u64 <= limit, "{} is larger than {MAX_MEGABYTES} MB", path.display());
    Ok(bytes)
}

/// The words of a list, for a solver. What was skipped is said on standard error.
pub fn read_words(path: &Path) -> anyhow::Result<Vec<Word>> {
    let name = path.display();
    let list = read_list(&read_bytes(path)?).with_context(|| format!("cannot read {name}"))?;
    for skipped in list.skipped.iter().take(SKIPS_SHOWN) {
        eprintln!("parlour: {name}: skipped line {}: {}", skipped.line, skipped.reason);
    }
    if list.skipped.len() > SKIPS_SHOWN {
        eprintln!("parlour: {name}: skipped {} more lines", list.skipped.len() - SKIPS_SHOWN);
    }
    ensure!(!list.entries.is_empty(), "{name} is empty: the list has no words");
    Ok(list.entries.into_iter().map(|entry| entry.word).collect())
}

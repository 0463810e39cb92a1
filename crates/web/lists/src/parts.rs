//! The readers and writers of files. They are large, so each is downloaded when it is first used.

use parlour_wordfile::{Encoding, FileError, Options, Reading, WriteError};
use parlour_words::Entry;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

type Loaded<T> = Result<T, SplitLoaderError>;

/// The encoding comes by name, since looking it up needs the reader's tables.
#[wasm_split(word_reader, fallible)]
pub fn read_text(
    bytes: &[u8],
    options: &Options,
    encoding: &str,
) -> Loaded<Result<Reading, FileError>> {
    let options = Options { encoding: Encoding::for_label(encoding.as_bytes()), ..options.clone() };
    Ok(parlour_wordfile::read_text(bytes, &options))
}

#[wasm_split(workbooks, fallible)]
pub fn read_workbook(bytes: &[u8], options: &Options) -> Loaded<Result<Reading, FileError>> {
    Ok(parlour_wordfile::read_workbook(bytes, options))
}

#[wasm_split(workbooks, fallible)]
pub fn write_workbook(entries: &[Entry]) -> Loaded<Result<Vec<u8>, WriteError>> {
    Ok(parlour_wordfile::to_xlsx(entries))
}

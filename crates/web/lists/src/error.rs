use std::fmt;

use parlour_client::Failure;
use parlour_client::ports::StoreError;
use parlour_protocol::limits::{LIST_WORDS, TITLE_CHARS};
use parlour_protocol::sync::ListFull;
use parlour_web_shell::browser::ReadError;
use parlour_web_shell::wording::{failure, read_error, store_error};
use parlour_web_words::{entry_error, word_error};
use parlour_wordfile::{FileError, FileKind, MAX_BYTES, MAX_CELLS};
use parlour_words::{EntryError, Word, WordError};

use crate::text;

/// Why something was not done to a list. It displays in the player's words.
#[derive(Clone, Debug, PartialEq)]
pub enum Error {
    NoName,
    LongName,
    Word(WordError),
    Entry(EntryError),
    Duplicate(Word),
    Full,
    NotSaved(StoreError),
    FileUnreadable(ReadError),
    File(FileError),
    ReaderNotLoaded,
    WorkbooksNotLoaded,
    WorkbookNotMade,
    /// The file can be read in two ways, and the player has not said which is right.
    Undecided,
    NoWords,
    Server(Failure),
    NotSynced,
}

impl From<ListFull> for Error {
    fn from(_: ListFull) -> Self {
        Self::Full
    }
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        Self::Server(failure)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::NoName => text::no_name(),
            Self::LongName => text::long_name(TITLE_CHARS),
            Self::Word(error) => word_error(error),
            Self::Entry(error) => entry_error(error),
            Self::Duplicate(word) => text::duplicate(word),
            Self::Full => text::list_full(LIST_WORDS),
            Self::NotSaved(error) => text::not_saved(store_error(error)),
            Self::FileUnreadable(error) => read_error(*error),
            Self::File(error) => file_error(error),
            Self::ReaderNotLoaded => text::reader_not_loaded(),
            Self::WorkbooksNotLoaded => text::workbooks_not_loaded(),
            Self::WorkbookNotMade => text::workbook_not_made(),
            Self::Undecided => text::undecided(),
            Self::NoWords => text::no_words(),
            Self::Server(error) => failure(error),
            Self::NotSynced => text::not_synced(),
        })
    }
}

fn file_error(error: &FileError) -> String {
    match error {
        FileError::TooLarge => text::file_too_large(MAX_BYTES >> 20),
        FileError::TooManyWords => text::list_full(LIST_WORDS),
        FileError::TooManyCells => text::file_too_many_cells(MAX_CELLS),
        FileError::DamagedWorkbook => text::file_damaged_workbook(),
        FileError::DamagedXml { line } => text::file_damaged_at(line),
        FileError::NoSuchSheet(name) => text::file_no_such_sheet(name),
        FileError::NotAList(kind) => text::file_not_a_list(match kind {
            FileKind::Archive => text::file_is_archive(),
            FileKind::OldOffice => text::file_is_old_office(),
            FileKind::Pdf => text::file_is_pdf(),
            FileKind::RichText => text::file_is_rich_text(),
            FileKind::Picture => text::file_is_picture(),
            FileKind::Code => text::file_is_code(),
            FileKind::Binary => text::file_is_binary(),
        }),
    }
}

use std::fmt;

use parlour_words::MAX_LIST_WORDS;

pub const MAX_BYTES: usize = 32 << 20;
pub const MAX_CELLS: usize = 5_000_000;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error("the file is larger than {} MB", MAX_BYTES >> 20)]
    TooLarge,
    /// Skipped lines count too.
    #[error("the list has more than {MAX_LIST_WORDS} words")]
    TooManyWords,
    #[error("the table has more than {MAX_CELLS} cells: remove the columns that are not needed")]
    TooManyCells,
    #[error("this is {0}, not a word list: save it as .xlsx, CSV or plain text first")]
    NotAList(FileKind),
    #[error("the workbook is damaged")]
    DamagedWorkbook,
    #[error("the file is damaged at line {line}")]
    DamagedXml { line: u32 },
    #[error("the workbook has no sheet “{0}” with anything in it")]
    NoSuchSheet(String),
}

/// A kind of file that is not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    /// A zip file that is no workbook, such as `.docx` or `.apkg`, or a gzip file.
    Archive,
    /// `.xls`, `.doc`, or a workbook with a password.
    OldOffice,
    Pdf,
    RichText,
    Picture,
    /// JSON, HTML, or XML other than KVTML.
    Code,
    Binary,
}

impl fmt::Display for FileKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Archive => "a document, an archive or a workbook that is cut short",
            Self::OldOffice => "an old or password-protected Excel or Word file",
            Self::Pdf => "a PDF",
            Self::RichText => "a rich text document",
            Self::Picture => "a picture",
            Self::Code => "JSON, HTML or XML",
            Self::Binary => "binary data, or text in an unknown encoding",
        })
    }
}

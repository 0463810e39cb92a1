/// What a row is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Words,
    Heading,
    /// It beyond doubt describes the file.
    Description,
    Header,
    Title,
    Comment,
}

//! Finds where the values in a JSON text begin and end, in constant memory.
//!
//! It only counts brackets and quotes: `serde_json` reads and checks each piece afterwards.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader};
use std::ops::Range;

use super::error::{DocumentError, Result};
use crate::spool::Spool;

pub type Span = Range<u64>;

const BUFFER_BYTES: usize = 64 << 10;
const MOST_FIELDS: usize = 100;
const NAME_BYTES: u64 = 1 << 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Collection {
    Array,
    Object,
}

/// An element of an array, or a member of an object.
pub struct Item {
    /// Empty in an array.
    pub name: Span,
    pub value: Span,
}

pub struct Scanner {
    input: BufReader<Spool>,
    offset: u64,
}

impl Scanner {
    pub fn new(file: &Spool, offset: u64) -> Self {
        Self { input: BufReader::with_capacity(BUFFER_BYTES, file.starting_at(offset)), offset }
    }

    /// The value of each field of an object that stands for a struct.
    pub fn fields(&mut self) -> Result<BTreeMap<String, Span>> {
        let (file, mut fields, mut count) = (self.input.get_ref().clone(), BTreeMap::new(), 0);
        self.each(Collection::Object, |Item { name, value }| {
            count += 1;
            if count > MOST_FIELDS || name.end - name.start > NAME_BYTES {
                return Err(DocumentError::Unexpected(name.start));
            }
            fields.insert(serde_json::from_slice(&file.slice(name)?)?, value);
            Ok(())
        })?;
        Ok(fields)
    }

    pub fn each(
        &mut self,
        collection: Collection,
        mut visit: impl FnMut(Item) -> Result<()>,
    ) -> Result<()> {
        let [open, close] = *if collection == Collection::Array { b"[]" } else { b"{}" };
        self.expect(open)?;
        if self.eat(close)? {
            return Ok(());
        }
        loop {
            let mut item = Item { name: self.offset..self.offset, value: self.value()? };
            if collection == Collection::Object {
                self.expect(b':')?;
                item = Item { name: item.value, value: self.value()? };
            }
            visit(item)?;
            if self.eat(close)? {
                return Ok(());
            }
            self.expect(b',')?;
        }
    }

    pub fn expect_end(&mut self) -> Result<()> {
        self.peek()?.map_or(Ok(()), |_| Err(DocumentError::Unexpected(self.offset)))
    }

    fn value(&mut self) -> Result<Span> {
        let first = self.peek()?.ok_or(DocumentError::CutShort)?;
        let start = self.offset;
        if b"[{\"".contains(&first) {
            let mut nesting = Nesting::default();
            self.skip_until(|byte| nesting.ends_with(byte))?.ok_or(DocumentError::CutShort)?;
            self.advance(1);
        } else {
            self.skip_until(|byte| b",:]}".contains(&byte) || is_space(byte))?;
        }
        if self.offset == start {
            Err(DocumentError::Unexpected(start))
        } else {
            Ok(start..self.offset)
        }
    }

    fn expect(&mut self, byte: u8) -> Result<()> {
        if self.eat(byte)? { Ok(()) } else { Err(DocumentError::Unexpected(self.offset)) }
    }

    fn eat(&mut self, byte: u8) -> Result<bool> {
        let is_next = self.peek()?.ok_or(DocumentError::CutShort)? == byte;
        self.advance(usize::from(is_next));
        Ok(is_next)
    }

    fn peek(&mut self) -> Result<Option<u8>> {
        self.skip_until(|byte| !is_space(byte))
    }

    /// Stops before the first byte that is wanted, and returns it. `None` at the end of the text.
    fn skip_until(&mut self, mut is_wanted: impl FnMut(u8) -> bool) -> Result<Option<u8>> {
        loop {
            let buffer = self.input.fill_buf()?;
            let skipped = buffer.iter().position(|&byte| is_wanted(byte)).unwrap_or(buffer.len());
            let found = buffer.get(skipped).copied();
            self.advance(skipped);
            if found.is_some() || skipped == 0 {
                return Ok(found);
            }
        }
    }

    fn advance(&mut self, count: usize) {
        self.input.consume(count);
        self.offset += count as u64;
    }
}

fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\n' | b'\r')
}

/// Follows a string, an array or an object from its first byte.
#[derive(Default)]
struct Nesting {
    depth: u64,
    in_string: bool,
    escaped: bool,
}

impl Nesting {
    fn ends_with(&mut self, byte: u8) -> bool {
        match byte {
            _ if self.escaped => self.escaped = false,
            b'\\' if self.in_string => self.escaped = true,
            b'"' => self.in_string = !self.in_string,
            b'[' | b'{' if !self.in_string => self.depth += 1,
            b']' | b'}' if !self.in_string => self.depth -= 1,
            _ => {}
        }
        self.depth == 0 && !self.in_string
    }
}

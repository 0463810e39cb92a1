//! A sync or an export file of any size, cut into parts that are each small and valid JSON.

mod error;
mod scanner;

use std::collections::BTreeMap;
use std::io::Read;
use std::sync::Arc;

use parlour_protocol::limits::{PICTURE_BYTES, SETTING_BYTES};
use serde::de::DeserializeOwned;

pub use self::error::DocumentError;
use self::error::Result;
use self::scanner::{Collection, Item, Scanner, Span};
use crate::spool::Spool;

/// Storing a part this large keeps the writer for some tens of milliseconds.
const PART_BYTES: u64 = 64 << 10;
/// Room for the largest picture in base64.
const ITEM_BYTES: u64 = PICTURE_BYTES as u64 * 3 / 2;
/// A field that is no collection, such as a cursor or a list's head.
const FIELD_BYTES: u64 = 16 << 10;
const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();

/// A JSON object whose fields have been found, and not yet read.
pub struct Document {
    file: Spool,
    fields: BTreeMap<String, Span>,
}

/// Some neighbouring items of a collection, and the text that makes a whole of them.
#[derive(Clone)]
pub struct Part {
    file: Spool,
    before: Arc<str>,
    items: Span,
    after: &'static str,
}

/// The parts of a [`parlour_protocol::sync::Changes`], each of which reads as one.
#[derive(Default)]
pub struct ChangeParts {
    pub parts: Vec<Part>,
    /// The names of the settings that were left out, because parsing them could take any memory.
    pub huge_settings: Vec<String>,
}

impl Document {
    pub fn open(file: Spool) -> Result<Self> {
        let mark = BYTE_ORDER_MARK.len() as u64;
        let start = if file.slice(0..mark)? == BYTE_ORDER_MARK { mark } else { 0 };
        let mut scanner = Scanner::new(&file, start);
        let fields = scanner.fields()?;
        scanner.expect_end()?;
        Ok(Self { file, fields })
    }

    pub fn has(&self, field: &str) -> bool {
        self.fields.contains_key(field)
    }

    /// The start of an object's JSON: those of these small fields that it has, and then `last`.
    pub fn opening(&self, fields: &[&str], last: &str) -> Result<String> {
        let mut text = String::from("{");
        for (name, span) in fields.iter().filter_map(|&name| Some((name, self.fields.get(name)?))) {
            if size(span) > FIELD_BYTES {
                return Err(DocumentError::TooLarge(span.start));
            }
            let value = String::from_utf8(self.file.slice(span.clone())?);
            let value = value.map_err(|_| DocumentError::Unexpected(span.start))?;
            text += &format!("\"{name}\":{value},");
        }
        Ok(text + last)
    }

    /// The parts of a field that is a map, each of which reads as one.
    pub fn map_parts(&self, field: &str) -> Result<Vec<Part>> {
        self.cut(field, Collection::Object, ("{", "}"), |_| Ok(true))
    }

    pub fn change_parts(&self, field: &str) -> Result<ChangeParts> {
        let Some(span) = self.fields.get(field) else { return Ok(ChangeParts::default()) };
        let changes = self.object_at(span)?;
        let (mut huge_settings, mut long_lists) = (Vec::new(), Vec::new());
        let settings = |item: &Item| {
            // Twice the limit, which does not count spacing.
            let fits = size(&item.value) <= 2 * SETTING_BYTES as u64;
            if !fits {
                let name = item.name.start..item.name.end.min(item.name.start + FIELD_BYTES);
                huge_settings.push(serde_json::from_slice(&self.file.slice(name)?)?);
            }
            Ok(fits)
        };
        let lists = |item: &Item| {
            let fits = size(&item.value) <= PART_BYTES;
            if !fits {
                long_lists.extend(self.object_at(&item.value)?.list_parts()?);
            }
            Ok(fits)
        };
        let parts = [
            changes.cut("records", Collection::Array, (r#"{"records":["#, "]}"), |_| Ok(true))?,
            changes.cut("settings", Collection::Object, (r#"{"settings":{"#, "}}"), settings)?,
            changes.cut("pictures", Collection::Array, (r#"{"pictures":["#, "]}"), |_| Ok(true))?,
            changes.cut("lists", Collection::Array, (r#"{"lists":["#, "]}"), lists)?,
        ];
        Ok(ChangeParts {
            parts: parts.into_iter().flatten().chain(long_lists).collect(),
            huge_settings,
        })
    }

    /// Each part has the list's head and some of its words.
    fn list_parts(&self) -> Result<Vec<Part>> {
        let before = format!(r#"{{"lists":[{}"#, self.opening(&["id", "head"], r#""words":["#)?);
        let after = "]}]}";
        let mut parts = self.cut("words", Collection::Array, (&before, after), |_| Ok(true))?;
        if parts.is_empty() {
            parts.push(Part { file: self.file.clone(), before: before.into(), items: 0..0, after });
        }
        Ok(parts)
    }

    fn object_at(&self, span: &Span) -> Result<Self> {
        Ok(Self { file: self.file.clone(), fields: Scanner::new(&self.file, span.start).fields()? })
    }

    /// Gathers the items of a field into parts, but for those that `keep` takes out.
    fn cut(
        &self,
        field: &str,
        collection: Collection,
        (before, after): (&str, &'static str),
        mut keep: impl FnMut(&Item) -> Result<bool>,
    ) -> Result<Vec<Part>> {
        let Some(span) = self.fields.get(field) else { return Ok(Vec::new()) };
        let (mut runs, mut open) = (Vec::new(), None::<Span>);
        Scanner::new(&self.file, span.start).each(collection, |item| {
            let start =
                if collection == Collection::Array { &item.value } else { &item.name }.start;
            let end = item.value.end;
            if !keep(&item)? {
                runs.extend(open.take());
            } else if end - start > ITEM_BYTES {
                return Err(DocumentError::TooLarge(start));
            } else if let Some(run) = open.as_mut().filter(|run| end - run.start <= PART_BYTES) {
                run.end = end;
            } else {
                runs.extend(open.replace(start..end));
            }
            Ok(())
        })?;
        let before: Arc<str> = before.into();
        let part = |items| Part { file: self.file.clone(), before: before.clone(), items, after };
        Ok(runs.into_iter().chain(open).map(part).collect())
    }
}

impl Part {
    pub fn read<T: DeserializeOwned>(&self) -> Result<T> {
        let (before, after, length) =
            (self.before.as_bytes(), self.after.as_bytes(), size(&self.items));
        let items = self.file.starting_at(self.items.start).take(length);
        let mut json = Vec::with_capacity(before.len() + length as usize + after.len());
        before.chain(items).chain(after).read_to_end(&mut json)?;
        Ok(serde_json::from_slice(&json)?)
    }
}

fn size(span: &Span) -> u64 {
    span.end - span.start
}

#[cfg(test)]
mod tests;

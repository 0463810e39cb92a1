//! KVTML, the XML of KHangMan, Kanagram and Parley, in both of its versions.

use std::collections::BTreeMap;

use roxmltree::{Document, Node, ParsingOptions};

use crate::error::FileError;
use crate::table::{Fields, Table};

pub fn is_kvtml(text: &str) -> bool {
    text.trim_start().starts_with('<') && text.contains("<kvtml")
}

/// The columns are the word, its comment or else its translation, and its lesson.
pub fn read(text: &str) -> Result<Table, FileError> {
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let blank_lines = text[..text.len() - text.trim_start().len()].matches('\n').count();
    let text = text.trim_start();
    let document = Document::parse_with_options(text, options)
        .map_err(|error| FileError::DamagedXml { line: error.pos().row })?;
    let root = document.root_element();
    let lessons = lessons(root);

    let (mut table, mut line, mut counted) = (Table::default(), 1 + blank_lines, 0);
    let entries = children(root, "entries").flat_map(|entries| children(entries, "entry"));
    for entry in entries.chain(children(root, "e")) {
        let start = entry.range().start.max(counted);
        line += text[counted..start].matches('\n').count();
        counted = start;
        let lesson = entry.attribute("id").or(entry.attribute("m")).and_then(|id| lessons.get(id));
        let [word, clue] = word_and_clue(entry);
        table.push(line..=line, [word, clue, lesson.unwrap_or(&"")].map(str::to_owned).into())?;
    }
    let fields = Fields { category: Some(2), ..Fields::default() };
    (table.is_html, table.fields) = (Some(false), Some(fields));
    Ok(table)
}

fn word_and_clue<'a>(entry: Node<'a, '_>) -> [&'a str; 2] {
    let mut translations = children(entry, "translation");
    let Some(first) = translations.next() else {
        return ["o", "t"].map(|name| text_of(entry, name));
    };
    let clue = match text_of(first, "comment") {
        "" => translations.next().map_or("", |second| text_of(second, "text")),
        comment => comment,
    };
    [text_of(first, "text"), clue]
}

/// Each lesson's name by the id of its entries, or in version 1 by its own number.
fn lessons<'a>(root: Node<'a, '_>) -> BTreeMap<&'a str, &'a str> {
    let in_lessons = children(root, "lessons").flat_map(|lessons| lessons.descendants());
    let by_entry = in_lessons.filter(|node| node.has_tag_name("container")).flat_map(|lesson| {
        let name = text_of(lesson, "name");
        children(lesson, "entry").filter_map(move |entry| Some((entry.attribute("id")?, name)))
    });
    let numbered = children(root, "lesson").flat_map(|lessons| children(lessons, "desc"));
    by_entry
        .chain(numbered.filter_map(|lesson| lesson.attribute("no").zip(lesson.text())))
        .collect()
}

fn children<'a, 'i>(
    parent: Node<'a, 'i>,
    name: &'static str,
) -> impl Iterator<Item = Node<'a, 'i>> {
    parent.children().filter(move |child| child.has_tag_name(name))
}

fn text_of<'a>(parent: Node<'a, '_>, name: &'static str) -> &'a str {
    let mut contents =
        children(parent, name).flat_map(|child| child.children()).filter(Node::is_text);
    contents
        .find_map(|text| text.text().map(str::trim).filter(|text| !text.is_empty()))
        .unwrap_or("")
}

//! `.xlsx` and `.ods`.

use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Xlsx};

use crate::error::{FileError, FileKind, MAX_CELLS};
use crate::reading::Doubt;
use crate::table::Table;

type File<'a> = Cursor<&'a [u8]>;

/// A sheet with such a name is about the workbook.
const NOTES_NAMES: [&str; 8] =
    ["readme", "instructions", "notes", "about", "info", "cover", "licence", "license"];

/// Reads the chosen sheet, or else the first that could be a list.
pub fn read(bytes: &[u8], chosen: Option<&str>) -> Result<Table, FileError> {
    let mut sheets = if let Ok(workbook) = Xlsx::new(Cursor::new(bytes)) {
        xlsx_sheets(workbook)?
    } else if let Ok(workbook) = Ods::new(Cursor::new(bytes)) {
        ods_sheets(workbook)?
    } else {
        return Err(FileError::NotAList(FileKind::Archive));
    };
    sheets.retain(|sheet| !sheet.rows.is_empty());
    let names: Vec<String> = sheets.iter().map(|sheet| sheet.name.clone()).collect();
    if chosen.is_none() && !sheets.iter().all(Sheet::is_notes) {
        sheets.retain(|sheet| !sheet.is_notes());
    }
    let doubt = (chosen.is_none() && sheets.len() > 1).then_some(Doubt::WhichSheet);
    let sheet = match chosen {
        Some(name) => {
            let named =
                sheets.into_iter().find(|sheet| sheet.name.to_lowercase() == name.to_lowercase());
            named.ok_or_else(|| FileError::NoSuchSheet(name.to_owned()))?
        }
        None => sheets.into_iter().next().unwrap_or_default(),
    };
    let mut table = Table::default();
    for (row, cells) in sheet.rows {
        table.push(row + 1..=row + 1, cells)?;
    }
    (table.doubt, table.sheet, table.sheets) = (doubt, Some(sheet.name), names);
    Ok(table)
}

/// Cell by cell, because one stray cell in a far corner would make a whole range huge.
fn xlsx_sheets(mut workbook: Xlsx<File>) -> Result<Vec<Sheet>, FileError> {
    let (mut sheets, mut room) = (visible_sheets(workbook.sheets_metadata()), MAX_CELLS);
    for sheet in &mut sheets {
        let mut cells = workbook.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            sheet.set(
                row as usize,
                column as usize,
                &cell.get_value().clone().into(),
                &mut room,
            )?;
        }
    }
    Ok(sheets)
}

fn ods_sheets(mut workbook: Ods<File>) -> Result<Vec<Sheet>, FileError> {
    let (mut sheets, mut room) = (visible_sheets(workbook.sheets_metadata()), MAX_CELLS);
    for sheet in &mut sheets {
        let range = workbook.worksheet_range(&sheet.name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            sheet.set(top as usize + row, left as usize + column, value, &mut room)?;
        }
    }
    Ok(sheets)
}

/// The library's cause is about the XML inside the file, which no user can mend.
fn damaged(_cause: impl std::error::Error) -> FileError {
    FileError::DamagedWorkbook
}

fn visible_sheets(sheets: &[calamine::Sheet]) -> Vec<Sheet> {
    let visible = sheets
        .iter()
        .filter(|it| it.typ == SheetType::WorkSheet && it.visible == SheetVisible::Visible);
    visible.map(|sheet| Sheet { name: sheet.name.clone(), rows: BTreeMap::new() }).collect()
}

#[derive(Default)]
struct Sheet {
    name: String,
    rows: BTreeMap<usize, Vec<String>>,
}

impl Sheet {
    fn is_notes(&self) -> bool {
        NOTES_NAMES.contains(&self.name.replace([' ', '_', '-'], "").to_lowercase().as_str())
    }

    /// `room` is how many more cells the workbook may have.
    fn set(
        &mut self,
        row: usize,
        column: usize,
        value: &Data,
        room: &mut usize,
    ) -> Result<(), FileError> {
        let text = value.to_string();
        if text.trim().is_empty() {
            return Ok(());
        }
        let cells = self.rows.entry(row).or_default();
        let added = (column + 1).saturating_sub(cells.len());
        *room = room.checked_sub(added).ok_or(FileError::TooManyCells)?;
        cells.resize(cells.len() + added, String::new());
        cells[column] = text;
        Ok(())
    }
}

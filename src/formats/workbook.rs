//! Excel and OpenDocument workbooks. Each sheet becomes tab-separated text, and is read as any table is.

use std::fmt::Display;
use std::io::Cursor;

use calamine::{Data, Reader, SheetType, Sheets, open_workbook_auto_from_rs};
use zip::ZipArchive;

use super::unpack::unpacked_size;
use super::{Foreign, Limit, ReadError};

const ZIP: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

pub fn may_be(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

/// The name and text of each sheet that has content.
pub fn sheets(bytes: &[u8]) -> Result<Vec<(String, String)>, ReadError> {
    if bytes.starts_with(ZIP) {
        check_archive(bytes)?;
    }
    let mut workbook = open_workbook_auto_from_rs(Cursor::new(bytes))
        .map_err(|_| ReadError::Unsupported(Foreign::Document))?;
    let mut room = Limit::Bytes.most();
    let mut sheets = Vec::new();
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.typ == SheetType::WorkSheet {
            let text = sheet_text(&mut workbook, &sheet.name, room)?;
            room = room.saturating_sub(text.len());
            sheets.extend((!text.is_empty()).then_some((sheet.name, text)));
        }
    }
    if sheets.is_empty() { Err(ReadError::Empty) } else { Ok(sheets) }
}

fn damaged(error: impl Display) -> ReadError {
    ReadError::Damaged("workbook or zip archive", error.to_string())
}

fn check_archive(bytes: &[u8]) -> Result<(), ReadError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if ["[Content_Types].xml", "content.xml"].iter().all(|name| archive.index_for_name(name).is_none()) {
        return Err(ReadError::Unsupported(Foreign::Archive));
    }
    let mut size = 0;
    for index in 0..archive.len() {
        size += unpacked_size(archive.by_index(index).map_err(damaged)?).map_err(damaged)?;
        Limit::Bytes.check(size)?;
    }
    Ok(())
}

fn sheet_text(workbook: &mut Sheets<Cursor<&[u8]>>, name: &str, room: usize) -> Result<String, ReadError> {
    let mut sheet = SheetText { text: String::new(), row: 0, column: 0, room };
    if let Sheets::Xlsx(workbook) = workbook {
        let mut cells = workbook.worksheet_cells_reader(name).map_err(damaged)?;
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            sheet.add(row as usize, column as usize, &cell.get_value().clone().into())?;
        }
    } else {
        // calamine streams no other kind of workbook through one interface.
        let range = workbook.worksheet_range(name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            sheet.add(top as usize + row, left as usize + column, value)?;
        }
    }
    Ok(sheet.text)
}

/// Empty rows are kept, so that a line's number is its row's.
struct SheetText {
    text: String,
    row: usize,
    column: usize,
    room: usize,
}

impl SheetText {
    fn add(&mut self, row: usize, column: usize, value: &Data) -> Result<(), ReadError> {
        let value = shown(value);
        if value.trim().is_empty() {
            return Ok(());
        }
        if (row, column) < (self.row, self.column) {
            return Err(damaged("its cells are out of order"));
        }
        let (breaks, tabs) = (row - self.row, if row > self.row { column } else { column - self.column });
        if [breaks, tabs, value.len()].into_iter().fold(self.text.len(), usize::saturating_add) > self.room {
            return Err(Limit::Bytes.into());
        }
        self.text.extend(std::iter::repeat_n('\n', breaks).chain(std::iter::repeat_n('\t', tabs)));
        (self.row, self.column) = (row, column);
        if value.contains(['\t', '\n', '\r', '"']) {
            self.text.extend(["\"", &value.trim().replace('"', "\"\""), "\""]);
        } else {
            self.text.push_str(&value);
        }
        Ok(())
    }
}

/// A date would otherwise be its serial number, and pass for a weight.
fn shown(value: &Data) -> String {
    match value {
        Data::DateTime(time) if !time.is_duration() && (0.0..3e6).contains(&time.as_f64()) => {
            let (year, month, day, hour, minute, second, _) = time.to_ymd_hms_milli();
            let clock = format!("T{hour:02}:{minute:02}:{second:02}");
            format!("{year}-{month:02}-{day:02}{}", if clock == "T00:00:00" { "" } else { &clock })
        }
        _ => value.to_string(),
    }
}

//! Excel workbooks. Each sheet becomes tab-separated text, and is read as any table is.

use std::fmt::Display;
use std::io::Cursor;

use calamine::{Cell, Data, DataRef, Reader, SheetType, Xls, Xlsb, Xlsx};
use zip::ZipArchive;

use super::unpack::unpacked_size;
use super::{Foreign, Limit, ReadError};

const ZIP: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

pub fn may_be(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

type Bytes<'a> = Cursor<&'a [u8]>;

/// The name and text of each sheet that has content.
pub fn sheets(bytes: &[u8]) -> Result<Vec<(String, String)>, ReadError> {
    if bytes.starts_with(COMPOUND_FILE) {
        // This older format can't be streamed, but has at most 65,536 rows.
        return read(bytes, |workbook: &mut Xls<_>, name, sheet| {
            let range = workbook.worksheet_range(name).map_err(damaged)?;
            let (top, left) = range.start().unwrap_or_default();
            range.used_cells().try_for_each(|(row, column, value)| {
                sheet.add(top as usize + row, left as usize + column, value)
            })
        });
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if archive.index_for_name("[Content_Types].xml").is_none() {
        let is_document = archive.index_for_name("mimetype").is_some();
        return Err(ReadError::Unsupported(if is_document {
            Foreign::OpenDocument
        } else {
            Foreign::Archive
        }));
    }
    let mut size = 0;
    for index in 0..archive.len() {
        size += unpacked_size(archive.by_index(index).map_err(damaged)?).map_err(damaged)?;
        Limit::Bytes.check(size)?;
    }
    if archive.index_for_name("xl/workbook.bin").is_some() {
        return read(bytes, |workbook: &mut Xlsb<_>, name, sheet| {
            let mut cells = workbook.worksheet_cells_reader(name).map_err(damaged)?;
            sheet.add_all(|| cells.next_cell().map_err(damaged))
        });
    }
    read(bytes, |workbook: &mut Xlsx<_>, name, sheet| {
        let mut cells = workbook.worksheet_cells_reader(name).map_err(damaged)?;
        sheet.add_all(|| cells.next_cell().map_err(damaged))
    })
}

fn read<'a, Workbook: Reader<Bytes<'a>>>(
    bytes: &'a [u8],
    fill: impl Fn(&mut Workbook, &str, &mut SheetText) -> Result<(), ReadError>,
) -> Result<Vec<(String, String)>, ReadError> {
    let mut workbook =
        Workbook::new(Cursor::new(bytes)).map_err(|_| ReadError::Unsupported(Foreign::Document))?;
    let (mut sheets, mut room) = (Vec::new(), Limit::Bytes.most());
    for listed in
        workbook.sheets_metadata().to_vec().into_iter().filter(|sheet| sheet.typ == SheetType::WorkSheet)
    {
        let mut sheet = SheetText { text: String::new(), row: 0, column: 0, room };
        fill(&mut workbook, &listed.name, &mut sheet)?;
        room = room.saturating_sub(sheet.text.len());
        sheets.extend((!sheet.text.is_empty()).then_some((listed.name, sheet.text)));
    }
    if sheets.is_empty() { Err(ReadError::Empty) } else { Ok(sheets) }
}

fn damaged(error: impl Display) -> ReadError {
    ReadError::Damaged("workbook or zip archive", error.to_string())
}

/// Empty rows are kept, so that a line's number is its row's.
struct SheetText {
    text: String,
    row: usize,
    column: usize,
    room: usize,
}

impl SheetText {
    fn add_all<'a>(
        &mut self,
        mut next: impl FnMut() -> Result<Option<Cell<DataRef<'a>>>, ReadError>,
    ) -> Result<(), ReadError> {
        while let Some(cell) = next()? {
            let (row, column) = cell.get_position();
            self.add(row as usize, column as usize, &cell.get_value().clone().into())?;
        }
        Ok(())
    }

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

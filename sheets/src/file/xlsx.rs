use std::borrow::Cow;
use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};

use super::Workbook;
use crate::Fault;

/// Any number of tabs can name one large part of the archive.
const MOST_TABS: usize = 20;

pub(super) fn read(bytes: &[u8], workbook: &mut Workbook) -> Result<(), Fault> {
    let unreadable = |_| Fault::NotASpreadsheet;
    let mut xlsx = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let shown =
        |tab: &&calamine::Sheet| tab.typ == SheetType::WorkSheet && tab.visible == SheetVisible::Visible;
    let tabs: Vec<String> =
        xlsx.sheets_metadata().iter().filter(shown).take(MOST_TABS).map(|tab| tab.name.clone()).collect();
    for tab in tabs {
        let mut cells = xlsx.worksheet_cells_reader(&tab).map_err(unreadable)?;
        while let Some(cell) = cells.next_cell().map_err(unreadable)? {
            let (row, column) = cell.get_position();
            workbook.put(row as usize, column as usize, &text(cell.get_value()))?;
        }
        workbook.end_tab();
    }
    Ok(())
}

fn text<'a>(value: &'a DataRef) -> Cow<'a, str> {
    match value {
        DataRef::SharedString(text) => Cow::Borrowed(text),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => text.into(),
        DataRef::Int(number) => number.to_string().into(),
        DataRef::Float(number) => number.to_string().into(),
        DataRef::Bool(flag) => flag.to_string().into(),
        DataRef::DateTime(moment) => {
            let (year, month, day, ..) = moment.to_ymd_hms_milli();
            format!("{year:04}-{month:02}-{day:02}").into()
        }
        DataRef::Error(error) => error.to_string().into(),
        DataRef::Empty => "".into(),
    }
}

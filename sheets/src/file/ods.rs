//! calamine lays out every repeat of a cell before it can be counted, so ods is streamed here.

use std::io::{BufReader, Read};

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::Workbook;
use super::grid::tidy;
use crate::Fault;

pub(super) fn read(content: impl Read, workbook: &mut Workbook) -> Result<(), Fault> {
    let mut xml = quick_xml::Reader::from_reader(BufReader::new(content));
    xml.config_mut().expand_empty_elements = true;
    let (mut buffer, mut cursor) = (Vec::new(), Cursor::default());
    loop {
        match xml.read_event_into(&mut buffer).map_err(|_| Fault::NotASpreadsheet)? {
            Event::Start(element) => cursor.enter(&element),
            Event::End(element) => cursor.leave(element.name().as_ref(), workbook)?,
            Event::Text(text) => cursor.write(&text),
            Event::GeneralRef(entity) => {
                cursor.write(&unescape(&format!("&{};", &*entity)).unwrap_or_default())
            }
            Event::Eof => return Ok(()),
            _ => {}
        }
        buffer.clear();
    }
}

/// Where in the table the XML has got to.
#[derive(Default)]
struct Cursor {
    row: usize,
    row_repeats: usize,
    column: usize,
    column_repeats: usize,
    /// A number's or a date's value, which does not depend on how the cell shows it.
    value: Option<String>,
    shown: String,
    in_comment: bool,
    /// The row's filled cells so far: first column, repeats, text.
    cells: Vec<(usize, usize, String)>,
}

impl Cursor {
    fn enter(&mut self, element: &BytesStart) {
        let attribute = |name| Some(element.try_get_attribute(name).ok()??.value.into_owned());
        let repeats = |name| attribute(name).and_then(|count| count.parse().ok()).unwrap_or(1).max(1);
        match element.name().as_ref() {
            "table:table" => self.row = 0,
            "table:table-row" => (self.column, self.row_repeats) = (0, repeats("table:number-rows-repeated")),
            "table:table-cell" | "table:covered-table-cell" => {
                self.column_repeats = repeats("table:number-columns-repeated");
                self.value = ["office:date-value", "office:value", "office:boolean-value"]
                    .into_iter()
                    .find_map(attribute);
                self.shown.clear();
            }
            "office:annotation" => self.in_comment = true,
            "text:p" | "text:s" | "text:tab" | "text:line-break" => self.write(" "),
            _ => {}
        }
    }

    fn write(&mut self, text: &str) {
        if !self.in_comment {
            self.shown.push_str(text);
        }
    }

    fn leave(&mut self, element: &str, workbook: &mut Workbook) -> Result<(), Fault> {
        match element {
            "table:table" => workbook.end_tab(),
            "table:table-row" => return self.end_row(workbook),
            "table:table-cell" | "table:covered-table-cell" => self.end_cell(),
            "office:annotation" => self.in_comment = false,
            _ => {}
        }
        Ok(())
    }

    fn end_cell(&mut self) {
        // A formula that failed has the value 0 and shows its error.
        let shown = tidy(&self.shown);
        let failed = shown.starts_with("Err:") || shown.starts_with('#');
        let text = tidy(self.value.as_deref().filter(|_| !failed).unwrap_or(shown));
        if !text.is_empty() {
            self.cells.push((self.column, self.column_repeats.max(1), text.to_owned()));
        }
        self.column = self.column.saturating_add(self.column_repeats);
    }

    fn end_row(&mut self, workbook: &mut Workbook) -> Result<(), Fault> {
        let filled_rows = if self.cells.is_empty() { 0 } else { self.row_repeats };
        for row in 0..filled_rows {
            for (column, repeats, text) in &self.cells {
                for repeat in 0..*repeats {
                    workbook.put(self.row.saturating_add(row), column.saturating_add(repeat), text)?;
                }
            }
        }
        self.cells.clear();
        self.row = self.row.saturating_add(self.row_repeats);
        Ok(())
    }
}

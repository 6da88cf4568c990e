//! From a file's bytes to rows of text, whatever the file is called.

mod archive;
mod delimited;
mod grid;
mod ods;
mod xlsx;

pub(crate) use grid::Row;
use grid::Workbook;

use crate::{Fault, Problem};

const MEBIBYTE: usize = 1 << 20;
/// The largest file that is read.
pub const MAX_FILE_BYTES: usize = 5 * MEBIBYTE;

/// The rows of each tab that has any.
pub(crate) fn read_tabs(bytes: &[u8]) -> Result<Vec<Vec<Row>>, Problem> {
    let mut workbook = Workbook::default();
    match bytes {
        _ if bytes.len() > MAX_FILE_BYTES => Err(Fault::TooLarge { mebibytes: MAX_FILE_BYTES / MEBIBYTE })?,
        [0xd0, 0xcf, 0x11, 0xe0, ..] => Err(Fault::OldExcel)?,
        [b'%', b'P', b'D', b'F', ..] => Err(Fault::NotASpreadsheet)?,
        [b'P', b'K', 3, 4, ..] => match archive::open(bytes)?.by_name("content.xml") {
            Ok(content) => ods::read(content, &mut workbook)?,
            Err(_) => xlsx::read(bytes, &mut workbook)?,
        },
        _ => delimited::read(&engine::decode(bytes), &mut workbook)?,
    }
    let tabs = workbook.into_tabs();
    if tabs.is_empty() { Err(Fault::Empty.into()) } else { Ok(tabs) }
}

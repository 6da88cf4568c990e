use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::MEBIBYTE;
use crate::Fault;

const MOST_UNPACKED: usize = 32 * MEBIBYTE;

/// Opens a workbook's archive, having unpacked it once to see its true size: the declared one can lie.
pub(super) fn open(bytes: &[u8]) -> Result<ZipArchive<Cursor<&[u8]>>, Fault> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| Fault::NotASpreadsheet)?;
    let too_large = Fault::TooLargeUnpacked { mebibytes: MOST_UNPACKED / MEBIBYTE };
    let mut left = MOST_UNPACKED as u64;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(|_| Fault::NotASpreadsheet)?;
        let size = io::copy(&mut part.take(left + 1), &mut io::sink()).map_err(|_| Fault::NotASpreadsheet)?;
        left = left.checked_sub(size).ok_or_else(|| too_large.clone())?;
    }
    Ok(archive)
}

//! Text files as people saved them.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::Context;

/// Enough that a longer file is past the engine's limit in any encoding, which the engine then reports.
const MOST_BYTES: u64 = 2 * engine::limits::LOG_BYTES as u64 + 4;

/// A log or a map from a file, or from standard input for `-`.
pub(super) fn read_text(path: &Path) -> anyhow::Result<String> {
    let read = || -> io::Result<Vec<u8>> {
        let source: Box<dyn Read> =
            if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let mut bytes = Vec::new();
        source.take(MOST_BYTES).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    Ok(engine::decode(&read().with_context(|| path.display().to_string())?))
}

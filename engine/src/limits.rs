//! The sizes past which a log or a map is refused, all far above real use.

/// The bytes of a log or a map, as UTF-8. A whole game takes about 8,000.
pub const LOG_BYTES: usize = 1 << 20;

/// The words of one statement.
pub const LINE_WORDS: usize = 400;

/// The statements of a map.
pub const MAP_LINES: usize = 5_000;

/// The faults in a verdict. Judging stops at the last.
pub const FAULTS: usize = 1_000;

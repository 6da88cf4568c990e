use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Reads a text file however it was saved: UTF-8 or UTF-16, with or without a byte-order mark, or else Windows-1252.
///
/// ```
/// assert_eq!(starquest_engine::decode(b"M\xfcller"), "Müller");
/// assert_eq!(starquest_engine::decode(b"\xef\xbb\xbfM\xc3\xbcller"), "Müller");
/// assert_eq!(starquest_engine::decode(b"\xff\xfeM\0\xfc\0"), "Mü");
/// assert_eq!(starquest_engine::decode(b"\0M\0\xfc"), "Mü");
/// ```
pub fn decode(bytes: &[u8]) -> String {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    match (marked.or_else(|| unmarked_utf_16(bytes)), std::str::from_utf8(bytes)) {
        (Some(encoding), _) => encoding.decode(bytes).0.into_owned(),
        (None, Ok(text)) => text.to_owned(),
        (None, Err(_)) => WINDOWS_1252.decode(bytes).0.into_owned(),
    }
}

/// In UTF-16, every other byte of a Latin text is zero.
fn unmarked_utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = &bytes[..bytes.len().min(512)];
    let mostly_zero =
        |at: usize| start.chunks_exact(2).filter(|pair| pair[at] == 0).count() * 4 > start.len();
    [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find(|(at, _)| mostly_zero(*at)).map(|(_, encoding)| encoding)
}

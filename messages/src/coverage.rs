//! The check with which a crate's tests hold that its values can be worded.

use crate::Language;

/// Asserts that every language has the message `PREFIX-CODE` for each code, as in
/// `assert_worded("fault", Fault::VARIANTS)`.
#[track_caller]
pub fn assert_worded(prefix: &str, codes: &[impl AsRef<str>]) {
    let mut missing = Vec::new();
    for language in Language::all() {
        let ids = codes.iter().map(|code| format!("{prefix}-{}", code.as_ref()));
        missing.extend(ids.filter(|id| !language.has(id)).map(|id| format!("{language}: {id}")));
    }
    assert!(missing.is_empty(), "messages are missing:\n{}", missing.join("\n"));
}

use std::fmt;
use std::str::FromStr;

use caseless::Caseless;
use serde::{Deserialize, Serialize};
use strum::VariantNames;
use unicode_normalization::UnicodeNormalization;
use utoipa::ToSchema;

/// What a person, a club or a campaign is called: one short line, with single spaces.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(try_from = "String")]
#[schema(example = "Ada")]
pub struct Name(String);

/// Why some text is no name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, VariantNames, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum NameError {
    #[error("a name cannot be empty")]
    Empty,
    #[error("a name has at most {limit} characters")]
    TooLong { limit: usize },
    #[error("a name cannot hold line breaks or control characters")]
    ControlCharacter,
}

impl Name {
    pub const MAX_CHARS: usize = 80;

    pub fn new(text: &str) -> Result<Self, NameError> {
        let text = text.trim_matches(|c: char| c.is_whitespace() || is_padding(c));
        if text.chars().any(is_control) {
            return Err(NameError::ControlCharacter);
        }
        let name: String = single_spaced(text).nfc().take(Self::MAX_CHARS + 1).collect();
        if name.chars().count() > Self::MAX_CHARS {
            return Err(NameError::TooLong { limit: Self::MAX_CHARS });
        }
        if Self::key_of(&name).is_empty() {
            return Err(NameError::Empty);
        }
        Ok(Self(name))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Equal for two names that differ only in case, spacing or Unicode form.
    pub fn key(&self) -> String {
        Self::key_of(&self.0)
    }

    /// The [`key`](Self::key) that any text would have, for looking a name up.
    pub fn key_of(text: &str) -> String {
        let visible = text.chars().filter(|&c| !is_invisible(c)).map(straight_apostrophe);
        let folded: String = visible.nfd().default_case_fold().nfkd().default_case_fold().nfkc().collect();
        single_spaced(&folded)
    }
}

fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A tab is only spacing. Direction overrides would reorder the text around the name.
fn is_control(c: char) -> bool {
    c.is_control() && c != '\t' || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// What copying from a web page or a spreadsheet leaves at either end.
fn is_padding(c: char) -> bool {
    matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// Joiners and selectors shape some scripts and emoji, but do not make another name.
fn is_invisible(c: char) -> bool {
    is_padding(c) || matches!(c, '\u{ad}' | '\u{200c}' | '\u{200d}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}')
}

fn straight_apostrophe(c: char) -> char {
    if matches!(c, '\u{2018}' | '\u{2019}' | '\u{2bc}') { '\'' } else { c }
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        Self::new(text)
    }
}

impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(text: String) -> Result<Self, NameError> {
        Self::new(&text)
    }
}

impl From<Name> for String {
    fn from(name: Name) -> Self {
        name.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_name_share_a_key() {
        for spelling in ["JOSÉ", "Jose\u{301}", "José ", "\u{feff}josé\u{a0}", "Jo\u{200b}sé", "Ｊosé"]
        {
            assert_eq!(Name::new(spelling).unwrap().key(), "josé", "{spelling}");
        }
        assert_eq!(Name::key_of("D’Arco  Weiß"), Name::key_of("d'arco WEISS"));
        assert_ne!(Name::key_of("Jose"), Name::key_of("José"));
    }

    #[test]
    fn a_name_is_tidied_but_keeps_its_case() {
        assert_eq!(Name::new("  Ada \t de\u{a0}Luca\n").unwrap().as_str(), "Ada de Luca");
    }

    #[test]
    fn what_is_no_name_is_refused() {
        assert_eq!(Name::new(" \u{200d} "), Err(NameError::Empty));
        assert_eq!(Name::new("Ada\nBruno"), Err(NameError::ControlCharacter));
        assert_eq!(Name::new("Ada\u{202e}x"), Err(NameError::ControlCharacter));
        assert_eq!(Name::new(&"é".repeat(81)), Err(NameError::TooLong { limit: 80 }));
        assert!(Name::new(&"e\u{301}".repeat(80)).is_ok());
    }
}

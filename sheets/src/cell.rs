//! What one cell's text means, in English or Italian.

use domain::Name;
use engine::Side;

use crate::{Fault, export};

/// Closer than this to a side's name, a word is taken for a slip of the pen.
const MISSPELLING: f64 = 0.85;

const SIDES: [(Side, &[&str]); 4] = [
    (Side::Ultramarines, &["ultramarines", "ultramarine", "um"]),
    (Side::ImperialFists, &["imperialfists", "imperialfist", "if", "pugnodacciaio", "pugnidacciaio"]),
    (Side::BloodAngels, &["bloodangels", "bloodangel", "ba", "angelisanguinari"]),
    (Side::Alien, &["alien", "aliens", "thealien", "chaos", "alieno", "alieni", "lalieno", "caos"]),
];

/// A keyword's letters and digits, in lower case.
pub(crate) fn word(text: &str) -> String {
    Name::key_of(text).chars().filter(|c| c.is_alphanumeric()).collect()
}

pub(crate) fn side(text: &str) -> Result<Side, Fault> {
    let word = word(text);
    let found = SIDES.iter().find(|(_, words)| words.contains(&word.as_str()));
    found.map(|(side, _)| *side).ok_or_else(|| Fault::NotASide { text: text.into() })
}

pub(crate) fn resembles_side(text: &str) -> bool {
    let word = word(text);
    let long_names = SIDES.iter().flat_map(|(_, words)| *words).filter(|name| name.len() > 4);
    long_names.into_iter().any(|name| strsim::jaro_winkler(name, &word) > MISSPELLING)
}

pub(crate) fn name(text: &str) -> Result<Name, Fault> {
    Name::new(&export::unguarded(text).replace('\n', " ")).map_err(|because| Fault::NotAName { because })
}

/// A whole number, with any kind of minus. `1.000` and `1,000` could be a thousand, so they are refused.
pub(crate) fn number<N: TryFrom<i64>>(text: &str) -> Result<N, Fault> {
    let plain = Name::key_of(text).replace(['−', '–', '—', '‐'], "-").replace(',', ".").replace("- ", "-");
    let plain = plain.trim_start_matches('\'');
    let negative =
        plain.strip_prefix('(').and_then(|inner| inner.strip_suffix(')')).or(plain.strip_suffix('-'));
    let signed = negative.map_or_else(|| plain.to_owned(), |amount| format!("-{amount}"));
    let is_whole = |value: &f64| value.fract() == 0.0 && !signed.ends_with(".000");
    let whole = signed.parse().ok().filter(is_whole).and_then(|value| N::try_from(value as i64).ok());
    whole.ok_or_else(|| Fault::NotANumber { text: text.into() })
}

pub(crate) fn flag(text: &str) -> Result<bool, Fault> {
    match word(text).as_str() {
        "yes" | "y" | "true" | "x" | "1" | "si" | "sì" | "s" | "vero" => Ok(true),
        "no" | "n" | "false" | "0" | "falso" => Ok(false),
        _ if text.starts_with(['✓', '✔', '✅']) => Ok(true),
        _ if is_dash(text) => Ok(false),
        _ => Err(Fault::NotYesOrNo { text: text.into() }),
    }
}

/// What people write in place of the score of somebody who was not there.
pub(crate) fn is_absence(text: &str) -> bool {
    is_dash(text) || ["away", "absent", "assente"].contains(&word(text).as_str())
}

pub(crate) fn is_total(text: &str) -> bool {
    ["total", "totals", "sum", "totale", "totali", "somma"].contains(&word(text).as_str())
}

fn is_dash(text: &str) -> bool {
    ["-", "–", "—", "--", "/"].contains(&text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_read_however_its_minus_is_written() {
        for text in ["-4", "−4", "– 4", "(4)", "4-", "-4.0", "-4,00", "'-4", "-4E+00", "-４"] {
            assert_eq!(number(text), Ok(-4), "{text}");
        }
    }

    #[test]
    fn what_is_no_whole_number_is_refused() {
        for text in ["4.5", "1.000", "1,000", "NaN", "inf", "#REF!", "about 4", "9999999999", "4 2", "(-4)"] {
            assert_eq!(number::<i32>(text), Err(Fault::NotANumber { text: text.into() }));
        }
    }
}

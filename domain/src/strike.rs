//! Taking a name out of free text.

use crate::Name;

/// Replaces each run of whole words that reads as the name, whatever its case, spacing or Unicode form.
pub fn strike(text: &str, name: &str, replacement: &str) -> String {
    let keys =
        |text: &str| words(text).map(|(start, end)| (start, end, Name::key_of(&text[start..end]))).collect();
    let (wanted, found): (Vec<_>, Vec<_>) = (keys(name), keys(text));
    if wanted.is_empty() {
        return text.replace(name, replacement);
    }
    let (mut struck, mut copied) = (String::new(), 0);
    for run in found.windows(wanted.len()) {
        let (start, end) = (run[0].0, run[run.len() - 1].1);
        if start >= copied && run.iter().zip(&wanted).all(|(word, wanted)| word.2 == wanted.2) {
            struck.extend([&text[copied..start], replacement]);
            copied = end;
        }
    }
    struck + &text[copied..]
}

/// Where each word starts and ends.
fn words(text: &str) -> impl Iterator<Item = (usize, usize)> {
    let is_combining_accent = |c| ('\u{300}'..='\u{36f}').contains(&c);
    text.split(move |c: char| !c.is_alphanumeric() && !is_combining_accent(c))
        .filter(|word| !word.is_empty())
        .map(move |word| {
            let start = word.as_ptr().addr() - text.as_ptr().addr();
            (start, start + word.len())
        })
}

#[cfg(test)]
mod tests {
    use super::strike;

    #[test]
    fn a_name_goes_however_it_is_written() {
        assert_eq!(strike("JOSÉ's dice, Jose\u{301}!", "José", "X"), "X's dice, X!");
        assert_eq!(strike("ask ada  lovelace", "Ada Lovelace", "X"), "ask X");
        assert_eq!(strike("😈 won", "😈", "X"), "X won");
    }

    #[test]
    fn a_longer_word_stays() {
        assert_eq!(strike("Adam and Ada in Canada", "Ada", "X"), "Adam and X in Canada");
    }
}

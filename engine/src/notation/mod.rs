//! The text of a log: reading it as people write it, and printing it in the strict form.

mod cursor;
mod lexer;
mod map;
mod words;

use std::fmt;

use crate::{Fault, Reason, Rule, limits};
use cursor::{Cursor, Read};
pub use lexer::lines;
pub(crate) use map::read_map;

/// Hands each line that says something to `read`, and gathers those that cannot be read.
fn each_statement(text: &str, mut read: impl FnMut(usize, Cursor) -> Read<()>) -> Vec<Fault> {
    if text.len() > limits::LOG_BYTES {
        return vec![Reason::LogTooLong { most: limits::LOG_BYTES }.under(Rule::Syntax).on_line(1)];
    }
    let mut tokens = Vec::new();
    let unreadable = (1..).zip(lines(text)).filter_map(|(number, line)| {
        let split = lexer::split(line, &mut tokens);
        let read = if tokens.is_empty() { Ok(()) } else { read(number, Cursor::new(&tokens)) };
        split.map_err(Into::into).and(read).err().map(|unreadable| unreadable.on_line(number))
    });
    unreadable.take(limits::FAULTS).collect()
}

/// Displays each item after a space.
pub(crate) struct Spaced<I>(pub I);

impl<I: IntoIterator<Item: fmt::Display> + Clone> fmt::Display for Spaced<I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.clone().into_iter().try_for_each(|item| write!(f, " {item}"))
    }
}

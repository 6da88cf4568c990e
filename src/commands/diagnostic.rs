//! A fault shown as a compiler shows one.

use std::io::{self, IsTerminal};
use std::path::Path;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use engine::Fault;
use messages::Language;

/// The rule, the message, and the line with the faulty part underlined.
pub(super) fn diagnostic(fault: &Fault, path: &Path, text: &str, language: Language) -> String {
    let line = engine::lines(text).nth(fault.line - 1).unwrap_or_default();
    let indent = line.len() - line.trim_start().len();
    let span = fault.span.map(|[start, end]| start..end).filter(|span| line.get(span.clone()).is_some());
    let span = span.unwrap_or(indent..line.trim_end().len().max(indent));
    let snippet = Snippet::source(line)
        .line_start(fault.line)
        .path(path.to_string_lossy())
        .annotation(AnnotationKind::Primary.span(span).label(language.say("rule", &fault.rule)));
    let report = Level::ERROR
        .with_name(language.text("verdict-error"))
        .primary_title(printable(&language.reason(&fault.reason)))
        .id(fault.rule.id())
        .element(snippet);
    let has_colour = io::stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none();
    if has_colour { Renderer::styled() } else { Renderer::plain() }.render(&[report])
}

/// What is quoted back from a file must not steer the terminal.
pub(super) fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

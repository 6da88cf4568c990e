//! A campaign's standings.

use askama::Template;
use service::Standing;

use super::career;
use crate::frame::{Html, Page};

#[derive(Template)]
#[template(path = "widgets/standings.html")]
struct Table<'a> {
    page: &'a Page,
    rows: &'a [Standing],
    in_full: bool,
}

/// With each career's figures, and what it takes into its next mission.
pub(crate) fn in_full(page: &Page, rows: &[Standing]) -> Html {
    Html::of(&Table { page, rows, in_full: true })
}

/// Only the first few, with their ranks and awards.
pub(crate) fn leaders(page: &Page, rows: &[Standing], most: usize) -> Html {
    Html::of(&Table { page, rows: &rows[..rows.len().min(most)], in_full: false })
}

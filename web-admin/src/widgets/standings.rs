//! A campaign's standings.

use askama::Template;
use service::{Campaign, Standing};

use super::career;
use crate::frame::{Html, Page};

#[derive(Template)]
#[template(path = "widgets/standings.html")]
struct Table<'a> {
    page: &'a Page,
    rows: &'a [Standing],
    in_full: bool,
    goes_on: bool,
}

/// With each career's figures, and what it takes into its next mission while there is one.
pub(crate) fn in_full(page: &Page, rows: &[Standing], campaign: &Campaign) -> Html {
    Html::of(&Table { page, rows, in_full: true, goes_on: !campaign.finished })
}

/// Only the first few, with their ranks and awards.
pub(crate) fn leaders(page: &Page, rows: &[Standing], most: usize) -> Html {
    Html::of(&Table { page, rows: &rows[..rows.len().min(most)], in_full: false, goes_on: false })
}

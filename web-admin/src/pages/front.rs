//! The front page.

use askama::Template;

use crate::frame::{Page, Reply, Routes};

pub(super) fn routes(routes: &mut Routes) {
    routes.get("/", show);
}

#[derive(Template)]
#[template(path = "front.html")]
struct Front<'a> {
    page: &'a Page,
}

async fn show(page: Page) -> Reply {
    page.render(&Front { page: &page })
}

//! The front page: the reader's own clubs, and the public ones.

use askama::Template;
use service::{Club, ClubFilter, ClubScope, Paging};

use crate::frame::{Page, Reply, Routes};

pub(super) fn routes(routes: &mut Routes) {
    routes.get("/", show);
}

#[derive(Template)]
#[template(path = "front.html")]
struct Front<'a> {
    page: &'a Page,
    mine: Vec<Club>,
    public: service::Page<Club>,
    has_administrator: bool,
}

async fn show(page: Page) -> Reply {
    let (paging, signed_in) = (page.wanted_page(), page.account().is_some());
    let (mine, public, has_administrator) = page
        .call(move |service, caller| {
            let clubs = |scope, paging| service.clubs(caller, &ClubFilter { scope }, paging);
            let first = Paging::default();
            let mine = if signed_in { clubs(ClubScope::Mine, &first)?.items } else { Vec::new() };
            Ok((mine, clubs(ClubScope::Public, &paging)?, service.has_administrator()?))
        })
        .await?;
    page.render(&Front { page: &page, mine, public, has_administrator })
}

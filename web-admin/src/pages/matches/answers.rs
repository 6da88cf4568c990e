//! Confirming a result, or disputing it.

use super::{record, seen};
use crate::frame::{Page, Reply, Routes};

pub(super) fn routes(routes: &mut Routes) {
    routes.post("/matches/{match}/confirm", confirm, record::show);
    routes.post("/matches/{match}/dispute", dispute, record::show);
}

async fn confirm(page: Page) -> Reply {
    let (id, seen) = (page.param("match")?, seen(&page));
    page.call(move |service, caller| service.confirm_match(caller, id, Some(&seen))).await?;
    page.done("done-confirmed", &format!("/matches/{id}"))
}

async fn dispute(page: Page) -> Reply {
    let (id, seen, reason) = (page.param("match")?, seen(&page), page.sent().value("reason").to_owned());
    page.call(move |service, caller| service.dispute_match(caller, id, Some(&seen), &reason)).await?;
    page.done("done-disputed", &format!("/matches/{id}"))
}

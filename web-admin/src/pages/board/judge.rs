//! Paste or drop a log, and get its verdict. Nothing is stored.

use askama::Template;
use engine::Simulation;
use service::Effort;

use super::review::review;
use crate::frame::{Failure, Html, Page, Reply, Routes};

pub(super) fn routes(routes: &mut Routes) {
    routes.form("/judge", show, judge);
}

#[derive(Template)]
#[template(path = "board/judge.html")]
struct Judge<'a> {
    page: &'a Page,
    log: &'a str,
    judged: Option<Html>,
}

async fn show(page: Page) -> Reply {
    page.render(&Judge { page: &page, log: page.sent().value("log"), judged: None })
}

async fn judge(page: Page) -> Reply {
    let sent = page.sent();
    let log = if sent.has("example") {
        page.call_costly(Effort::Judging, |_, _| Ok(engine::simulate(&Simulation::new(1).mission(3)))).await?
    } else if sent.has("log") {
        sent.value("log").to_owned()
    } else {
        return Err(Failure::refusal("judge-nothing"));
    };
    verdict_on(&page, log).await
}

pub(super) async fn verdict_on(page: &Page, log: String) -> Reply {
    let text = log.clone();
    let verdict = page.call_costly(Effort::Judging, move |service, _| service.adjudicate(&text)).await?;
    let judged = review(page, &log, verdict).await?;
    page.render(&Judge { page, log: &log, judged: Some(judged) })
}

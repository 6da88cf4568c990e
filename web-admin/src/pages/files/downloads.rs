use actix_web::body::{BoxBody, SizedStream};
use service::Effort;

use crate::frame::{Page, Reply, Routes};
use crate::pages::campaigns;

const CSV: &str = "text/csv; charset=utf-8";

pub(super) fn routes(routes: &mut Routes) {
    routes.get("/campaigns/{campaign}/standings.csv", standings);
    routes.get("/campaigns/{campaign}/results.csv", results);
    routes.get("/clubs/{club}/export", club);
}

async fn standings(page: Page) -> Reply {
    let (campaign, language) = (campaigns::enter(&page).await?, page.language);
    let id = campaign.id;
    let file = page.call(move |service, caller| {
        service.standings_csv(caller, id, |side, rank| language.rank(side, rank))
    });
    page.download(&format!("{} standings.csv", campaign.name), CSV, file.await?)
}

async fn results(page: Page) -> Reply {
    let campaign = campaigns::enter(&page).await?;
    let id = campaign.id;
    let file = page.call_costly(Effort::File, move |service, caller| service.results_csv(caller, id)).await?;
    page.download(&format!("{} results.csv", campaign.name), CSV, file)
}

async fn club(page: Page) -> Reply {
    let id = page.param("club")?;
    let club = page.enter_club(id).await?;
    let export =
        page.call_costly(Effort::File, move |service, caller| service.export_club(caller, id)).await?;
    let head =
        page.download(&format!("{} {}.jsonl", club.name, club.today), "application/jsonl", Vec::new())?;
    Ok(head.set_body(BoxBody::new(SizedStream::new(export.length(), export.into_chunks()))))
}

//! Trades and grants, and taking them back. Each shows what it would do first.

use service::{Change, NewGrant, NewTrade, Seat, SeatId};

use super::seat::show;
use crate::frame::{Failure, Page, Reply, Routes};
use crate::widgets::{career, review};

pub(super) fn routes(routes: &mut Routes) {
    routes.post("/campaigns/{campaign}/seats/{seat}/trade", trade, show);
    routes.post("/campaigns/{campaign}/seats/{seat}/grant", grant, show);
    routes.post("/campaigns/{campaign}/seats/{seat}/trades/{id}/take-back", take_back_trade, show);
    routes.post("/campaigns/{campaign}/seats/{seat}/grants/{id}/take-back", take_back_grant, show);
}

async fn trade(page: Page) -> Reply {
    let seat @ Seat { campaign, player, side, .. } = seat(&page).await?;
    let trade = NewTrade { player, side };
    if let Some(question) = review::ask(&page, campaign, Change::Trade { trade }, "career-trade").await? {
        return Ok(question);
    }
    page.call(move |service, caller| service.trade(caller, campaign, &trade)).await?;
    page.done("done-traded", &career::path(&seat))
}

async fn grant(page: Page) -> Reply {
    let seat @ Seat { campaign, player, side, .. } = seat(&page).await?;
    let sent = page.sent();
    let grant = NewGrant {
        player,
        side,
        ranks: sent.optional("ranks")?.unwrap_or_default(),
        awards: sent.optional("awards")?.unwrap_or_default(),
        reason: sent.value("reason").into(),
        from: sent.optional("from")?,
    };
    let change = Change::Grant { grant: grant.clone() };
    if let Some(question) = review::ask(&page, campaign, change, "grant-make").await? {
        return Ok(question);
    }
    page.call(move |service, caller| service.grant(caller, campaign, &grant)).await?;
    page.done("done-saved", &career::path(&seat))
}

async fn take_back_trade(page: Page) -> Reply {
    let (seat, trade) = (seat(&page).await?, page.param("id")?);
    let change = Change::TakeBackTrade { trade };
    if let Some(question) = review::ask(&page, seat.campaign, change, "career-take-back").await? {
        return Ok(question);
    }
    page.call(move |service, caller| service.take_back_trade(caller, trade)).await?;
    page.done("done-taken-back", &career::path(&seat))
}

async fn take_back_grant(page: Page) -> Reply {
    let (seat, grant) = (seat(&page).await?, page.param("id")?);
    let change = Change::TakeBackGrant { grant };
    if let Some(question) = review::ask(&page, seat.campaign, change, "career-take-back").await? {
        return Ok(question);
    }
    page.call(move |service, caller| service.take_back_grant(caller, grant)).await?;
    page.done("done-taken-back", &career::path(&seat))
}

async fn seat(page: &Page) -> Result<Seat, Failure> {
    let id: SeatId = page.param("seat")?;
    super::enter(page).await?.seats.into_iter().find(|seat| seat.id == id).ok_or_else(Failure::not_found)
}

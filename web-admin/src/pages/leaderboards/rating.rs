//! One player's rating through time, and his record against each opponent.

use askama::Template;
use service::{LeaderboardFilter, Player, PlayerRating, Rivalry};

use super::{filter, percent};
use crate::frame::{Page, Reply, Routes};
use crate::widgets::rating_chart;

pub(super) fn routes(routes: &mut Routes) {
    routes.get("/players/{player}/rating", show);
}

#[derive(Template)]
#[template(path = "leaderboards/rating.html")]
struct RatingPage<'a> {
    page: &'a Page,
    player: Player,
    filter: LeaderboardFilter,
    rating: PlayerRating,
    rivals: service::Page<Rivalry>,
}

async fn show(page: Page) -> Reply {
    let (id, filter, paging) = (page.param("player")?, filter(&page)?, page.wanted_page());
    let (player, rating, rivals, filter) = page
        .call(move |service, caller| {
            let rivals = service.head_to_head(caller, id, &filter, &paging)?;
            Ok((service.player(caller, id)?, service.player_rating(caller, id, &filter)?, rivals, filter))
        })
        .await?;
    page.enter_club(player.club).await?;
    page.render(&RatingPage { page: &page, player, filter, rating, rivals })
}

//! A club's home page: what is waiting, the campaigns and the latest games.

use askama::Template;
use service::{
    Campaign, Club, ClubEvent, Match, MatchFilter, MatchStatus, Paging, Standings, Venue, Waiting,
};

use crate::frame::{Html, Page, Reply, Routes};
use crate::pages::board::games_in_progress;
use crate::widgets::{career, game, schedule, standings};

const CAMPAIGNS: u16 = 6;
const COMING_EVENTS: u16 = 3;
const LATEST_GAMES: u16 = 3;

pub(super) fn routes(routes: &mut Routes) {
    routes.get("/clubs/{club}", show);
    routes.get("/clubs/{club}/waiting", waiting);
}

#[derive(Template)]
#[template(path = "clubs/home.html")]
struct Home<'a> {
    page: &'a Page,
    club: &'a Club,
    waiting: Option<service::Page<Waiting>>,
    campaigns: service::Page<(Campaign, Standings)>,
    latest: Vec<Match>,
    forum: Html,
    coming: Vec<ClubEvent>,
}

/// For a list too long for the home page.
#[derive(Template)]
#[template(path = "clubs/waiting.html")]
struct AllWaiting<'a> {
    page: &'a Page,
    waiting: service::Page<Waiting>,
}

async fn show(page: Page) -> Reply {
    let club = page.enter_club(page.param("club")?).await?;
    let (id, is_member) = (club.id, club.role.is_some());
    let paging = Paging { limit: Some(CAMPAIGNS), ..page.wanted_page() };
    let (waiting, campaigns, latest) = page
        .call(move |service, caller| {
            let first = |limit| Paging { cursor: None, limit: Some(limit) };
            let waiting = is_member.then(|| service.waiting(caller, id, &first(10))).transpose()?;
            let service::Page { items, next } = service.campaigns(caller, id, &paging)?;
            let ranked =
                |campaign: Campaign| service.standings(caller, campaign.id).map(|table| (campaign, table));
            let items = items.into_iter().map(ranked).collect::<Result<_, _>>()?;
            let newest = MatchFilter { newest_first: true, ..MatchFilter::default() };
            let latest = service.matches(caller, Venue::Club(id), &newest, &first(LATEST_GAMES))?;
            Ok((waiting, service::Page { items, next }, latest.items))
        })
        .await?;
    let forum = games_in_progress(&page, id, None).await?;
    let coming = page.call(move |service, caller| service.coming_events(caller, id, COMING_EVENTS)).await?;
    page.render(&Home { page: &page, club, waiting, campaigns, latest, forum, coming })
}

fn game_of(waiting: &Waiting) -> Option<&Match> {
    match waiting {
        Waiting::Dispute { r#match } | Waiting::Confirmation { r#match } => Some(r#match),
        Waiting::Trade { .. } => None,
    }
}

async fn waiting(page: Page) -> Reply {
    let (id, paging) = (page.enter_club(page.param("club")?).await?.id, page.wanted_page());
    let waiting = page.call(move |service, caller| service.waiting(caller, id, &paging)).await?;
    page.render(&AllWaiting { page: &page, waiting })
}

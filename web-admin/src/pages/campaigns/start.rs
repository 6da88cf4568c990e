//! Starting a campaign: a name, a side for each player, and the two questions that matter most.

use askama::Template;
use domain::campaign::HouseRules;
use engine::Side;
use service::{Club, NewCampaign, NewSeat, Player, PlayerStatus, Role};

use crate::frame::{Choice, Failure, Form, Page, Reply, Routes, Sent};
use crate::widgets::{house_rules, lists, missions};

/// The order in which sides are suggested, so that any two players make a game.
const DEAL: [Side; 4] = [Side::Ultramarines, Side::Alien, Side::ImperialFists, Side::BloodAngels];

pub(super) fn routes(routes: &mut Routes) {
    routes.form("/clubs/{club}/campaigns/new", show, start);
}

#[derive(Template)]
#[template(path = "campaigns/start.html")]
struct Start<'a> {
    page: &'a Page,
    club: &'a Club,
    form: Form,
    players: Vec<Player>,
    missions: Vec<Choice>,
}

async fn show(page: Page) -> Reply {
    let club = page.enter_club(page.param("club")?).await?;
    page.offer_only_to(Role::Organiser)?;
    let mut players = lists::roster(&page, club.id).await?;
    players.retain(|player| player.status == PlayerStatus::Active);
    let mut suggested = Sent::default();
    for (player, side) in players.iter().zip(DEAL.iter().cycle()) {
        suggested.add(format!("side-{}", player.id), side);
    }
    missions::fill_sequence(&mut suggested, missions::book());
    house_rules::fill(&mut suggested, &HouseRules::default());
    let (form, missions) =
        (page.form(page.path()).starting_with(suggested), missions::choices(&page, club.id).await?);
    page.render(&Start { page: &page, club, form, players, missions })
}

async fn start(page: Page) -> Reply {
    let (club, sent) = (page.param("club")?, page.sent());
    let new = NewCampaign {
        name: sent.value("name").into(),
        seats: seats(sent)?,
        missions: Some(missions::read_sequence(sent)),
        house_rules: house_rules::read(sent)?,
        confirm_after_days: sent.optional("confirm_after_days")?,
        ..NewCampaign::default()
    };
    let campaign = page.call(move |service, caller| service.start_campaign(caller, club, &new)).await?;
    page.done("done-campaign-started", &format!("/campaigns/{}", campaign.id))
}

fn seats(sent: &Sent) -> Result<Vec<NewSeat>, Failure> {
    let mut seats = Vec::new();
    for (field, _) in sent.fields() {
        let Some(player) = field.strip_prefix("side-").and_then(|id| id.parse().ok()) else { continue };
        seats.extend(sent.optional(field)?.map(|side| NewSeat { player: Some(player), side }));
    }
    seats.extend(sent.has("shared_alien").then_some(NewSeat { player: None, side: Side::Alien }));
    Ok(seats)
}

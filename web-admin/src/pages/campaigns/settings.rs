//! A campaign's name, missions and house rules.

use askama::Template;
use service::{Campaign, CampaignChange, Change, Role};

use crate::frame::{Choice, Form, Page, Reply, Routes, Sent};
use crate::widgets::{house_rules, missions, review};

pub(super) fn routes(routes: &mut Routes) {
    routes.form("/campaigns/{campaign}/settings", show, change);
    routes.post("/campaigns/{campaign}/delete", delete, show);
}

#[derive(Template)]
#[template(path = "campaigns/settings.html")]
struct Settings<'a> {
    page: &'a Page,
    campaign: Campaign,
    form: Form,
    missions: Vec<Choice>,
}

async fn show(page: Page) -> Reply {
    let campaign = super::enter(&page).await?;
    page.offer_only_to(Role::Organiser)?;
    let mut present = Sent::default();
    present.add("name", &campaign.name);
    fill(&mut present, &campaign);
    let form = page.form(format!("/campaigns/{}/settings", campaign.id)).starting_with(present);
    let missions = missions::choices(&page, campaign.club).await?;
    page.render(&Settings { page: &page, campaign, form, missions })
}

/// Every setting but the name.
pub(super) fn fill(form: &mut Sent, campaign: &Campaign) {
    form.add("confirm_after_days", campaign.confirm_after_days);
    missions::fill_sequence(form, campaign.missions.clone());
    house_rules::fill(form, &campaign.house_rules);
}

async fn change(page: Page) -> Reply {
    let (Campaign { id, house_rules: present, .. }, sent) = (super::enter(&page).await?, page.sent());
    let settings = CampaignChange {
        name: Some(sent.value("name").into()),
        missions: Some(missions::read_sequence(sent)),
        house_rules: Some(house_rules::read(sent)?),
        confirm_after_days: Some(sent.optional("confirm_after_days")?),
    };
    let change = Change::Settings { settings: settings.clone() };
    if settings.house_rules != Some(present)
        && let Some(question) = review::ask(&page, id, change, "house-change").await?
    {
        return Ok(question);
    }
    page.call(move |service, caller| service.change_campaign(caller, id, &settings)).await?;
    page.done("done-saved", &format!("/campaigns/{id}"))
}

async fn delete(page: Page) -> Reply {
    let Campaign { id, club, .. } = super::enter(&page).await?;
    page.call(move |service, caller| service.delete_campaign(caller, id)).await?;
    page.done("done-deleted", &format!("/clubs/{club}"))
}

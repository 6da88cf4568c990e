//! A career in words and insignia, and what happened to it.

use askama::Template;
use domain::campaign::{Career, NextAllowance};
use engine::Side;
use service::{Effects, Notice, Seat};

use crate::frame::{Html, Page};

#[derive(Template)]
#[template(path = "widgets/effects.html")]
struct Steps<'a> {
    page: &'a Page,
    effects: &'a Effects,
}

#[derive(Template)]
#[template(path = "widgets/career.html")]
struct Summary<'a> {
    page: &'a Page,
    side: Side,
    career: Career,
}

/// Whose career it is.
pub fn holder(page: &Page, seat: &Seat) -> String {
    seat.name.clone().unwrap_or_else(|| page.t("seat-shared-alien").to_string())
}

pub fn path(seat: &Seat) -> String {
    format!("/campaigns/{}/seats/{}", seat.campaign, seat.id)
}

/// The rank with its insignia, and the awards.
pub fn summary(page: &Page, side: &Side, career: &Career) -> Html {
    Html::of(&Summary { page, side: *side, career: *career })
}

/// What it may take into its next mission.
pub fn allowance(page: &Page, next: &NextAllowance) -> String {
    let id = if matches!(next, NextAllowance::Alien { .. }) { "allowance-alien" } else { "allowance-squad" };
    page.language.text_with(id, next)
}

/// Each step of a game, a trade or a grant, explained and linked to its rule.
pub fn effects(page: &Page, effects: &Effects) -> Html {
    Html::of(&Steps { page, effects })
}

/// Something that does not count as it was entered, with whom it concerns and when.
pub fn notice(page: &Page, notice: &Notice) -> Html {
    let whom = notice.seat.iter().map(|seat| format!(" · {}", holder(page, seat))).collect::<String>();
    page.notice("warn", format!("{}{whom}: {}", page.date(&notice.day), page.say("notice", notice.notice)))
}

//! One game, as a list or a story shows it.

use askama::Template;
use service::{Match, MatchStatus};

use crate::frame::{Html, Page};

#[derive(Template)]
#[template(path = "widgets/game.html")]
struct Summary<'a> {
    page: &'a Page,
    game: &'a Match,
}

#[derive(Template)]
#[template(path = "widgets/scores.html")]
struct Scores<'a> {
    page: &'a Page,
    game: &'a Match,
}

#[derive(Template)]
#[template(path = "widgets/game_tags.html")]
struct Tags<'a> {
    page: &'a Page,
    game: &'a Match,
}

#[derive(Template)]
#[template(path = "widgets/status.html")]
struct Status<'a> {
    page: &'a Page,
    status: MatchStatus,
}

pub fn title(page: &Page, game: &Match) -> String {
    game.mission
        .as_ref()
        .map_or_else(|| page.t("match-untitled").to_string(), |mission| page.mission(mission))
}

/// Its title as a link, its day, its tags and its scores.
pub fn summary(page: &Page, game: &Match) -> Html {
    Html::of(&Summary { page, game })
}

pub fn scores(page: &Page, game: &Match) -> Html {
    Html::of(&Scores { page, game })
}

/// Whether it counts, and on what evidence.
pub fn tags(page: &Page, game: &Match) -> Html {
    Html::of(&Tags { page, game })
}

pub fn status(page: &Page, status: &MatchStatus) -> Html {
    Html::of(&Status { page, status: *status })
}

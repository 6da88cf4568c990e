use actix_web::HttpResponse;
use messages::Language;
use serde::{Deserialize, Serialize};
use service::{LeaderboardFilter, PosterOf, Subscriber};
use utoipa::{IntoParams, ToSchema};

use crate::call::Call;
use crate::reply::{Reply, created, plain_text};
use crate::router::routes;

routes![
    campaign_poster,
    tournament_poster,
    round_poster,
    night_poster,
    leaderboard_poster,
    get_calendar,
    issue_calendar_key
];

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct PosterQuery {
    #[serde(default)]
    #[param(inline)]
    format: Format,
}

#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum Format {
    #[default]
    Markdown,
    Bbcode,
    Csv,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct CalendarQuery {
    /// For a private club, as a calendar cannot sign in.
    key: Option<String>,
    /// Such as `it`, as a calendar sends no `Accept-Language`.
    language: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct CalendarKey {
    key: String,
}

/// A campaign's standings, to paste
#[utoipa::path(
    get, path = "/campaigns/{id}/standings/poster",
    params(PosterQuery),
    responses((status = 200, content((String = "text/plain"), (String = "text/csv"))))
)]
async fn campaign_poster(call: Call) -> Reply {
    poster(&call, PosterOf::CampaignStandings(call.id()?)).await
}

/// A tournament's standings, to paste
#[utoipa::path(
    get, path = "/tournaments/{id}/standings/poster",
    params(PosterQuery),
    responses((status = 200, content((String = "text/plain"), (String = "text/csv"))))
)]
async fn tournament_poster(call: Call) -> Reply {
    poster(&call, PosterOf::TournamentStandings(call.id()?)).await
}

/// A round's tables, to paste
#[utoipa::path(
    get, path = "/tournaments/{id}/rounds/{round}/poster",
    params(PosterQuery),
    responses((status = 200, content((String = "text/plain"), (String = "text/csv"))))
)]
async fn round_poster(call: Call) -> Reply {
    poster(&call, PosterOf::Round(call.id()?, call.number("round")?)).await
}

/// A night's tables, to paste
#[utoipa::path(
    get, path = "/nights/{id}/poster",
    params(PosterQuery),
    responses((status = 200, content((String = "text/plain"), (String = "text/csv"))))
)]
async fn night_poster(call: Call) -> Reply {
    poster(&call, PosterOf::Night(call.id()?)).await
}

/// The first 200 of a club's leaderboard, to paste
#[utoipa::path(
    get, path = "/clubs/{id}/leaderboard/poster",
    params(PosterQuery, LeaderboardFilter),
    responses((status = 200, content((String = "text/plain"), (String = "text/csv"))))
)]
async fn leaderboard_poster(call: Call) -> Reply {
    poster(&call, PosterOf::Leaderboard(call.id()?, call.query()?)).await
}

/// A club's nights and tournaments, as an iCalendar feed
///
/// From 90 days ago on.
#[utoipa::path(
    get, path = "/clubs/{id}/calendar.ics",
    params(CalendarQuery),
    responses((status = 200, body = String, content_type = "text/calendar"))
)]
async fn get_calendar(call: Call) -> Reply {
    let (id, CalendarQuery { key, language }) = (call.id()?, call.query()?);
    let language = language.as_deref().and_then(Language::from_code).unwrap_or(call.language);
    let site = {
        let connection = call.request.connection_info();
        format!("{}://{}", connection.scheme(), connection.host())
    };
    let feed = call.run(move |service, caller| {
        service.calendar(&Subscriber { caller, key: key.as_deref(), language, site: &site }, id)
    });
    Ok(HttpResponse::Ok().content_type("text/calendar; charset=utf-8").body(feed.await?))
}

/// Get a key to a private club's calendar
///
/// It opens the feed and nothing else, for as long as you are a member, and replaces your earlier one.
#[utoipa::path(post, path = "/clubs/{id}/calendar-keys", responses((status = 201, body = CalendarKey)))]
async fn issue_calendar_key(call: Call) -> Reply {
    let id = call.id()?;
    call.run(move |service, caller| service.issue_calendar_key(caller, id))
        .await
        .map(|key| created(CalendarKey { key }))
}

async fn poster(call: &Call, subject: PosterOf) -> Reply {
    let (PosterQuery { format }, language) = (call.query()?, call.language);
    let (_, poster) = call.run(move |service, caller| service.poster(caller, &subject, language)).await?;
    Ok(match format {
        Format::Markdown => plain_text(poster.markdown()),
        Format::Bbcode => plain_text(poster.bbcode()),
        Format::Csv => HttpResponse::Ok().content_type("text/csv; charset=utf-8").body(poster.csv()),
    })
}

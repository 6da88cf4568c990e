use actix_web::HttpResponse;
use drawing::Moment;
use engine::Square;
use messages::{RuleChapter, WordedVerdict};
use serde::{Deserialize, Serialize};
use service::{Effort, Error};
use utoipa::{IntoParams, ToSchema};

use crate::call::Call;
use crate::reply::{Reply, ok};
use crate::router::routes;
use crate::wire::{Answer, MapDrawing, Outlook, Playback};

routes![
    list_rules,
    adjudicate,
    find_position,
    replay_log,
    replay_match,
    draw_position,
    draw_map,
    complete_line,
    inquire
];

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Search {
    /// Only the rules that have all of these words, in the language of `Accept-Language`.
    q: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct Rulebook {
    chapters: Vec<RuleChapter>,
}

#[derive(Deserialize, ToSchema)]
struct UnfinishedLine {
    /// The log so far.
    log: String,
    #[schema(example = "UM1 fire g4")]
    line: String,
}

#[derive(Serialize, ToSchema)]
struct CompletedLine {
    #[schema(example = "UM1 fire g4 dice 2 0")]
    line: String,
}

#[derive(Deserialize, ToSchema)]
struct Inquiry {
    /// A game so far, or a position.
    log: String,
    /// Where the figure stands that is asked about.
    square: Square,
    /// A `fire` or `melee` line without its dice.
    #[schema(example = "UM1 fire g4")]
    attack: Option<String>,
}

/// List the rules and cards, with their origin
#[utoipa::path(get, path = "/rules", params(Search), responses((status = 200, body = Rulebook)))]
async fn list_rules(call: Call) -> Reply {
    let Search { q } = call.query()?;
    Ok(ok(Rulebook { chapters: call.language.search_rulebook(&q.unwrap_or_default()) }))
}

/// Judge a log
///
/// The answer is 200 whether the log is legal or not.
#[utoipa::path(
    post, path = "/adjudications", security(()),
    request_body(content = String, content_type = "text/plain"),
    responses((status = 200, body = WordedVerdict))
)]
async fn adjudicate(call: Call) -> Reply {
    let (log, language) = (call.text(), call.language);
    call.run_costly(Effort::Judging, move |service, _| Ok(language.verdict(service.adjudicate(&log)?)))
        .await
        .map(ok)
}

/// Find the position that a log leaves, and what may happen next
///
/// Every `line` among the `choices` can be added to the log as it is, or with its dice.
#[utoipa::path(
    post, path = "/positions", security(()),
    request_body(content = String, content_type = "text/plain"),
    responses((status = 200, body = Outlook))
)]
async fn find_position(call: Call) -> Reply {
    let (log, language) = (call.text(), call.language);
    call.run_costly(Effort::Judging, move |service, _| Ok(Outlook::new(language, service.replay(&log)?)))
        .await
        .map(ok)
}

/// Replay a log, line by line
#[utoipa::path(
    post, path = "/replays", security(()),
    request_body(content = String, content_type = "text/plain"),
    responses((status = 200, body = Playback))
)]
async fn replay_log(call: Call) -> Reply {
    let (log, language) = (call.text(), call.language);
    call.run_costly(Effort::Judging, move |service, _| Ok(Playback::new(language, service.replay(&log)?)))
        .await
        .map(ok)
}

/// Replay a logged match, line by line
#[utoipa::path(get, path = "/matches/{id}/replay", responses((status = 200, body = Playback)))]
async fn replay_match(call: Call) -> Reply {
    let (id, language) = (call.id()?, call.language);
    let replay = call
        .run_costly(Effort::Judging, move |service, caller| service.replay(&service.match_log(caller, id)?));
    Ok(ok(Playback::new(language, replay.await?)))
}

/// Draw the board as a log leaves it
#[utoipa::path(
    post, path = "/pictures", security(()),
    request_body(content = String, content_type = "text/plain"),
    responses((status = 200, body = String, content_type = "image/svg+xml"))
)]
async fn draw_position(call: Call) -> Reply {
    let (log, language) = (call.text(), call.language);
    let picture = call.run_costly(Effort::Judging, move |service, _| {
        let moment = Moment::of(&service.readable_game(&log)?).ok_or(Error::Internal)?;
        Ok(drawing::svg(&moment.scene(), language))
    });
    Ok(HttpResponse::Ok().content_type("image/svg+xml").body(picture.await?))
}

/// Draw and check a map
///
/// The body is a `.sqmap` file. The answer is 200 whether it can be read or not.
#[utoipa::path(
    post, path = "/map-drawings", security(()),
    request_body(content = String, content_type = "text/plain"),
    responses((status = 200, body = MapDrawing))
)]
async fn draw_map(call: Call) -> Reply {
    let (sqmap, language) = (call.text(), call.language);
    call.run_costly(Effort::Judging, move |_, _| Ok(MapDrawing::new(language, &sqmap))).await.map(ok)
}

/// Roll the dice that a line lacks
///
/// An assault cannon's total is shared out too, also where the line has its dice already.
#[utoipa::path(
    post, path = "/completions", security(()),
    request_body = UnfinishedLine,
    responses((status = 200, body = CompletedLine))
)]
async fn complete_line(call: Call) -> Reply {
    let UnfinishedLine { log, line } = call.json()?;
    call.run_costly(Effort::Judging, move |service, _| service.complete_line(&log, &line))
        .await
        .map(|line| ok(CompletedLine { line }))
}

/// Ask what a figure sees, where it can go, and the odds of an attack
///
/// Any figure answers as if its turn had just begun.
#[utoipa::path(
    post, path = "/inquiries", security(()),
    request_body = Inquiry,
    responses((status = 200, body = Answer))
)]
async fn inquire(call: Call) -> Reply {
    let (Inquiry { log, square, attack }, language) = (call.json()?, call.language);
    let answer = call.run_costly(Effort::Judging, move |service, _| {
        let game = service.readable_game(&log)?;
        Ok(Answer::new(language, &game, square, attack.as_deref()))
    });
    answer.await.map(ok)
}

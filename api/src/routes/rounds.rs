use actix_web::HttpResponse;
use engine::{MissionName, Side};
use serde::Deserialize;
use service::{ClockChange, Effort, Page, Paging, SeatMove, TournamentRound};
use utoipa::ToSchema;

use crate::call::Call;
use crate::reply::{Reply, created, no_content, ok};
use crate::router::routes;
use crate::wire::Round;

routes![
    pair_round,
    list_rounds,
    get_round,
    set_round_mission,
    undo_round,
    move_in_round,
    close_round_table,
    set_clock,
    pick_side
];

#[derive(Deserialize, ToSchema)]
pub(super) struct MissionChoice {
    #[schema(example = 3)]
    pub mission: MissionName,
}

#[derive(Deserialize, ToSchema)]
struct SideChoice {
    side: Side,
}

/// Pair the next round
///
/// Seats those who are checked in; after the last round, the final if there is one. 409 while a table has
/// no confirmed result.
#[utoipa::path(post, path = "/tournaments/{id}/rounds", responses((status = 201, body = Round)))]
async fn pair_round(call: Call) -> Reply {
    let id = call.id()?;
    call.run_costly(Effort::Judging, move |service, caller| service.pair_round(caller, id))
        .await
        .map(shown(&call, created))
}

/// List the rounds, from the first
#[utoipa::path(
    get, path = "/tournaments/{id}/rounds",
    params(Paging),
    responses((status = 200, body = Page<Round>))
)]
async fn list_rounds(call: Call) -> Reply {
    let (id, paging) = (call.id()?, call.query()?);
    let rounds = call.run(move |service, caller| service.rounds(caller, id, &paging)).await?;
    Ok(ok(rounds.map(|round| Round::new(call.language, round))))
}

/// Read a round
#[utoipa::path(get, path = "/tournaments/{id}/rounds/{round}", responses((status = 200, body = Round)))]
async fn get_round(call: Call) -> Reply {
    let (id, round) = (call.id()?, call.number("round")?);
    call.run(move |service, caller| service.round(caller, id, round)).await.map(shown(&call, ok))
}

/// Change a round's mission
#[utoipa::path(
    patch, path = "/tournaments/{id}/rounds/{round}",
    request_body = MissionChoice,
    responses((status = 200, body = Round))
)]
async fn set_round_mission(call: Call) -> Reply {
    let (id, round, MissionChoice { mission }) = (call.id()?, call.number("round")?, call.json()?);
    call.run(move |service, caller| service.set_round_mission(caller, id, round, &mission))
        .await
        .map(shown(&call, ok))
}

/// Undo the latest round, if it has no results
#[utoipa::path(delete, path = "/tournaments/{id}/rounds/{round}", responses((status = 204)))]
async fn undo_round(call: Call) -> Reply {
    let (id, round) = (call.id()?, call.number("round")?);
    call.run(move |service, caller| service.undo_round(caller, id, round)).await.map(no_content)
}

/// Move a player by hand
///
/// This also seats a late entrant in a round that is under way. A table with a result stays as it is.
#[utoipa::path(
    post, path = "/tournaments/{id}/rounds/{round}/moves",
    request_body = SeatMove,
    responses((status = 200, body = Round))
)]
async fn move_in_round(call: Call) -> Reply {
    let (id, round, wanted) = (call.id()?, call.number("round")?, call.json()?);
    call.run(move |service, caller| service.move_in_round(caller, id, round, &wanted))
        .await
        .map(shown(&call, ok))
}

/// Close a table that will not be played
///
/// Each who sat there has a bye.
#[utoipa::path(
    delete, path = "/tournaments/{id}/rounds/{round}/tables/{table}",
    responses((status = 200, body = Round))
)]
async fn close_round_table(call: Call) -> Reply {
    let (id, round, table) = (call.id()?, call.number("round")?, call.number("table")?);
    call.run(move |service, caller| service.close_round_table(caller, id, round, table))
        .await
        .map(shown(&call, ok))
}

/// Start, stop or set the round clock
#[utoipa::path(
    patch, path = "/tournaments/{id}/rounds/{round}/clock",
    request_body = ClockChange,
    responses((status = 200, body = Round))
)]
async fn set_clock(call: Call) -> Reply {
    let (id, round, change) = (call.id()?, call.number("round")?, call.json()?);
    call.run(move |service, caller| service.set_clock(caller, id, round, &change)).await.map(shown(&call, ok))
}

/// Pick a side in the final
///
/// For the finalist whose pick it is, the top seed first, or for an organiser on his behalf.
#[utoipa::path(
    post, path = "/tournaments/{id}/rounds/{round}/picks",
    request_body = SideChoice,
    responses((status = 200, body = Round))
)]
async fn pick_side(call: Call) -> Reply {
    let (id, round, SideChoice { side }) = (call.id()?, call.number("round")?, call.json()?);
    call.run(move |service, caller| service.pick_side(caller, id, round, side)).await.map(shown(&call, ok))
}

fn shown(call: &Call, answer: fn(Round) -> HttpResponse) -> impl Fn(TournamentRound) -> HttpResponse {
    move |round| answer(Round::new(call.language, round))
}

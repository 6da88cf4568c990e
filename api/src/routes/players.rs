use serde::Deserialize;
use service::{NewPlayer, Page, Paging, Player, PlayerChange, PlayerFilter, PlayerId};
use utoipa::ToSchema;

use crate::call::Call;
use crate::reply::{Reply, created, ok};
use crate::router::routes;

routes![add_player, list_players, get_player, change_player, claim_player, merge_players, forget_player];

#[derive(Deserialize, ToSchema)]
struct Merge {
    duplicate: PlayerId,
}

/// Add a player to the roster
///
/// He needs no account. A name is taken whatever its case, spacing or Unicode form.
#[utoipa::path(
    post, path = "/clubs/{id}/players",
    request_body = NewPlayer,
    responses((status = 201, body = Player))
)]
async fn add_player(call: Call) -> Reply {
    let (id, new) = (call.id()?, call.json()?);
    call.run(move |service, caller| service.add_player(caller, id, &new)).await.map(created)
}

/// List the roster
#[utoipa::path(
    get, path = "/clubs/{id}/players",
    params(PlayerFilter, Paging),
    responses((status = 200, body = Page<Player>))
)]
async fn list_players(call: Call) -> Reply {
    let (id, filter, paging) = (call.id()?, call.query()?, call.query()?);
    call.run(move |service, caller| service.players(caller, id, &filter, &paging)).await.map(ok)
}

/// Read a player
#[utoipa::path(get, path = "/players/{id}", responses((status = 200, body = Player)))]
async fn get_player(call: Call) -> Reply {
    let id = call.id()?;
    call.run(move |service, caller| service.player(caller, id)).await.map(ok)
}

/// Rename or retire a player, or bring him back
///
/// For an organiser or the player himself.
#[utoipa::path(
    patch, path = "/players/{id}",
    request_body = PlayerChange,
    responses((status = 200, body = Player))
)]
async fn change_player(call: Call) -> Reply {
    let (id, change) = (call.id()?, call.json()?);
    call.run(move |service, caller| service.change_player(caller, id, &change)).await.map(ok)
}

/// Say that a player is yourself
///
/// For an organiser who plays too. Anybody else needs an invitation.
#[utoipa::path(post, path = "/players/{id}/claim", responses((status = 200, body = Player)))]
async fn claim_player(call: Call) -> Reply {
    let id = call.id()?;
    call.run(move |service, caller| service.claim_player(caller, id)).await.map(ok)
}

/// Merge a duplicate into a player
///
/// This player gets the games, seats and account of the duplicate, who leaves the roster.
#[utoipa::path(
    post, path = "/players/{id}/merge",
    request_body = Merge,
    responses((status = 200, body = Player))
)]
async fn merge_players(call: Call) -> Reply {
    let (id, merge) = (call.id()?, call.json::<Merge>()?);
    call.run(move |service, caller| service.merge_players(caller, id, merge.duplicate)).await.map(ok)
}

/// Forget a player
///
/// His name goes from everything, for good. His results stay, so that nobody else's rank or rating moves.
#[utoipa::path(delete, path = "/players/{id}", responses((status = 200, body = Player)))]
async fn forget_player(call: Call) -> Reply {
    let id = call.id()?;
    call.run(move |service, caller| service.forget_player(caller, id)).await.map(ok)
}

use service::{ClubMap, ClubMission, NewClubMap, NewClubMission, Page, Paging};

use crate::call::Call;
use crate::reply::{Reply, created, no_content, ok};
use crate::router::routes;

routes![
    add_map,
    list_maps,
    get_map,
    replace_map,
    delete_map,
    add_mission,
    list_missions,
    get_mission,
    replace_mission,
    delete_mission
];

/// Save a map
///
/// Logs sent to this club can then name it on their `map` line.
#[utoipa::path(
    post, path = "/clubs/{id}/maps",
    request_body = NewClubMap,
    responses((status = 201, body = ClubMap))
)]
async fn add_map(call: Call) -> Reply {
    let (id, new) = (call.id()?, call.json()?);
    call.run(move |service, caller| service.add_map(caller, id, &new)).await.map(created)
}

/// List a club's maps
#[utoipa::path(
    get, path = "/clubs/{id}/maps",
    params(Paging),
    responses((status = 200, body = Page<ClubMap>))
)]
async fn list_maps(call: Call) -> Reply {
    let (id, paging) = (call.id()?, call.query()?);
    call.run(move |service, caller| service.maps(caller, id, &paging)).await.map(ok)
}

/// Read a map
#[utoipa::path(get, path = "/maps/{id}", responses((status = 200, body = ClubMap)))]
async fn get_map(call: Call) -> Reply {
    let id = call.id()?;
    call.run(move |service, caller| service.map(caller, id)).await.map(ok)
}

/// Replace a map
///
/// Games already played on it keep the map as it was.
#[utoipa::path(
    put, path = "/maps/{id}",
    request_body = NewClubMap,
    responses((status = 200, body = ClubMap))
)]
async fn replace_map(call: Call) -> Reply {
    let (id, new) = (call.id()?, call.json()?);
    call.run(move |service, caller| service.replace_map(caller, id, &new)).await.map(ok)
}

/// Delete a map that no mission uses
#[utoipa::path(delete, path = "/maps/{id}", responses((status = 204)))]
async fn delete_map(call: Call) -> Reply {
    let id = call.id()?;
    call.run(move |service, caller| service.delete_map(caller, id)).await.map(no_content)
}

/// Save a mission
///
/// Either the club's own, or its map and text for a mission of the book.
#[utoipa::path(
    post, path = "/clubs/{id}/missions",
    request_body = NewClubMission,
    responses((status = 201, body = ClubMission))
)]
async fn add_mission(call: Call) -> Reply {
    let (id, new) = (call.id()?, call.json()?);
    call.run(move |service, caller| service.add_mission(caller, id, &new)).await.map(created)
}

/// List a club's missions
#[utoipa::path(
    get, path = "/clubs/{id}/missions",
    params(Paging),
    responses((status = 200, body = Page<ClubMission>))
)]
async fn list_missions(call: Call) -> Reply {
    let (id, paging) = (call.id()?, call.query()?);
    call.run(move |service, caller| service.missions(caller, id, &paging)).await.map(ok)
}

/// Read a mission
#[utoipa::path(get, path = "/missions/{id}", responses((status = 200, body = ClubMission)))]
async fn get_mission(call: Call) -> Reply {
    let id = call.id()?;
    call.run(move |service, caller| service.mission(caller, id)).await.map(ok)
}

/// Replace a mission
///
/// One that a result or a campaign uses keeps its name.
#[utoipa::path(
    put, path = "/missions/{id}",
    request_body = NewClubMission,
    responses((status = 200, body = ClubMission))
)]
async fn replace_mission(call: Call) -> Reply {
    let (id, new) = (call.id()?, call.json()?);
    call.run(move |service, caller| service.replace_mission(caller, id, &new)).await.map(ok)
}

/// Delete a mission that nothing uses
#[utoipa::path(delete, path = "/missions/{id}", responses((status = 204)))]
async fn delete_mission(call: Call) -> Reply {
    let id = call.id()?;
    call.run(move |service, caller| service.delete_mission(caller, id)).await.map(no_content)
}

use std::fs;
use std::io::{Seek, Write};

use actix_web::HttpResponse;
use actix_web::http::header::ContentDisposition;
use futures_util::StreamExt;
use service::{Club, Effort, Error};

use crate::call::Call;
use crate::problem::{Malformed, Problem};
use crate::reply::{Reply, created};
use crate::router::{JSON_LINES, routes};
use crate::wire::File;

routes![export_club, import_club];

const MAX_EXPORT_BYTES: usize = 1 << 30;

/// Export a club
///
/// Its whole history in one file, for an organiser. Accounts, tokens and invitations stay behind.
#[utoipa::path(get, path = "/clubs/{id}/export", responses((status = 200, body = File, content_type = "application/jsonl")))]
async fn export_club(call: Call) -> Reply {
    let id = call.id()?;
    let export =
        call.run_costly(Effort::File, move |service, caller| service.export_club(caller, id)).await?;
    let mut response = HttpResponse::Ok();
    response.content_type(JSON_LINES).insert_header(ContentDisposition::attachment("club.jsonl"));
    Ok(response.no_chunking(export.length()).streaming(export.into_chunks()))
}

/// Import a club
///
/// For an administrator, who owns the new club until he hands it over. Everything in it gets a new id.
#[utoipa::path(
    post, path = "/clubs/imports",
    request_body(content = File, content_type = "application/jsonl"),
    responses((status = 201, body = Club))
)]
async fn import_club(mut call: Call) -> Reply {
    let file = call.run(move |service, caller| service.begin_club_import(caller)).await?;
    let file = receive(&mut call, file).await?;
    call.run_costly(Effort::File, move |service, caller| service.import_club(caller, file)).await.map(created)
}

async fn receive(call: &mut Call, mut file: fs::File) -> Result<fs::File, Problem> {
    let (mut body, mut room) = (call.unread.take().ok_or(Malformed::BrokenBody)?, MAX_EXPORT_BYTES);
    while let Some(chunk) = body.next().await {
        let chunk = chunk.map_err(|_| Malformed::BrokenBody)?;
        room = room.checked_sub(chunk.len()).ok_or(Malformed::TooLarge { limit: MAX_EXPORT_BYTES })?;
        file = call.service()?.run(move |_| Ok(file.write_all(&chunk).map(|()| file)?)).await?;
    }
    file.rewind().map_err(Error::from)?;
    Ok(file)
}

use actix_web::HttpResponse;
use actix_web::http::header::ContentDisposition;
use service::{Effort, ResultsOptions, RosterOptions};

use crate::call::Call;
use crate::reply::{Reply, created, ok};
use crate::router::routes;
use crate::wire::{File, ImportPreview, Imported, Standings};

routes![
    preview_results_import,
    import_results,
    preview_roster_import,
    import_roster,
    export_results,
    export_standings
];

/// Preview an import of results
///
/// Answers as the import would, with the standings after it, and stores nothing.
#[utoipa::path(
    post, path = "/campaigns/{id}/imports/preview",
    params(ResultsOptions),
    request_body(content = File, content_type = "application/octet-stream"),
    responses((status = 200, body = ImportPreview))
)]
async fn preview_results_import(call: Call) -> Reply {
    let (id, options, file) = (call.id()?, call.query()?, call.body.clone());
    let preview = call
        .run_costly(Effort::File, move |service, caller| service.preview_results(caller, id, &file, options));
    let (imported, preview) = preview.await?;
    Ok(ok(ImportPreview {
        imported: Imported::new(call.language, imported),
        after: Standings::new(call.language, preview.after),
    }))
}

/// Import past results
///
/// From CSV, TSV, xlsx or ods, all or nothing. Players and seats that are missing are added, and the games
/// are confirmed. A file that cannot be read answers 422 with its `problems`.
#[utoipa::path(
    post, path = "/campaigns/{id}/imports",
    params(ResultsOptions),
    request_body(content = File, content_type = "application/octet-stream"),
    responses((status = 201, body = Imported))
)]
async fn import_results(call: Call) -> Reply {
    let (id, options, file) = (call.id()?, call.query()?, call.body.clone());
    let imported = call
        .run_costly(Effort::File, move |service, caller| service.import_results(caller, id, &file, options));
    Ok(created(Imported::new(call.language, imported.await?)))
}

/// Preview an import of a roster
#[utoipa::path(
    post, path = "/clubs/{id}/players/imports/preview",
    params(RosterOptions),
    request_body(content = File, content_type = "application/octet-stream"),
    responses((status = 200, body = Imported))
)]
async fn preview_roster_import(call: Call) -> Reply {
    let (id, options, file) = (call.id()?, call.query()?, call.body.clone());
    let imported = call
        .run_costly(Effort::File, move |service, caller| service.preview_roster(caller, id, &file, options));
    Ok(ok(Imported::new(call.language, imported.await?)))
}

/// Import a roster
///
/// A list of names, or a sheet with a `player` column, all or nothing. Names on the roster are left as they are.
#[utoipa::path(
    post, path = "/clubs/{id}/players/imports",
    params(RosterOptions),
    request_body(content = File, content_type = "application/octet-stream"),
    responses((status = 201, body = Imported))
)]
async fn import_roster(call: Call) -> Reply {
    let (id, options, file) = (call.id()?, call.query()?, call.body.clone());
    let imported = call
        .run_costly(Effort::File, move |service, caller| service.import_roster(caller, id, &file, options));
    Ok(created(Imported::new(call.language, imported.await?)))
}

/// Export the results as CSV
///
/// The confirmed games, the trades and the grants, which import again to the same standings.
#[utoipa::path(get, path = "/campaigns/{id}/results.csv", responses((status = 200, body = String, content_type = "text/csv")))]
async fn export_results(call: Call) -> Reply {
    let id = call.id()?;
    call.run_costly(Effort::File, move |service, caller| service.results_csv(caller, id))
        .await
        .map(csv("results.csv"))
}

/// Export the standings as CSV
///
/// They import again as a roster.
#[utoipa::path(get, path = "/campaigns/{id}/standings.csv", responses((status = 200, body = String, content_type = "text/csv")))]
async fn export_standings(call: Call) -> Reply {
    let (id, language) = (call.id()?, call.language);
    let file = call.run(move |service, caller| {
        service.standings_csv(caller, id, |side, rank| language.rank(side, rank))
    });
    file.await.map(csv("standings.csv"))
}

fn csv(name: &str) -> impl Fn(Vec<u8>) -> HttpResponse {
    move |file| {
        HttpResponse::Ok()
            .content_type("text/csv; charset=utf-8")
            .insert_header(ContentDisposition::attachment(name))
            .body(file)
    }
}

use serde::Deserialize;
use service::{Amendment, Report};
use utoipa::{IntoParams, ToSchema};

use super::matches::{LogDetails, read_report, shown};
use crate::call::Call;
use crate::reply::{Reply, created, ok};
use crate::router::routes;
use crate::wire::MatchRecord;

routes![confirm_match, dispute_match, correct_match, amend_match, void_match, restore_match];

#[derive(Deserialize, ToSchema)]
struct Dispute {
    #[schema(example = "The dreadnought was Bruno’s kill")]
    reason: String,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Voiding {
    /// For the audit trail.
    reason: Option<String>,
}

/// Confirm a match
///
/// For another player at that table, or an organiser, whose confirmation also settles a dispute.
#[utoipa::path(
    post, path = "/matches/{id}/confirmations",
    params(("If-Match" = Option<String>, Header, nullable = false, description = "The `ETag` that you saw.")),
    responses((status = 201, body = MatchRecord))
)]
async fn confirm_match(call: Call) -> Reply {
    let (id, seen) = (call.id()?, call.seen());
    let record = call.run(move |service, caller| service.confirm_match(caller, id, seen.as_deref()));
    record.await.map(shown(&call, created))
}

/// Dispute a match
///
/// For anybody who was at the table. It does not count until an organiser confirms, corrects or voids it.
#[utoipa::path(
    post, path = "/matches/{id}/disputes",
    params(("If-Match" = Option<String>, Header, nullable = false, description = "The `ETag` that you saw.")),
    request_body = Dispute,
    responses((status = 201, body = MatchRecord))
)]
async fn dispute_match(call: Call) -> Reply {
    let (id, seen, Dispute { reason }) = (call.id()?, call.seen(), call.json()?);
    let record = call.run(move |service, caller| service.dispute_match(caller, id, seen.as_deref(), &reason));
    record.await.map(shown(&call, created))
}

/// Correct a match
///
/// For an organiser. Everything after it is derived again. Totals that repeat those of its sheet or log
/// leave that evidence in place.
#[utoipa::path(
    put, path = "/matches/{id}",
    params(("If-Match" = String, Header, description = "The `ETag` that you saw."), LogDetails),
    request_body(content((Report = "application/json"), (String = "text/plain"))),
    responses((status = 200, body = MatchRecord))
)]
async fn correct_match(call: Call) -> Reply {
    let (id, seen, report) = (call.id()?, call.seen(), read_report(&call)?);
    let record = call.run(move |service, caller| service.correct_match(caller, id, seen.as_deref(), &report));
    record.await.map(shown(&call, ok))
}

/// Change a match's day, mission or note, or make it a friendly
#[utoipa::path(
    patch, path = "/matches/{id}",
    params(("If-Match" = String, Header, description = "The `ETag` that you saw.")),
    request_body = Amendment,
    responses((status = 200, body = MatchRecord))
)]
async fn amend_match(call: Call) -> Reply {
    let (id, seen, amendment) = (call.id()?, call.seen(), call.json()?);
    let record =
        call.run(move |service, caller| service.amend_match(caller, id, seen.as_deref(), &amendment));
    record.await.map(shown(&call, ok))
}

/// Void a match
///
/// It stays on record, and counts for nothing until it is restored.
#[utoipa::path(
    delete, path = "/matches/{id}",
    params(("If-Match" = String, Header, description = "The `ETag` that you saw."), Voiding),
    responses((status = 200, body = MatchRecord))
)]
async fn void_match(call: Call) -> Reply {
    let (id, seen, Voiding { reason }) = (call.id()?, call.seen(), call.query()?);
    let record =
        call.run(move |service, caller| service.void_match(caller, id, seen.as_deref(), reason.as_deref()));
    record.await.map(shown(&call, ok))
}

/// Restore a voided match
#[utoipa::path(
    post, path = "/matches/{id}/restoration",
    params(("If-Match" = Option<String>, Header, nullable = false, description = "The `ETag` that you saw.")),
    responses((status = 200, body = MatchRecord))
)]
async fn restore_match(call: Call) -> Reply {
    let (id, seen) = (call.id()?, call.seen());
    call.run(move |service, caller| service.restore_match(caller, id, seen.as_deref()))
        .await
        .map(shown(&call, ok))
}

use serde::Deserialize;
use service::{Effort, Login, Session};
use utoipa::ToSchema;

use crate::call::Call;
use crate::reply::{Reply, created, no_content};
use crate::router::routes;

routes![sign_in, refresh_session, sign_out, sign_out_everywhere];

#[derive(Deserialize, ToSchema)]
struct RefreshToken {
    refresh_token: String,
}

/// Sign in
#[utoipa::path(
    post, path = "/sessions",
    request_body = Login,
    responses((status = 201, body = Session)),
    security(())
)]
async fn sign_in(call: Call) -> Reply {
    let login = call.json::<Login>()?;
    call.run_costly(Effort::SignIn(login.username.clone()), move |service, _| service.sign_in(&login))
        .await
        .map(created)
}

/// Trade a refresh token for a new session
///
/// Each refresh token works once. Sending one again ends that sign-in, as somebody must have copied it.
#[utoipa::path(
    post, path = "/sessions/refresh",
    request_body = RefreshToken,
    responses((status = 201, body = Session)),
    security(())
)]
async fn refresh_session(call: Call) -> Reply {
    let body = call.json::<RefreshToken>()?;
    call.run(move |service, _| service.refresh_session(&body.refresh_token)).await.map(created)
}

/// Sign out
///
/// Ends the sign-in that the refresh token belongs to. Its access token lapses within minutes.
#[utoipa::path(
    post, path = "/sessions/revoke",
    request_body = RefreshToken,
    responses((status = 204)),
    security(())
)]
async fn sign_out(call: Call) -> Reply {
    let body = call.json::<RefreshToken>()?;
    call.run(move |service, _| service.sign_out(&body.refresh_token)).await.map(no_content)
}

/// Sign out everywhere
///
/// Every access token, refresh token and browser session of the account stops at once.
#[utoipa::path(delete, path = "/sessions", responses((status = 204)))]
async fn sign_out_everywhere(call: Call) -> Reply {
    call.run(move |service, caller| service.sign_out_everywhere(caller)).await.map(no_content)
}

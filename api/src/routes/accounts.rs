use serde::Deserialize;
use service::{Account, AccountChange, Effort, Login, Page, Paging, PasswordChange, ResetLink};
use utoipa::ToSchema;

use crate::call::Call;
use crate::reply::{Reply, created, no_content, ok};
use crate::router::routes;

routes![
    make_first_administrator,
    create_account,
    get_own_account,
    change_password,
    close_own_account,
    list_accounts,
    change_account,
    close_account,
    issue_reset_link,
    reset_password
];

#[derive(Deserialize, ToSchema)]
struct FirstAdministrator {
    code: String,
    #[serde(flatten)]
    login: Login,
}

#[derive(Deserialize, ToSchema)]
struct NewAccount {
    #[serde(flatten)]
    login: Login,
    /// The `code` of an invitation.
    invitation: Option<String>,
}

#[derive(Deserialize, ToSchema)]
struct PasswordReset {
    code: String,
    #[schema(format = Password, example = "a dreadnought in the doorway")]
    password: String,
}

#[derive(Deserialize, ToSchema)]
struct Closure {
    #[schema(format = Password, example = "six marines and a bolter")]
    password: String,
}

/// Make the first administrator
///
/// The `code` ends the link that the server prints while it has no administrator.
#[utoipa::path(
    post, path = "/setup",
    request_body = FirstAdministrator,
    responses((status = 201, body = Account)),
    security(())
)]
async fn make_first_administrator(call: Call) -> Reply {
    let new = call.json::<FirstAdministrator>()?;
    call.run_costly(Effort::Password, move |service, _| {
        service.make_first_administrator(&new.code, &new.login)
    })
    .await
    .map(created)
}

/// Make an account
///
/// With an `invitation`, the account joins that club as the player who was invited. Without one, only an
/// administrator may.
#[utoipa::path(post, path = "/accounts", request_body = NewAccount, responses((status = 201, body = Account)), security(()))]
async fn create_account(call: Call) -> Reply {
    let NewAccount { login, invitation } = call.json()?;
    let account = call.run_costly(Effort::Password, move |service, caller| match invitation {
        Some(code) => Ok(service.sign_up(&code, &login)?.0),
        None => service.create_account(caller, &login),
    });
    account.await.map(created)
}

/// Read your own account
#[utoipa::path(get, path = "/me", responses((status = 200, body = Account)))]
async fn get_own_account(call: Call) -> Reply {
    call.run(move |service, caller| service.account(caller)).await.map(ok)
}

/// Change your password
///
/// It signs the account out everywhere.
#[utoipa::path(put, path = "/me/password", request_body = PasswordChange, responses((status = 204)))]
async fn change_password(call: Call) -> Reply {
    let change = call.json()?;
    call.run_costly(Effort::Password, move |service, caller| service.change_password(caller, &change))
        .await
        .map(no_content)
}

/// Close your account
///
/// It leaves every club, and its username is erased. Your players stay on their rosters unless forgotten.
#[utoipa::path(post, path = "/me/closure", request_body = Closure, responses((status = 204)))]
async fn close_own_account(call: Call) -> Reply {
    let Closure { password } = call.json()?;
    call.run_costly(Effort::Password, move |service, caller| service.close_own_account(caller, &password))
        .await
        .map(no_content)
}

/// List the accounts
///
/// For an administrator.
#[utoipa::path(get, path = "/accounts", params(Paging), responses((status = 200, body = Page<Account>)))]
async fn list_accounts(call: Call) -> Reply {
    let paging = call.query()?;
    call.run(move |service, caller| service.accounts(caller, &paging)).await.map(ok)
}

/// Make or unmake an administrator
#[utoipa::path(
    patch, path = "/accounts/{id}",
    request_body = AccountChange,
    responses((status = 200, body = Account))
)]
async fn change_account(call: Call) -> Reply {
    let (id, change) = (call.id()?, call.json()?);
    call.run(move |service, caller| service.change_account(caller, id, &change)).await.map(ok)
}

/// Close somebody's account
///
/// For an administrator.
#[utoipa::path(delete, path = "/accounts/{id}", responses((status = 204)))]
async fn close_account(call: Call) -> Reply {
    let id = call.id()?;
    call.run(move |service, caller| service.close_account(caller, id)).await.map(no_content)
}

/// Issue a link for a lost password
///
/// An administrator passes it on himself, so no e-mail server is needed.
#[utoipa::path(post, path = "/accounts/{id}/reset-links", responses((status = 201, body = ResetLink)))]
async fn issue_reset_link(call: Call) -> Reply {
    let id = call.id()?;
    call.run(move |service, caller| service.issue_reset_link(caller, id)).await.map(created)
}

/// Set a password with a reset link
#[utoipa::path(
    post, path = "/password-resets",
    request_body = PasswordReset,
    responses((status = 201, body = Account)),
    security(())
)]
async fn reset_password(call: Call) -> Reply {
    let reset = call.json::<PasswordReset>()?;
    call.run_costly(Effort::Password, move |service, _| service.reset_password(&reset.code, &reset.password))
        .await
        .map(created)
}

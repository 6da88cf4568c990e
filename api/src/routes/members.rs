use serde::Deserialize;
use service::{
    ApiToken, Club, Invitation, InvitationOffer, IssuedApiToken, IssuedInvitation, Member, NewApiToken,
    NewInvitation, Page, Paging, Role,
};
use utoipa::ToSchema;

use crate::call::Call;
use crate::reply::{Reply, created, no_content, ok};
use crate::router::routes;

routes![
    list_members,
    set_role,
    remove_member,
    invite_player,
    invite_member,
    list_invitations,
    withdraw_invitation,
    get_invitation_offer,
    accept_invitation,
    issue_api_token,
    list_api_tokens,
    revoke_api_token
];

#[derive(Deserialize, ToSchema)]
struct RoleChange {
    role: Role,
}

/// List a club's members
///
/// For an organiser.
#[utoipa::path(
    get, path = "/clubs/{id}/members",
    params(Paging),
    responses((status = 200, body = Page<Member>))
)]
async fn list_members(call: Call) -> Reply {
    let (id, paging) = (call.id()?, call.query()?);
    call.run(move |service, caller| service.members(caller, id, &paging)).await.map(ok)
}

/// Set a member's role
///
/// For an owner. A club always keeps one.
#[utoipa::path(
    put, path = "/clubs/{id}/members/{account}",
    request_body = RoleChange,
    responses((status = 200, body = Member))
)]
async fn set_role(call: Call) -> Reply {
    let (id, account, change) = (call.id()?, call.param("account")?, call.json::<RoleChange>()?);
    call.run(move |service, caller| service.set_role(caller, id, account, change.role)).await.map(ok)
}

/// Remove a member
///
/// An owner removes anybody, and anybody may leave. The player stays on the roster.
#[utoipa::path(delete, path = "/clubs/{id}/members/{account}", responses((status = 204)))]
async fn remove_member(call: Call) -> Reply {
    let (id, account) = (call.id()?, call.param("account")?);
    call.run(move |service, caller| service.remove_member(caller, id, account)).await.map(no_content)
}

/// Invite a player
///
/// Gives a single-use `code`, and withdraws his earlier invitation.
#[utoipa::path(
    post, path = "/players/{id}/invitations",
    request_body = Option<NewInvitation>,
    responses((status = 201, body = IssuedInvitation))
)]
async fn invite_player(call: Call) -> Reply {
    let (id, new) = (call.id()?, call.json()?);
    call.run(move |service, caller| service.invite_player(caller, id, &new)).await.map(created)
}

/// Invite somebody who is not on the roster
#[utoipa::path(
    post, path = "/clubs/{id}/invitations",
    request_body = Option<NewInvitation>,
    responses((status = 201, body = IssuedInvitation))
)]
async fn invite_member(call: Call) -> Reply {
    let (id, new) = (call.id()?, call.json()?);
    call.run(move |service, caller| service.invite_member(caller, id, &new)).await.map(created)
}

/// List the open invitations
#[utoipa::path(
    get, path = "/clubs/{id}/invitations",
    params(Paging),
    responses((status = 200, body = Page<Invitation>))
)]
async fn list_invitations(call: Call) -> Reply {
    let (id, paging) = (call.id()?, call.query()?);
    call.run(move |service, caller| service.invitations(caller, id, &paging)).await.map(ok)
}

/// Withdraw an invitation
#[utoipa::path(delete, path = "/invitations/{id}", responses((status = 204)))]
async fn withdraw_invitation(call: Call) -> Reply {
    let id = call.id()?;
    call.run(move |service, caller| service.withdraw_invitation(caller, id)).await.map(no_content)
}

/// See what an invitation is to
#[utoipa::path(get, path = "/invitations/{code}/offer", responses((status = 200, body = InvitationOffer)))]
async fn get_invitation_offer(call: Call) -> Reply {
    let code = call.param::<String>("code")?;
    call.run(move |service, _| service.invitation_offer(&code)).await.map(ok)
}

/// Accept an invitation with an account that exists
#[utoipa::path(post, path = "/invitations/{code}/acceptance", responses((status = 201, body = Club)))]
async fn accept_invitation(call: Call) -> Reply {
    let code = call.param::<String>("code")?;
    call.run(move |service, caller| service.accept_invitation(caller, &code)).await.map(created)
}

/// Issue a token for a bot
///
/// It works in this club only, until it is revoked or its maker leaves.
#[utoipa::path(
    post, path = "/clubs/{id}/tokens",
    request_body = NewApiToken,
    responses((status = 201, body = IssuedApiToken))
)]
async fn issue_api_token(call: Call) -> Reply {
    let (id, new) = (call.id()?, call.json()?);
    call.run(move |service, caller| service.issue_api_token(caller, id, &new)).await.map(created)
}

/// List a club's tokens
#[utoipa::path(
    get, path = "/clubs/{id}/tokens",
    params(Paging),
    responses((status = 200, body = Page<ApiToken>))
)]
async fn list_api_tokens(call: Call) -> Reply {
    let (id, paging) = (call.id()?, call.query()?);
    call.run(move |service, caller| service.api_tokens(caller, id, &paging)).await.map(ok)
}

/// Revoke a token
#[utoipa::path(delete, path = "/tokens/{id}", responses((status = 204)))]
async fn revoke_api_token(call: Call) -> Reply {
    let id = call.id()?;
    call.run(move |service, caller| service.revoke_api_token(caller, id)).await.map(no_content)
}

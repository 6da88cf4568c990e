//! The reader's own account.

use askama::Template;
use service::{Account, Club, ClubFilter, ClubScope, Effort, Login, PasswordChange};

use crate::frame::{Page, Reply, Routes};

pub(super) fn routes(routes: &mut Routes) {
    routes.get("/account", show);
    routes.post("/account/password", change_password, show);
    routes.post("/account/sign-out-everywhere", sign_out_everywhere, show);
    routes.post("/account/close", close, show);
    routes.post("/clubs/{club}/leave", leave, show);
}

#[derive(Template)]
#[template(path = "accounts/own.html")]
struct Own<'a> {
    page: &'a Page,
    account: &'a Account,
    clubs: service::Page<Club>,
}

async fn show(page: Page) -> Reply {
    let (account, paging) = (page.require_account()?, page.wanted_page());
    let mine = ClubFilter { scope: ClubScope::Mine };
    let clubs = page.call(move |service, caller| service.clubs(caller, &mine, &paging)).await?;
    page.render(&Own { page: &page, account, clubs })
}

async fn change_password(page: Page) -> Reply {
    let change = PasswordChange {
        current_password: page.sent().value("current_password").into(),
        new_password: page.sent().value("new_password").into(),
    };
    let login =
        Login { username: page.require_account()?.username.clone(), password: change.new_password.clone() };
    page.call_costly(Effort::Password, move |service, caller| service.change_password(caller, &change))
        .await?;
    page.sign_in(login, page.done("done-password", "/account")).await
}

async fn sign_out_everywhere(page: Page) -> Reply {
    page.call(|service, caller| service.sign_out_everywhere(caller)).await?;
    page.sign_out(page.done("done-signed-out", "/")).await
}

async fn close(page: Page) -> Reply {
    let password = page.sent().value("password").to_owned();
    page.call_costly(Effort::Password, move |service, caller| service.close_own_account(caller, &password))
        .await?;
    page.sign_out(page.done("done-account-closed", "/")).await
}

async fn leave(page: Page) -> Reply {
    let (club, account) = (page.param("club")?, page.require_account()?.id);
    page.call(move |service, caller| service.remove_member(caller, club, account)).await?;
    page.done("done-left-club", "/account")
}

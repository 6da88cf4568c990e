//! An invitation, as its holder sees it.

use askama::Template;
use service::{Effort, InvitationOffer};

use super::login;
use crate::frame::{Page, Reply, Routes};

pub(super) fn routes(routes: &mut Routes) {
    routes.form("/invitations/{code}", show, accept);
}

#[derive(Template)]
#[template(path = "accounts/invitation.html")]
struct Invitation<'a> {
    page: &'a Page,
    offer: InvitationOffer,
}

async fn show(page: Page) -> Reply {
    let code: String = page.param("code")?;
    let offer = page.call(move |service, _| service.invitation_offer(&code)).await?;
    page.render(&Invitation { page: &page, offer })
}

async fn accept(page: Page) -> Reply {
    let code: String = page.param("code")?;
    if page.account().is_some() {
        let club = page.call(move |service, caller| service.accept_invitation(caller, &code)).await?;
        return page.done("done-joined", &format!("/clubs/{}", club.id));
    }
    let new = login(&page);
    let (_, club) =
        page.call_costly(Effort::Password, move |service, _| service.sign_up(&code, &new)).await?;
    page.sign_in(login(&page), page.done("done-joined", &format!("/clubs/{}", club.id))).await
}

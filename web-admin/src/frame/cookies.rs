//! The few cookies, none of which a script can read or another site can send with a form.

use actix_web::HttpRequest;
use actix_web::cookie::time::Duration;
use actix_web::cookie::{Cookie, SameSite};

pub(super) const SESSION: &str = "starquest-session";
pub(super) const TOKEN: &str = "starquest-token";
pub(super) const LANGUAGE: &str = "starquest-language";
pub(super) const THEME: &str = "starquest-theme";
/// The id of a message for the next page: what the last form did.
pub(super) const FLASH: &str = "starquest-flash";

const LIFETIME: Duration = Duration::days(365);

pub(super) fn read(request: &HttpRequest, name: &str) -> Option<String> {
    request.cookie(name).map(|cookie| cookie.value().to_owned())
}

pub(super) fn set(request: &HttpRequest, name: &'static str, value: &str) -> Cookie<'static> {
    Cookie::build(name, value.to_owned())
        .path("/")
        .http_only(true)
        .same_site(SameSite::Lax)
        .secure(request.connection_info().scheme() == "https")
        .max_age(LIFETIME)
        .finish()
}

pub(super) fn clear(request: &HttpRequest, name: &'static str) -> Cookie<'static> {
    let mut cookie = set(request, name, "");
    cookie.make_removal();
    cookie
}

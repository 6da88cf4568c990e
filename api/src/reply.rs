//! The answers that handlers give.

use actix_web::HttpResponse;
use actix_web::http::header::{self, HeaderValue};
use serde::Serialize;

use crate::call::Call;
use crate::problem::Problem;

pub(crate) type Reply = Result<HttpResponse, Problem>;

pub(crate) fn ok(body: impl Serialize) -> HttpResponse {
    HttpResponse::Ok().json(body)
}

pub(crate) fn created(body: impl Serialize) -> HttpResponse {
    HttpResponse::Created().json(body)
}

pub(crate) fn no_content((): ()) -> HttpResponse {
    HttpResponse::NoContent().finish()
}

pub(crate) fn plain_text(text: String) -> HttpResponse {
    HttpResponse::Ok().content_type("text/plain; charset=utf-8").body(text)
}

pub(crate) fn tagged(version: &str, mut response: HttpResponse) -> HttpResponse {
    if let Ok(tag) = HeaderValue::try_from(format!("\"{version}\"")) {
        response.headers_mut().insert(header::ETAG, tag);
    }
    response
}

/// Answers 304 to a caller who has this version in his language.
pub(crate) fn unless_held<T: Serialize>(
    call: &Call,
    version: &str,
    body: impl FnOnce() -> T,
) -> HttpResponse {
    let version = format!("{version}.{}", call.language);
    tagged(&version, if call.has(&version) { HttpResponse::NotModified().finish() } else { ok(body()) })
}

//! The answers that handlers give.

use actix_web::HttpResponse;
use actix_web::http::header::{self, HeaderValue};
use serde::Serialize;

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

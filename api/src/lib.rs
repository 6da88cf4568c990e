//! Internal to starquest: the REST routes.
//!
//! A handler is `async fn(Call) -> Reply`, and only translates: the service decides what is allowed. Its doc
//! comment and its `utoipa::path` are its entry in the OpenAPI document, and `routes!` mounts it from there,
//! so that no route is undocumented.

mod call;
mod document;
mod problem;
mod reply;
mod router;
mod routes;
mod wire;

use actix_web::web::ServiceConfig;

pub use document::document;
pub use problem::Malformed;

/// Mounts `/api/v1`, `/openapi.json` and `/docs`. The app's data must hold the service.
pub fn configure(config: &mut ServiceConfig) {
    router::configure(config);
    document::configure(config);
}

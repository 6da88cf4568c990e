//! Mounts each handler where its documentation says that it is.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use actix_web::http::Method;
use actix_web::http::header::{self, HeaderValue};
use actix_web::web::{self, Bytes, Payload, ServiceConfig};
use actix_web::{HttpRequest, HttpResponse};
use futures_util::future::LocalBoxFuture;
use messages::Language;
use utoipa::openapi::OpenApi;
use utoipa::openapi::path::Operation;

use crate::call::Call;
use crate::problem::{Malformed, Problem};
use crate::reply::Reply;
use crate::routes::TOPICS;

pub(crate) const PREFIX: &str = "/api/v1";

/// The longest log, saved as UTF-16.
const MAX_BODY_BYTES: usize = 2 * engine::limits::LOG_BYTES;

pub(crate) const JSON_LINES: &str = "application/jsonl";

/// A handler and its documentation. It is boxed so that actix's machinery is compiled once, not for each.
pub(crate) struct Route {
    pub document: fn() -> OpenApi,
    pub handle: fn(Call) -> LocalBoxFuture<'static, Reply>,
}

/// Lists a file's handlers as its `ROUTES`.
macro_rules! routes {
    ($($handler:ident),+ $(,)?) => {
        pub(super) const ROUTES: &[$crate::router::Route] = &[$($crate::router::Route {
            document: || {
                #[derive(utoipa::OpenApi)]
                #[openapi(paths($handler))]
                struct Documented;
                <Documented as utoipa::OpenApi>::openapi()
            },
            handle: |call| Box::pin($handler(call)),
        }),+];
    };
}
pub(crate) use routes;

struct Endpoint {
    method: Method,
    needs_sign_in: bool,
    /// With none, the handler reads the body itself as it arrives.
    body_limit: Option<usize>,
    route: &'static Route,
}

/// In order of path, where a word comes before the `{id}` that would match it too.
static ENDPOINTS: LazyLock<Vec<(String, Vec<Endpoint>)>> = LazyLock::new(|| {
    let mut by_path: BTreeMap<String, Vec<Endpoint>> = BTreeMap::new();
    for route in TOPICS.iter().flat_map(|topic| topic.routes) {
        for (path, item) in (route.document)().paths.paths {
            let methods = [Method::GET, Method::POST, Method::PUT, Method::PATCH, Method::DELETE];
            let operations =
                methods.into_iter().zip([item.get, item.post, item.put, item.patch, item.delete]);
            by_path.entry(path).or_default().extend(operations.filter_map(|(method, operation)| {
                let operation = operation?;
                let needs_sign_in = operation.security.is_none() && method != Method::GET;
                Some(Endpoint { method, needs_sign_in, body_limit: body_limit(&operation), route })
            }));
        }
    }
    by_path.into_iter().collect()
});

fn body_limit(operation: &Operation) -> Option<usize> {
    let takes = |media_type| serde_json::json!(operation.request_body)["content"].get(media_type).is_some();
    match () {
        () if takes(JSON_LINES) => None,
        () if takes("application/octet-stream") => Some(sheets::MAX_FILE_BYTES),
        () => Some(MAX_BODY_BYTES),
    }
}

pub(crate) fn language_of(request: &HttpRequest) -> Language {
    let wanted = request.headers().get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
    wanted.map(Language::negotiate).unwrap_or_default()
}

pub(crate) fn configure(config: &mut ServiceConfig) {
    let mut scope = web::scope(PREFIX).default_service(web::to(|request, body| answer(&[], request, body)));
    for (path, endpoints) in ENDPOINTS.iter() {
        scope = scope.service(web::resource(path).to(|request, body| answer(endpoints, request, body)));
    }
    config.service(scope);
}

async fn answer(endpoints: &'static [Endpoint], request: HttpRequest, body: Payload) -> HttpResponse {
    let language = language_of(&request);
    let mut response = dispatch(endpoints, request, body, language)
        .await
        .unwrap_or_else(|problem| problem.respond(language));
    let headers = response.headers_mut();
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::CONTENT_LANGUAGE, HeaderValue::from_static(language.code()));
    if !headers.contains_key(header::CACHE_CONTROL) {
        let policy = if headers.contains_key(header::ETAG) { "private, no-cache" } else { "no-store" };
        headers.insert(header::CACHE_CONTROL, HeaderValue::from_static(policy));
    }
    response
}

async fn dispatch(endpoints: &[Endpoint], request: HttpRequest, body: Payload, language: Language) -> Reply {
    let method = if request.method() == Method::HEAD { &Method::GET } else { request.method() };
    let Some(endpoint) = endpoints.iter().find(|endpoint| endpoint.method == method) else {
        let allowed: Vec<_> = endpoints.iter().map(|endpoint| endpoint.method.to_string()).collect();
        return Err(if allowed.is_empty() {
            Malformed::NoSuchRoute
        } else {
            Malformed::MethodNotAllowed { allowed }
        }
        .into());
    };
    let (body, unread) = match endpoint.body_limit.filter(|_| method != Method::GET) {
        Some(limit) => (read(body, limit).await?, None),
        None => (Bytes::new(), Some(body)),
    };
    // The service would say so too, but only if the body is well formed.
    if endpoint.needs_sign_in && !request.headers().contains_key(header::AUTHORIZATION) {
        return Err(service::Error::NotSignedIn.into());
    }
    (endpoint.route.handle)(Call { request, body, unread, language }).await
}

async fn read(body: Payload, limit: usize) -> Result<Bytes, Problem> {
    let read = body.to_bytes_limited(limit).await.map_err(|_| Malformed::TooLarge { limit })?;
    Ok(read.map_err(|_| Malformed::BrokenBody)?)
}

//! One request, and the ways to read it.

use actix_web::http::header::{self, HeaderName};
use actix_web::web::{self, Bytes, Data};
use actix_web::{HttpMessage, HttpRequest};
use messages::Language;
use serde::de::{DeserializeOwned, IntoDeserializer};
use service::{Caller, Effort, Error, Service};

use crate::problem::{Malformed, Problem};

const IDEMPOTENCY_KEY: HeaderName = HeaderName::from_static("idempotency-key");

pub(crate) struct Call {
    pub request: HttpRequest,
    pub body: Bytes,
    /// In place of `body`, where that may be more than memory should hold.
    pub unread: Option<web::Payload>,
    pub language: Language,
}

impl Call {
    /// Runs a use case on the thread pool, as the service blocks.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Service, &Caller) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Problem> {
        let caller = self.caller();
        Ok(self.service()?.run(move |service| work(service, &caller)).await?)
    }

    /// The same, for work that is rationed and takes turns.
    pub(crate) async fn run_costly<T: Send + 'static>(
        &self,
        effort: Effort,
        work: impl FnOnce(&Service, &Caller) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Problem> {
        let (caller, from) = (self.caller(), self.request.extensions().get().copied());
        let from = from.ok_or_else(|| Error::internal("the request has no client address"))?;
        Ok(self.service()?.run_costly(effort, from, move |service| work(service, &caller)).await?)
    }

    pub(crate) fn service(&self) -> Result<&Service, Error> {
        let service = self.request.app_data::<Data<Service>>();
        service.map(Data::get_ref).ok_or_else(|| Error::internal("the app's data holds no service"))
    }

    pub(crate) fn caller(&self) -> Caller {
        // A header that holds no token is refused only by a use case that asks who is calling.
        let token = self.header(header::AUTHORIZATION).map(|value| bearer_token(value).unwrap_or_default());
        let caller = token.map_or_else(Caller::nobody, Caller::bearer);
        match self.header(IDEMPOTENCY_KEY).filter(|_| self.request.method() == "POST") {
            Some(key) => {
                caller.once(key, &[self.request.uri().to_string().as_bytes(), b"\n", &self.body].concat())
            }
            None => caller,
        }
    }

    pub(crate) fn header(&self, name: HeaderName) -> Option<&str> {
        self.request.headers().get(name)?.to_str().ok().map(str::trim).filter(|value| !value.is_empty())
    }

    /// The `{id}` of the path.
    pub(crate) fn id<T: DeserializeOwned>(&self) -> Result<T, Error> {
        self.param("id")
    }

    pub(crate) fn param<T: DeserializeOwned>(&self, name: &str) -> Result<T, Error> {
        let text = self.request.match_info().query(name);
        T::deserialize(text.into_deserializer()).map_err(|_: serde::de::value::Error| Error::NotFound)
    }

    /// A part of the path that counts something, such as a round.
    pub(crate) fn number(&self, name: &str) -> Result<usize, Error> {
        self.request.match_info().query(name).parse().map_err(|_| Error::NotFound)
    }

    /// Each call reads its own parameters from the query, and passes over the rest.
    pub(crate) fn query<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        let query = serde_html_form::Deserializer::from_bytes(self.request.query_string().as_bytes());
        serde_path_to_error::deserialize(query).map_err(|error| {
            Malformed::BadQuery { field: error.path().to_string(), cause: error.inner().to_string() }.into()
        })
    }

    /// No body reads as `{}`, so one whose fields are all optional may be left out.
    pub(crate) fn json<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        let text = self.text();
        let mut json = serde_json::Deserializer::from_str(if text.trim().is_empty() { "{}" } else { &text });
        let value = serde_path_to_error::deserialize(&mut json).map_err(|error| {
            let (field, cause) = (error.path().to_string(), error.inner().to_string());
            if error.inner().is_data() && field != "." {
                Malformed::BadField { field, cause }
            } else {
                Malformed::BadJson { cause }
            }
        })?;
        json.end().map_err(|error| Malformed::BadJson { cause: error.to_string() })?;
        Ok(value)
    }

    /// The body, in whatever encoding its file was saved.
    pub(crate) fn text(&self) -> String {
        engine::decode(&self.body)
    }

    /// For a route that takes JSON or a file. `curl` and browsers label a file as anything.
    pub(crate) fn has_json(&self) -> bool {
        match self.request.content_type().to_ascii_lowercase().as_str() {
            "application/json" => true,
            "text/plain" => false,
            _ => self.body.trim_ascii_start().starts_with(b"{"),
        }
    }

    /// The `If-Match` header's tag, without its quotes.
    pub(crate) fn seen(&self) -> Option<String> {
        self.header(header::IF_MATCH).map(|tag| unquoted(tag).to_owned())
    }

    /// Whether `If-None-Match` says that the caller has this version.
    pub(crate) fn has(&self, version: &str) -> bool {
        self.header(header::IF_NONE_MATCH)
            .is_some_and(|tags| tags.split(',').any(|tag| unquoted(tag) == version))
    }
}

fn bearer_token(authorization: &str) -> Option<&str> {
    let (scheme, token) = authorization.trim().split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

/// A proxy that compresses a reply marks its tag as weak, and the client sends it back so.
fn unquoted(tag: &str) -> &str {
    tag.trim().trim_start_matches("W/").trim_matches('"')
}

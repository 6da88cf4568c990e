use std::cell::{Cell, OnceCell};
use std::ops::Deref;
use std::rc::Rc;
use std::str::FromStr;

use actix_web::HttpRequest;
use actix_web::http::{Method, header};
use actix_web::web::Payload;
use messages::Language;
use serde::de::DeserializeOwned;
use service::{Account, Club};

use super::form::Refusal;
use super::{Failure, Sent, cookies, forgery};

/// One request for a page: who asks, in which language, and what he sent. Cheap to clone.
#[derive(Clone)]
pub struct Page(Rc<Visit>);

pub struct Visit {
    pub language: Language,
    pub(super) request: HttpRequest,
    /// Proves that a form came from one of our pages.
    pub(super) token: String,
    pub(super) sent: Sent,
    pub(super) account: OnceCell<Account>,
    pub(super) club: OnceCell<Club>,
    /// Counts the calls to the service, to give each write a key of its own.
    pub(super) calls: Cell<usize>,
    pub(super) refusal: OnceCell<Refusal>,
    /// Counts the fields drawn, to give each an id of its own.
    pub(super) fields: Cell<usize>,
}

impl Deref for Page {
    type Target = Visit;

    fn deref(&self) -> &Visit {
        &self.0
    }
}

impl Page {
    /// There is a page even when the request is refused, to say so on.
    pub(super) async fn open(request: HttpRequest, body: Payload) -> (Self, Result<(), Failure>) {
        let token = forgery::token(&request);
        let (sent, opened) = match receive(&request, body, &token).await {
            Ok(sent) => (sent, Ok(())),
            Err(failure) => (Sent::default(), Err(failure)),
        };
        let visit = Visit {
            language: language(&request),
            request,
            token,
            sent,
            account: OnceCell::new(),
            club: OnceCell::new(),
            calls: Cell::new(0),
            refusal: OnceCell::new(),
            fields: Cell::new(0),
        };
        let page = Self(Rc::new(visit));
        let identified = page.identify().await;
        (page, opened.and(identified))
    }

    /// The part of the address that the route calls `{name}`. One that cannot be read names nothing.
    pub fn param<T: FromStr>(&self, name: &str) -> Result<T, Failure> {
        self.request.match_info().get(name).and_then(|text| text.parse().ok()).ok_or_else(Failure::not_found)
    }

    /// The same, for a handler that several routes share.
    pub fn optional_param<T: FromStr>(&self, name: &str) -> Result<Option<T>, Failure> {
        self.request.match_info().get(name).map(|_| self.param(name)).transpose()
    }

    /// What follows the `?`.
    pub fn query<T: DeserializeOwned>(&self) -> Result<T, Failure> {
        serde_html_form::from_str(self.request.query_string()).map_err(|_| Failure::not_found())
    }

    /// One value of what follows the `?`, unless it is empty.
    pub fn asked(&self, name: &str) -> Option<String> {
        let pairs: Vec<(String, String)> = self.query().ok()?;
        pairs.into_iter().find(|(key, value)| key == name && !value.is_empty()).map(|(_, value)| value)
    }

    /// The form that came with a `POST`; empty otherwise.
    pub fn sent(&self) -> &Sent {
        &self.sent
    }

    pub fn path(&self) -> &str {
        self.request.path()
    }

    /// A path as a whole address, for a link that leaves the browser.
    pub fn absolute(&self, path: &str) -> String {
        let connection = self.request.connection_info();
        format!("{}://{}{path}", connection.scheme(), connection.host())
    }

    /// Whether [`Self::absolute`] gives addresses that no other device can open.
    pub fn is_on_loopback(&self) -> bool {
        let connection = self.request.connection_info();
        let host = connection.host();
        host.starts_with("127.") || host.starts_with("[::1]") || host.split(':').next() == Some("localhost")
    }

    /// The address to come back to: this one, or after a `POST` that of the page with the form.
    pub fn here(&self) -> String {
        if !self.is_post() {
            return self.request.uri().path_and_query().map_or("/", |here| here.as_str()).to_owned();
        }
        let referrer =
            self.header(header::REFERER.as_str()).and_then(|from| from.strip_prefix(&self.absolute("")));
        referrer.unwrap_or("/").to_owned()
    }

    pub(super) fn is_post(&self) -> bool {
        self.request.method() == Method::POST
    }

    pub(super) fn header(&self, name: &str) -> Option<&str> {
        self.request.headers().get(name)?.to_str().ok()
    }
}

async fn receive(request: &HttpRequest, body: Payload, token: &str) -> Result<Sent, Failure> {
    if request.method() != Method::POST {
        return Ok(Sent::default());
    }
    let sent = Sent::read(request, body).await?;
    forgery::check(request, &sent, token)?;
    Ok(sent)
}

fn language(request: &HttpRequest) -> Language {
    let chosen = cookies::read(request, cookies::LANGUAGE).and_then(|code| Language::from_code(&code));
    let browser = request.headers().get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
    chosen.unwrap_or_else(|| Language::negotiate(browser.unwrap_or_default()))
}

//! A link or a token that is shown once and never again.

use actix_web::http::header::{CACHE_CONTROL, HeaderValue};
use askama::Template;
use chrono::{DateTime, Utc};

use crate::frame::{Page, Reply, Text};

#[derive(Template)]
#[template(path = "widgets/secret.html")]
pub(crate) struct Secret<'a> {
    page: &'a Page,
    heading: Text,
    text: String,
    /// Only a link expires, and only a link gets a QR code.
    expires_at: Option<DateTime<Utc>>,
    back: String,
}

impl<'a> Secret<'a> {
    pub(crate) fn link(
        page: &'a Page,
        heading: Text,
        path: &str,
        expires_at: DateTime<Utc>,
        back: String,
    ) -> Self {
        Self { page, heading, text: page.absolute(path), expires_at: Some(expires_at), back }
    }

    pub(crate) fn token(page: &'a Page, heading: Text, token: String, back: String) -> Self {
        Self { page, heading, text: token, expires_at: None, back }
    }

    pub(crate) fn show(&self) -> Reply {
        let mut response = self.page.render(self)?;
        response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static("no-store"));
        Ok(response)
    }
}

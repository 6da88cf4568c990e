use std::rc::Rc;

use actix_web::middleware::Compress;
use actix_web::web::{self, Payload, ServiceConfig};
use actix_web::{HttpRequest, HttpResponse, Route, guard};
use futures_util::future::LocalBoxFuture;

use super::{Page, Reply};

/// Boxed, so that actix's machinery is compiled once and not for each page.
type Handler = Rc<dyn Fn(Page) -> LocalBoxFuture<'static, Reply>>;

/// Where pages are registered. Every `POST` is checked against forgery before its handler runs.
pub struct Routes<'a>(&'a mut ServiceConfig);

impl<'a> Routes<'a> {
    pub(crate) fn new(config: &'a mut ServiceConfig) -> Self {
        Self(config)
    }

    pub fn get(&mut self, path: &str, show: impl AsyncFn(Page) -> Reply + Copy + 'static) {
        self.read(path, boxed(show));
    }

    /// A form's target. When `act` is refused for something that the sender can mend, `show` draws the
    /// page again, with what was typed and what to change. So it does for a button named `_revise`.
    pub fn post(
        &mut self,
        path: &str,
        act: impl AsyncFn(Page) -> Reply + Copy + 'static,
        show: impl AsyncFn(Page) -> Reply + Copy + 'static,
    ) {
        self.0.route(path, route(web::post(), boxed(act), Some(boxed(show))));
    }

    /// A page whose form is sent to its own address.
    pub fn form(
        &mut self,
        path: &str,
        show: impl AsyncFn(Page) -> Reply + Copy + 'static,
        act: impl AsyncFn(Page) -> Reply + Copy + 'static,
    ) {
        self.get(path, show);
        self.post(path, act, show);
    }

    /// A button with nothing typed beside it: a refusal gets a page of its own.
    pub fn action(&mut self, path: &str, act: impl AsyncFn(Page) -> Reply + Copy + 'static) {
        self.0.route(path, route(web::post(), boxed(act), None));
    }

    /// A file that is the same for everybody. Only these are compressed: the size of a compressed page can
    /// give away the secrets in it.
    pub(super) fn plain(&mut self, path: &str, serve: fn(&HttpRequest) -> HttpResponse) {
        let route = web::get().to(move |request: HttpRequest| async move { serve(&request) });
        self.0.route(path, route.wrap(Compress::default()));
    }

    pub(super) fn otherwise(&mut self, show: impl AsyncFn(Page) -> Reply + Copy + 'static) {
        self.0.default_service(route(web::route(), boxed(show), None));
    }

    fn read(&mut self, path: &str, show: Handler) {
        let get_or_head = web::route().guard(guard::Any(guard::Get()).or(guard::Head()));
        self.0.route(path, route(get_or_head, show, None));
    }
}

fn boxed(handler: impl AsyncFn(Page) -> Reply + Copy + 'static) -> Handler {
    Rc::new(move |page| Box::pin(async move { handler(page).await }))
}

fn route(route: Route, handler: Handler, again: Option<Handler>) -> Route {
    route.to(move |request, body| answer(request, body, Rc::clone(&handler), again.clone()))
}

async fn answer(
    request: HttpRequest,
    body: Payload,
    handler: Handler,
    again: Option<Handler>,
) -> HttpResponse {
    let (page, opened) = Page::open(request, body).await;
    let reply = match (opened, again) {
        (Err(failure), _) => Err(failure),
        (Ok(()), None) => handler(page.clone()).await,
        (Ok(()), Some(again)) if page.sent().has("_revise") => again(page.clone()).await,
        (Ok(()), Some(again)) => match handler(page.clone()).await {
            Err(failure) if failure.can_be_mended() => again(page.refused(failure)).await,
            reply => reply,
        },
    };
    page.finish(reply.unwrap_or_else(|failure| failure.respond(&page)))
}

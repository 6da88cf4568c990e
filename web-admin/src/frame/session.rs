//! Who is asking, and asking the service on his behalf.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use actix_web::HttpMessage;
use actix_web::web::Data;
use service::{Account, Caller, Effort, Error, Login, Service};

use super::reply::with_cookie;
use super::{Failure, Page, Reply, cookies};

/// Boxed, so that the thread pool's machinery is not compiled for each call.
type Job<T> = Box<dyn FnOnce(&Service) -> service::Result<T> + Send>;

impl Page {
    /// Runs a use case off the request's thread. A write that a form sends twice happens once.
    pub async fn call<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Service, &Caller) -> service::Result<T> + Send + 'static,
    ) -> Result<T, Failure> {
        Ok(self.attempt(work).await??)
    }

    /// The same, for a handler that has a use for the refusal itself.
    pub async fn attempt<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Service, &Caller) -> service::Result<T> + Send + 'static,
    ) -> Result<service::Result<T>, Failure> {
        let (service, caller) = (self.service()?, self.caller());
        let job: Job<T> = Box::new(move |service| work(service, &caller));
        Ok(service.run(job).await)
    }

    /// As [`Self::call`], for work that is rationed and takes turns.
    pub async fn call_costly<T: Send + 'static>(
        &self,
        effort: Effort,
        work: impl FnOnce(&Service, &Caller) -> service::Result<T> + Send + 'static,
    ) -> Result<T, Failure> {
        Ok(self.attempt_costly(effort, work).await??)
    }

    pub async fn attempt_costly<T: Send + 'static>(
        &self,
        effort: Effort,
        work: impl FnOnce(&Service, &Caller) -> service::Result<T> + Send + 'static,
    ) -> Result<service::Result<T>, Failure> {
        let (service, caller, from) =
            (self.service()?, self.caller(), self.request.extensions().get().copied());
        let from = from.ok_or_else(|| Failure::internal("the request has no client address"))?;
        let job: Job<T> = Box::new(move |service| work(service, &caller));
        Ok(service.run_costly(effort, from, job).await)
    }

    pub fn account(&self) -> Option<&Account> {
        self.account.get()
    }

    /// For a form that nobody could send without an account: the visitor is asked to sign in first.
    pub fn require_account(&self) -> Result<&Account, Failure> {
        self.account().ok_or_else(|| Error::NotSignedIn.into())
    }

    /// Signs in and then comes back here.
    pub fn sign_in_path(&self) -> String {
        match serde_html_form::to_string([("next", self.here())]) {
            Ok(query) if self.path() != "/sign-in" => format!("/sign-in?{query}"),
            _ => "/sign-in".to_owned(),
        }
    }

    /// Adds a new session to the reply.
    pub async fn sign_in(&self, login: Login, reply: Reply) -> Reply {
        let session = self
            .call_costly(Effort::SignIn(login.username.clone()), move |service, _| {
                service.open_browser_session(&login)
            })
            .await?;
        Ok(with_cookie(reply?, &cookies::set(&self.request, cookies::SESSION, &session)))
    }

    pub async fn sign_out(&self, reply: Reply) -> Reply {
        if let Some(session) = cookies::read(&self.request, cookies::SESSION) {
            self.call(move |service, _| service.sign_out(&session)).await?;
        }
        Ok(with_cookie(reply?, &cookies::clear(&self.request, cookies::SESSION)))
    }

    /// A session that has ended makes an ordinary visitor.
    pub(super) async fn identify(&self) -> Result<(), Failure> {
        let Some(session) = cookies::read(&self.request, cookies::SESSION) else { return Ok(()) };
        match self.attempt(move |service, _| service.account(&Caller::browser(&session))).await? {
            Ok(account) => drop(self.account.set(account)),
            Err(Error::SessionExpired) => {}
            Err(error) => return Err(error.into()),
        }
        Ok(())
    }

    fn service(&self) -> Result<Data<Service>, Failure> {
        self.request.app_data().cloned().ok_or_else(|| Failure::internal("the app has no service"))
    }

    fn caller(&self) -> Caller {
        let session = self.account().and_then(|_| cookies::read(&self.request, cookies::SESSION));
        let caller = session.map_or_else(Caller::nobody, |session| Caller::browser(&session));
        if !self.sent.has("_once") {
            return caller;
        }
        // The key covers what was typed, so that a form that is changed and sent again is a new request.
        let call = self.calls.replace(self.calls.get() + 1);
        let request =
            BuildHasherDefault::<DefaultHasher>::default().hash_one((self.path(), &self.sent, call));
        caller.once(&format!("{}-{request}", self.sent.value("_once")), b"")
    }
}

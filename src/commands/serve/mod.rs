mod demo;

use std::io::{self, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::process::ExitCode;

use actix_web::{App, HttpResponse, HttpServer, web};
use anyhow::Context;
use service::{Database, Service};

use crate::database::{self, DatabaseOption};

/// Run the API and the pages
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  starquest serve --demo\n  starquest serve --listen 0.0.0.0:8080 --database club.db"
)]
pub(crate) struct Serve {
    /// The address and port to listen on
    #[arg(long, env = "STARQUEST_LISTEN", value_name = "ADDR", default_value = "127.0.0.1:8080")]
    listen: String,
    #[command(flatten)]
    store: DatabaseOption,
    /// Run a filled example club in a throw-away database, and leave --database alone
    #[arg(long, env = "STARQUEST_DEMO")]
    demo: bool,
}

impl Serve {
    pub(crate) fn run(self) -> anyhow::Result<ExitCode> {
        tracing_subscriber::fmt().with_writer(io::stderr).init();
        let throw_away =
            self.demo.then(tempfile::tempdir).transpose().context("cannot make a temporary folder")?;
        let service = match &throw_away {
            Some(folder) => database::open(&Database::Sqlite(folder.path().join("demo.db")))?,
            None => database::open(&self.store.database)?,
        };
        actix_web::rt::System::new().block_on(self.listen(service))?;
        Ok(ExitCode::SUCCESS)
    }

    async fn listen(&self, service: Service) -> anyhow::Result<()> {
        let data = web::Data::new(service.clone());
        let app = move || {
            App::new()
                .app_data(data.clone())
                .route("/healthz", web::get().to(async || HttpResponse::Ok().body("ok\n")))
                .configure(api::configure)
                .configure(web_admin::configure)
        };
        let server = HttpServer::new(app)
            .bind(&self.listen)
            .with_context(|| format!("cannot listen on {}", self.listen))?;
        let welcome = self.welcome(&service, &url(server.addrs()))?;
        service.start_housekeeping()?;
        // A server whose output is closed still serves.
        let _ = writeln!(io::stdout(), "{welcome}");
        Ok(server.run().await?)
    }

    fn welcome(&self, service: &Service, url: &str) -> anyhow::Result<String> {
        let how_to_start = if self.demo {
            demo::fill(service).context("cannot make the example club")?
        } else if let Some(code) = service.issue_first_start_code()? {
            format!("\nTo make the first administrator, open this link. It works once.\n  {url}/setup/{code}")
        } else {
            String::new()
        };
        Ok(format!("starquest is at {url}\nThe API is described at {url}/docs/\n{how_to_start}"))
    }
}

/// An address that a browser on this machine can open.
fn url(addresses: Vec<SocketAddr>) -> String {
    let mut address = addresses.first().copied().unwrap_or((Ipv4Addr::LOCALHOST, 0).into());
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    format!("http://{address}")
}

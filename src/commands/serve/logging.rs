use std::io;

use clap::ValueEnum;
use tracing::Level;

#[derive(clap::Args)]
pub(super) struct Logging {
    /// The least that is logged. Reads that succeed are logged at debug
    #[arg(
        long,
        env = "STARQUEST_LOG_LEVEL",
        value_name = "LEVEL",
        default_value = "info",
        ignore_case = true
    )]
    log_level: Threshold,
    /// How each line on standard error is written
    #[arg(
        long,
        env = "STARQUEST_LOG_FORMAT",
        value_name = "FORMAT",
        default_value = "text",
        ignore_case = true
    )]
    log_format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
enum Threshold {
    Error,
    Warn,
    Info,
    Debug,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Json,
}

impl Logging {
    pub(super) fn start(&self) {
        let level = match self.log_level {
            Threshold::Error => Level::ERROR,
            Threshold::Warn => Level::WARN,
            Threshold::Info => Level::INFO,
            Threshold::Debug => Level::DEBUG,
        };
        // Reporting that a line could not be written would panic when the log's disk is full.
        let log = tracing_subscriber::fmt()
            .with_writer(io::stderr)
            .with_max_level(level)
            .log_internal_errors(false);
        match self.log_format {
            Format::Text => log.init(),
            Format::Json => log.json().flatten_event(true).with_span_list(false).init(),
        }
    }
}

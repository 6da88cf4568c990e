//! Standings as they were last sent. The service says on every request whether they still hold.

use std::sync::LazyLock;

use actix_web::web::Bytes;
use messages::Language;
use quick_cache::Weighter;
use quick_cache::sync::Cache;
use service::{CampaignId, Error};

use crate::wire::Standings;

const MOST_BYTES: u64 = 4 << 20;

type Key = (CampaignId, &'static str);
type Versioned = (String, Bytes);

static BODIES: LazyLock<Cache<Key, Versioned, ByLength>> =
    LazyLock::new(|| Cache::with_weighter(16, MOST_BYTES, ByLength));

#[derive(Clone)]
struct ByLength;

impl Weighter<Key, Versioned> for ByLength {
    fn weight(&self, _: &Key, (version, body): &Versioned) -> u64 {
        (size_of::<(Key, Versioned)>() + version.len() + body.len()) as u64
    }
}

pub(crate) fn kept(campaign: CampaignId, language: Language, version: &str) -> Option<Versioned> {
    BODIES.get(&(campaign, language.code())).filter(|(kept, _)| kept == version)
}

pub(crate) fn render(
    campaign: CampaignId,
    language: Language,
    standings: service::Standings,
) -> Result<Versioned, Error> {
    let version = standings.version.clone();
    let body = serde_json::to_vec(&Standings::new(language, standings)).map_err(Error::internal)?;
    let rendered = (version, Bytes::from(body.into_boxed_slice()));
    BODIES.insert((campaign, language.code()), rendered.clone());
    Ok(rendered)
}

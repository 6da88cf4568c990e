//! Random codes that are shown once and stored only as a hash.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use sha2::{Digest, Sha256};

use crate::{Error, Result};

/// 256 random bits, safe in a URL.
pub(crate) fn generate() -> Result<String> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).map_err(Error::internal)?;
    Ok(URL_SAFE_NO_PAD.encode(bytes))
}

/// For dice and lots that no player may foresee.
pub(crate) fn seed() -> Result<u64> {
    getrandom::u64().map_err(Error::internal)
}

pub(crate) fn hash(content: impl AsRef<[u8]>) -> String {
    URL_SAFE_NO_PAD.encode(Sha256::digest(content))
}

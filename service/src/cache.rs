//! What is derived from a club's facts, kept for as long as the club's version stands.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Arc;

use quick_cache::Weighter;
use quick_cache::sync::Cache;

use crate::Result;
use crate::club_tx::ClubTx;
use crate::store::Mode;

/// Roughly how many rows a value was made from, which is what a cache is bounded by.
pub(crate) trait Rows {
    fn rows(&self) -> usize;
}

#[derive(Clone)]
struct ByRows;

impl<K, V: Rows> Weighter<K, (i64, Arc<V>)> for ByRows {
    fn weight(&self, _: &K, (_, value): &(i64, Arc<V>)) -> u64 {
        value.rows() as u64 + 1
    }
}

pub(crate) struct Derived<K, V>(Cache<K, (i64, Arc<V>), ByRows>);

impl<K: Eq + Hash + Clone, V: Rows> Derived<K, V> {
    pub(crate) fn holding(rows: u64) -> Self {
        // So few expected items give one shard, which lets a single large club fill most of the cache.
        Self(Cache::with_weighter(16, rows, ByRows))
    }

    /// The value for the transaction's snapshot. A write derives it afresh, as it may yet roll back.
    pub(crate) fn get(
        &self,
        tx: &mut ClubTx,
        key: K,
        derive: impl FnOnce(&mut ClubTx) -> Result<V>,
    ) -> Result<Arc<V>> {
        match self.current(tx, &key) {
            Some(value) => Ok(value),
            None => derive(tx).map(|value| self.keep(tx, key, value)),
        }
    }

    /// The same for several keys, in their order. `derive` is given those that are not kept.
    pub(crate) fn get_each(
        &self,
        tx: &mut ClubTx,
        keys: &[K],
        derive: impl FnOnce(&mut ClubTx, &[K]) -> Result<HashMap<K, V>>,
    ) -> Result<Vec<Arc<V>>> {
        let kept: Vec<_> = keys.iter().map(|key| self.current(tx, key)).collect();
        let missing: Vec<K> =
            keys.iter().zip(&kept).filter(|(_, kept)| kept.is_none()).map(|(key, _)| key.clone()).collect();
        let mut derived = if missing.is_empty() { HashMap::new() } else { derive(tx, &missing)? };
        let value = |(key, kept): (&K, Option<_>)| {
            kept.or_else(|| Some(self.keep(tx, key.clone(), derived.remove(key)?)))
        };
        Ok(keys.iter().zip(kept).filter_map(value).collect())
    }

    fn current(&self, tx: &ClubTx, key: &K) -> Option<Arc<V>> {
        let (version, value) = self.latest(key)?;
        (tx.mode == Mode::Read && version == tx.club.version).then_some(value)
    }

    fn keep(&self, tx: &ClubTx, key: K, value: V) -> Arc<V> {
        let value = Arc::new(value);
        if tx.mode == Mode::Read {
            self.offer(key, tx.club.version, &value);
        }
        value
    }

    pub(crate) fn latest(&self, key: &K) -> Option<(i64, Arc<V>)> {
        self.0.get(key)
    }

    /// Keeps the value of a committed version, unless a later one is there.
    pub(crate) fn offer(&self, key: K, version: i64, value: &Arc<V>) {
        if self.0.peek(&key).is_none_or(|(kept, _)| kept < version) {
            self.0.insert(key, (version, Arc::clone(value)));
        }
    }
}

//! What is derived from a club's facts, kept for as long as the club's version stands.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash};
use std::sync::{Arc, Mutex, MutexGuard};

use foldhash::fast::FixedState;
use quick_cache::Weighter;
use quick_cache::sync::Cache;

use crate::Result;
use crate::club_tx::ClubTx;
use crate::lock::locked;
use crate::store::Mode;

/// Clubs share this many locks, so few wait for one another.
const TURNS: usize = 256;

/// A value of more rows than this is large.
const MOST_IN_SMALL: usize = 1000;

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

type Shelf<K, V> = Cache<K, (i64, Arc<V>), ByRows>;

pub(crate) struct Derived<K, V> {
    small: Shelf<K, V>,
    /// Apart, so that a run of values that are quick to derive does not push out one that is slow.
    large: Shelf<K, V>,
    turns: [Mutex<()>; TURNS],
}

impl<K: Eq + Hash + Clone, V: Rows> Derived<K, V> {
    /// So many rows in all the small values together, and so many in the large.
    pub(crate) fn holding(small: u64, large: u64) -> Self {
        // So few expected items give one shard, which lets a single club fill most of a shelf.
        let shelf = |rows| Cache::with_weighter(16, rows, ByRows);
        Self { small: shelf(small), large: shelf(large), turns: [const { Mutex::new(()) }; TURNS] }
    }

    /// The value for the transaction's snapshot. A write derives it afresh, as it may yet roll back.
    pub(crate) fn get(
        &self,
        tx: &mut ClubTx,
        key: K,
        derive: impl FnOnce(&mut ClubTx) -> Result<V>,
    ) -> Result<Arc<V>> {
        let _turn = self.turn(tx, [&key]);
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
        let _turn = self.turn(tx, keys);
        let kept: Vec<_> = keys.iter().map(|key| self.current(tx, key)).collect();
        let missing: Vec<K> =
            keys.iter().zip(&kept).filter(|(_, kept)| kept.is_none()).map(|(key, _)| key.clone()).collect();
        let mut derived = if missing.is_empty() { HashMap::new() } else { derive(tx, &missing)? };
        let value = |(key, kept): (&K, Option<_>)| {
            kept.or_else(|| Some(self.keep(tx, key.clone(), derived.remove(key)?)))
        };
        Ok(keys.iter().zip(kept).filter_map(value).collect())
    }

    /// Readers who all lack a value wait for the first to derive it. It must not come from this cache.
    pub(crate) fn turn<'a>(
        &self,
        tx: &ClubTx,
        keys: impl IntoIterator<Item = &'a K>,
    ) -> Option<MutexGuard<'_, ()>>
    where
        K: 'a,
    {
        let must_derive =
            tx.mode == Mode::Read && keys.into_iter().any(|key| self.current(tx, key).is_none());
        let turn = &self.turns[FixedState::default().hash_one(tx.club.id) as usize % TURNS];
        must_derive.then(|| locked(turn))
    }

    pub(crate) fn current(&self, tx: &ClubTx, key: &K) -> Option<Arc<V>> {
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
        self.small.get(key).or_else(|| self.large.get(key))
    }

    /// Keeps the value of a committed version, unless a later one is there.
    pub(crate) fn offer(&self, key: K, version: i64, value: &Arc<V>) {
        let is_small = value.rows() <= MOST_IN_SMALL;
        let (shelf, other) = if is_small { (&self.small, &self.large) } else { (&self.large, &self.small) };
        if shelf.peek(&key).or_else(|| other.peek(&key)).is_none_or(|(kept, _)| kept < version) {
            other.remove(&key);
            shelf.insert(key, (version, Arc::clone(value)));
        }
    }
}

//! All of a club's matches, in the order played. Every fold and list starts here.

use std::sync::Arc;

use chrono::{NaiveDate, NaiveDateTime};
use diesel::connection::DefaultLoadingMode;
use diesel::prelude::*;
use domain::Finish;
use domain::campaign::Career;
use engine::{MissionName, Side};
use foldhash::{HashMap, HashMapExt, HashSet};

use super::row::{IDS_AT_ONCE, State};
use super::{Evidence, MatchRow, MatchStatus, Packed};
use crate::cache::Rows;
use crate::club_tx::ClubTx;
use crate::ids::NoteId;
use crate::store::schema::{match_revisions, match_scores, matches};
use crate::store::{Json, Mode, Word};
use crate::{AccountId, CampaignId, Error, MatchId, PlayerId, Result, SeatId, TournamentId};

#[derive(Default)]
pub(crate) struct History(Vec<Arc<Played>>);

/// A match as it stands, without its sheet or log.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Played {
    pub id: MatchId,
    pub campaign: Option<CampaignId>,
    pub tournament: Option<TournamentId>,
    pub round: Option<i32>,
    pub day: NaiveDate,
    pub sequence: i64,
    pub revision: i32,
    pub state: State,
    pub voided: bool,
    pub friendly: bool,
    pub mission: Option<MissionName>,
    pub evidence: Evidence,
    pub reporter: Option<AccountId>,
    pub note: Option<NoteId>,
    pub confirms_at: Option<NaiveDateTime>,
    pub changed_in: i64,
    /// In the order of [`Side::ALL`].
    pub sides: Vec<PlayedSide>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PlayedSide {
    pub side: Side,
    pub seat: Option<SeatId>,
    pub player: Option<PlayerId>,
    pub score: i32,
    pub commander_lost: bool,
    pub claim: Option<Career>,
}

/// The columns of a revision that a [`Played`] has.
#[derive(Queryable)]
pub(super) struct Outline {
    pub played_on: NaiveDate,
    pub mission: Option<Json<MissionName>>,
    pub friendly: bool,
    pub evidence: Word<Evidence>,
    pub account_id: Option<AccountId>,
}

type ScoreColumns = (Word<Side>, Option<SeatId>, Option<PlayerId>, i32, bool, Option<Json<Career>>);

impl History {
    /// The history of the transaction's snapshot. Only what differs from the kept one is read.
    pub(crate) fn of(tx: &mut ClubTx) -> Result<Arc<Self>> {
        let (cache, version) = (&tx.service.0.histories, tx.club.version);
        let committed = if tx.mode == Mode::Read { version } else { version - 1 };
        let _turn = cache.turn(tx, [&tx.club.id]);
        let unpacked = cache.latest(&tx.club.id);
        let was_unpacked = unpacked.is_some();
        let (kept_version, kept) = unpacked.or_else(|| Self::unpack(tx)).unwrap_or((-1, Arc::default()));
        if kept_version == version && tx.mode == Mode::Read {
            cache.offer(tx.club.id, version, &kept);
            return Ok(kept);
        }
        // The kept one may be newer than this snapshot. Then its newest rows are read again, as they were.
        let too_new: Vec<MatchId> =
            kept.iter().filter(|played| played.changed_in > committed).map(|played| played.id).collect();
        let changed = load(tx, kept_version.min(committed), &too_new)?;
        let is_committed = changed.iter().all(|played| played.changed_in <= committed);
        let history = kept.updated(&too_new, changed);
        if is_committed {
            cache.offer(tx.club.id, committed, &history);
            // A packed copy may fall behind while the club is in use, as it too is caught up.
            if !was_unpacked {
                tx.service.0.packed_histories.offer(tx.club.id, committed, &Arc::new(history.pack()));
            }
        }
        Ok(history)
    }

    fn unpack(tx: &ClubTx) -> Option<(i64, Arc<Self>)> {
        let (version, packed) = tx.service.0.packed_histories.latest(&tx.club.id)?;
        Some((version, Arc::new(Self(packed.iter().map(Arc::new).collect()))))
    }

    pub(super) fn pack(&self) -> Packed {
        Packed::new(&self.0)
    }

    fn updated(self: Arc<Self>, dropped: &[MatchId], changed: Vec<Arc<Played>>) -> Arc<Self> {
        if dropped.is_empty() && changed.is_empty() {
            return self;
        }
        let replaced: HashSet<MatchId> =
            changed.iter().map(|played| played.id).chain(dropped.iter().copied()).collect();
        let mut all: Vec<_> = self.iter().filter(|played| !replaced.contains(&played.id)).cloned().collect();
        all.extend(changed);
        all.sort_by_key(|played| (played.day, played.sequence));
        Arc::new(Self(all))
    }

    pub(crate) fn iter(&self) -> std::slice::Iter<'_, Arc<Played>> {
        self.0.iter()
    }

    pub(crate) fn of_campaign(&self, id: CampaignId) -> impl Iterator<Item = &Arc<Played>> {
        self.iter().filter(move |played| played.campaign == Some(id))
    }

    pub(crate) fn get(&self, id: MatchId) -> Result<&Arc<Played>> {
        self.iter().rfind(|played| played.id == id).ok_or(Error::NotFound)
    }
}

/// The matches that have changed since that version of the club, and these too.
fn load(tx: &mut ClubTx, mut since: i64, also: &[MatchId]) -> Result<Vec<Arc<Played>>> {
    use {match_revisions as revisions, match_scores as scores};
    for ids in also.chunks(IDS_AT_ONCE) {
        let oldest =
            matches::table.filter(matches::id.eq_any(ids)).select(diesel::dsl::min(matches::changed_in));
        since = oldest.first::<Option<i64>>(tx.conn)?.map_or(since, |version| since.min(version - 1));
    }
    let changed = matches::table.filter(matches::club_id.eq(tx.club.id).and(matches::changed_in.gt(since)));
    let current = revisions::match_id.eq(matches::id).and(revisions::revision.eq(matches::revision));
    let outline = (
        revisions::played_on,
        revisions::mission,
        revisions::friendly,
        revisions::evidence,
        revisions::account_id,
    );
    // Row by row, as a large club's rows would take several times the room of its history.
    let rows = changed.inner_join(revisions::table.on(current)).select((matches::all_columns, outline));
    let mut loaded: HashMap<MatchId, Arc<Played>> = HashMap::new();
    for row in rows.load_iter::<(MatchRow, Outline), DefaultLoadingMode>(tx.conn)? {
        let (row, outline) = row?;
        loaded.insert(row.id, Arc::new(Played::new(&row, outline, Vec::new())));
    }
    if loaded.is_empty() {
        return Ok(Vec::new());
    }
    let current = scores::match_id.eq(matches::id).and(scores::revision.eq(matches::revision));
    let columns = (
        scores::side,
        scores::seat_id,
        scores::player_id,
        scores::score,
        scores::commander_lost,
        scores::claim,
    );
    let rows = changed.inner_join(scores::table.on(current)).select((scores::match_id, columns));
    for row in rows.load_iter::<(MatchId, ScoreColumns), DefaultLoadingMode>(tx.conn)? {
        let (id, (Word(side), seat, player, score, commander_lost, claim)) = row?;
        let Some(Played { sides, .. }) = loaded.get_mut(&id).and_then(Arc::get_mut) else { continue };
        let claim = claim.map(|claim| claim.0);
        let place = sides.partition_point(|other| other.side < side);
        sides.insert(place, PlayedSide { side, seat, player, score, commander_lost, claim });
    }
    Ok(loaded.into_values().collect())
}

impl Played {
    pub(super) fn new(row: &MatchRow, outline: Outline, mut sides: Vec<PlayedSide>) -> Self {
        sides.sort_by_key(|played| played.side);
        Self {
            id: row.id,
            campaign: row.campaign_id,
            tournament: row.tournament_id,
            round: row.round,
            day: outline.played_on,
            sequence: row.sequence,
            revision: row.revision,
            state: row.status.0,
            voided: row.voided,
            friendly: outline.friendly,
            mission: outline.mission.map(|mission| mission.0),
            evidence: outline.evidence.0,
            reporter: outline.account_id,
            note: row.note_id,
            confirms_at: row.confirms_at,
            changed_in: row.changed_in,
            sides,
        }
    }

    pub(crate) fn status(&self) -> MatchStatus {
        match self.state {
            _ if self.voided => MatchStatus::Voided,
            State::Pending => MatchStatus::Pending,
            State::Disputed => MatchStatus::Disputed,
            State::Confirmed | State::Settled => MatchStatus::Confirmed,
        }
    }

    pub(crate) fn is_confirmed(&self) -> bool {
        self.status() == MatchStatus::Confirmed
    }

    pub(crate) fn is_rated(&self) -> bool {
        self.is_confirmed() && !self.friendly
    }

    pub(crate) fn finishes(&self) -> Vec<Finish<Option<PlayerId>>> {
        self.sides
            .iter()
            .map(|&PlayedSide { player, side, score, .. }| Finish { player, side, score })
            .collect()
    }

    pub(crate) fn is_waiting(&self) -> bool {
        matches!(self.status(), MatchStatus::Pending | MatchStatus::Disputed)
    }

    pub(crate) fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.sides.iter().filter_map(|played| played.player)
    }

    pub(crate) fn has(&self, player: PlayerId) -> bool {
        self.players().any(|other| other == player)
    }

    /// Whether this career is one of those that played.
    pub(crate) fn moves(&self, seat: SeatId) -> bool {
        self.sides.iter().any(|played| played.seat == Some(seat))
    }
}

impl Rows for History {
    fn rows(&self) -> usize {
        self.0.len()
    }
}

//! A game in progress as its readers see it.

use chrono::{DateTime, Utc};
use engine::{Marine, MissionName, Side};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Chair;
use super::row::{GameRow, PostRow, scanner};
use crate::access::Access;
use crate::club_tx::ClubTx;
use crate::players::Roster;
use crate::{CampaignId, ClubId, GameId, MatchId, Result};

/// A game that is played by forum.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct GameSummary {
    pub id: GameId,
    pub club: ClubId,
    pub campaign: CampaignId,
    #[schema(example = 3)]
    pub mission: MissionName,
    /// In order of play.
    pub players: Vec<GamePlayer>,
    /// The side whose move it is. Null while squads are being picked, and after the end.
    pub to_move: Option<Side>,
    /// The caller's own side.
    pub your_side: Option<Side>,
    /// The game waits for the caller: for his move, or for him to pick.
    pub your_move: bool,
    /// The result that it became at its end.
    #[serde(rename = "match")]
    pub result: Option<MatchId>,
    pub started_at: DateTime<Utc>,
    pub moved_at: DateTime<Utc>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct GamePlayer {
    #[schema(example = "Ada")]
    pub name: String,
    #[serde(flatten)]
    pub chair: Chair,
}

/// The same, with all that has been played.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct GameInProgress {
    #[serde(flatten)]
    pub summary: GameSummary,
    /// The whole log so far. Null until every side has picked.
    pub log: Option<String>,
    pub posts: Vec<Post>,
    /// The marine who has scanned. The alien answers with that line and his blips.
    pub scanner: Option<Marine>,
    /// Whether the caller may take the last post back.
    pub may_take_back: bool,
}

/// What one side added to the log at once.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[schema(as = GamePost)]
pub struct Post {
    pub side: Side,
    #[schema(example = json!(["UM1 move f1 g2", "UM1 fire g5 dice 2 0"]))]
    pub lines: Vec<String>,
    /// The server rolled the dice of the last line.
    pub rolled: bool,
    /// The post ends by asking the alien to answer this marine's scan.
    pub scanner: Option<Marine>,
    pub posted_at: DateTime<Utc>,
}

impl GameInProgress {
    /// The log as it stood after so many posts, or as it stands.
    pub fn log_after(&self, posts: Option<usize>) -> Option<String> {
        let later: usize =
            self.posts.iter().skip(posts.unwrap_or(usize::MAX)).map(|post| post.lines.len()).sum();
        let lines: Vec<&str> = self.log.as_ref()?.lines().collect();
        Some(lines[..lines.len().saturating_sub(later)].join("\n"))
    }
}

impl GameRow {
    pub(super) fn summary(&self, roster: &Roster, access: &Access) -> GameSummary {
        let (chairs, to_move) = (&self.layout.0.chairs, self.to_move.map(|side| side.0));
        let own = chairs.iter().find(|chair| access.is_one_of(self.player_of(chair.side, roster)));
        let player = |chair: &Chair| GamePlayer {
            name: roster.name(chair.player).unwrap_or_default(),
            chair: Chair { player: self.player_of(chair.side, roster), ..chair.clone() },
        };
        GameSummary {
            id: self.id,
            club: self.club_id,
            campaign: self.campaign_id,
            mission: self.layout.0.mission.clone(),
            players: chairs.iter().map(player).collect(),
            to_move,
            your_side: own.map(|chair| chair.side),
            your_move: own.is_some_and(|chair| chair.kit.is_none() || to_move == Some(chair.side)),
            result: self.match_id,
            started_at: self.started_at.and_utc(),
            moved_at: self.moved_at.and_utc(),
        }
    }

    pub(super) fn view(&self, tx: &mut ClubTx) -> Result<GameInProgress> {
        let (roster, posts) = (Roster::of(tx)?, self.posts(tx.conn)?);
        Ok(GameInProgress {
            summary: self.summary(&roster, &tx.access),
            log: self.log(&posts, &roster),
            scanner: scanner(&posts),
            may_take_back: self.match_id.is_none() && self.retractable(&posts, &roster, &tx.access).is_ok(),
            posts: posts.iter().map(PostRow::view).collect(),
        })
    }
}

impl PostRow {
    fn view(&self) -> Post {
        Post {
            side: self.side.0,
            lines: self.lines.lines().map(str::to_owned).collect(),
            rolled: self.rolled,
            scanner: self.scanner.map(|marine| marine.0),
            posted_at: self.posted_at.and_utc(),
        }
    }
}

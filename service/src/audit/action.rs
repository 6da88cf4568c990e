use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// What kind of change an audit entry records. Stored by name, so a name never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, strum::VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum AuditAction {
    ClubFounded,
    ClubChanged,
    ClubImported,
    RoleChanged,
    MemberRemoved,
    InvitationMade,
    InvitationWithdrawn,
    InvitationAccepted,
    TokenMade,
    TokenRevoked,

    PlayerAdded,
    PlayerChanged,
    PlayerMerged,
    PlayerForgotten,

    MapSaved,
    MapDeleted,
    MissionSaved,
    MissionDeleted,

    CampaignStarted,
    CampaignChanged,
    CampaignDeleted,
    SeatJoined,
    SeatLeft,

    GameStarted,
    GameAbandoned,
    MatchReported,
    MatchConfirmed,
    MatchDisputed,
    MatchCorrected,
    MatchVoided,
    MatchRestored,
    DayReordered,

    TradeMade,
    TradeTakenBack,
    GrantMade,
    GrantTakenBack,

    NightScheduled,
    NightChanged,
    NightCancelled,
    TablesLaid,
    PlayerMoved,
    TableClosed,

    TournamentPlanned,
    TournamentChanged,
    TournamentDeleted,
    EntrantAdded,
    EntrantChanged,
    EntrantRemoved,
    RoundPaired,
    RoundChanged,
    RoundUndone,
    SidePicked,
    ClockSet,
}

use serde_json::{Value, json};

use super::Campaign;

pub(super) fn document(campaign: &Campaign) -> Value {
    let standings = campaign.progress.standings(campaign.today);
    let rows = standings.rows.iter().map(|row| {
        json!({
            "name": campaign.name(&row.seat),
            "side": row.seat.side,
            "rank": row.career.rank,
            "rank_name": campaign.language.rank(row.seat.side, row.career.rank),
            "awards": row.career.awards,
            "games": row.games,
            "wins": row.wins,
            "points": row.points,
            "may_trade": row.may_trade,
            "next": row.next,
        })
    });
    let notices = campaign.progress.notices().iter().map(|notice| {
        json!({"row": campaign.season.row(notice.entry), "notice": notice.kind, "message": campaign.notice(notice)})
    });
    json!({
        "finished": standings.finished,
        "winners": Vec::from_iter(standings.winners.iter().map(|&seat| campaign.name_of(seat))),
        "standings": Vec::from_iter(rows),
        "notices": Vec::from_iter(notices),
    })
}

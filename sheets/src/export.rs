//! CSV that any spreadsheet opens as it is, and that imports again.

use domain::campaign::Standing;
use engine::Side;

use crate::header::Heading;
use crate::{Deed, Item, Mission, Player};

/// Without it, Excel reads UTF-8 as the machine's old code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

const RESULT_COLUMNS: [Heading; 12] = [
    Heading::Game,
    Heading::Date,
    Heading::Mission,
    Heading::Player,
    Heading::Side,
    Heading::Score,
    Heading::Trade,
    Heading::CommanderLost,
    Heading::Guest,
    Heading::Shared,
    Heading::GrantedRanks,
    Heading::GrantedAwards,
];

/// A row of the standings, with what the fold does not know.
pub struct StandingRow<'a> {
    pub name: &'a str,
    pub rank_name: String,
    pub standing: &'a Standing,
}

/// The standings, which read back as a roster.
pub fn standings_csv<'a>(rows: impl IntoIterator<Item = StandingRow<'a>>) -> Vec<u8> {
    let header = ["place", "player", "side", "rank", "rank_name", "awards", "games", "wins", "points"];
    let rows = rows.into_iter().map(|StandingRow { name, rank_name, standing }| {
        let Standing { place, seat, career, games, wins, points, .. } = standing;
        let cells: [&dyn ToString; 9] = [
            place,
            &guarded(name),
            &side_name(seat.side),
            &career.rank,
            &rank_name,
            &career.awards,
            games,
            wins,
            points,
        ];
        cells.map(ToString::to_string)
    });
    write(header, rows)
}

/// A row per player and game, and one for each trade and grant, in the order given.
pub fn results_csv(items: &[Item]) -> Vec<u8> {
    let mut games = 0;
    let rows = items.iter().flat_map(|item| {
        games += usize::from(matches!(item.deed, Deed::Game { .. }));
        item_cells(item, games)
    });
    let cell = |cells: &Cells, column| {
        cells.iter().find(|(heading, _)| *heading == column).map(|(_, text)| text.clone())
    };
    write(
        RESULT_COLUMNS.map(Into::into),
        rows.map(|cells| RESULT_COLUMNS.map(|column| cell(&cells, column).unwrap_or_default())),
    )
}

/// The filled cells of one row.
type Cells = Vec<(Heading, String)>;

fn item_cells(item: &Item, game: usize) -> Vec<Cells> {
    let yes = |flag: bool| if flag { "yes" } else { "" }.to_owned();
    let row = |player: &Player, mut cells: Cells| {
        cells.extend([
            (Heading::Date, item.day.map(|day| day.to_string()).unwrap_or_default()),
            (Heading::Player, guarded(player.name.as_str())),
            (Heading::Side, side_name(player.side).into()),
            (Heading::Shared, yes(player.shared)),
        ]);
        cells
    };
    match &item.deed {
        Deed::Trade(player) => vec![row(player, vec![(Heading::Trade, yes(true))])],
        Deed::Grant { player, ranks, awards } => {
            vec![row(
                player,
                vec![
                    (Heading::GrantedRanks, ranks.to_string()),
                    (Heading::GrantedAwards, awards.to_string()),
                ],
            )]
        }
        Deed::Game { mission, scores } => Vec::from_iter(scores.iter().map(|score| {
            let cells = vec![
                (Heading::Game, game.to_string()),
                (Heading::Mission, mission.as_ref().map(mission_name).unwrap_or_default()),
                (Heading::Score, score.score.to_string()),
                (Heading::CommanderLost, yes(score.commander_lost)),
                (Heading::Guest, yes(score.guest)),
            ];
            row(&score.player, cells)
        })),
    }
}

fn write<const N: usize>(header: [&str; N], rows: impl Iterator<Item = [String; N]>) -> Vec<u8> {
    csv([header.map(String::from)].into_iter().chain(rows))
}

pub(crate) fn csv(rows: impl Iterator<Item = impl IntoIterator<Item = String>>) -> Vec<u8> {
    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from(BYTE_ORDER_MARK));
    for row in rows {
        writer.write_record(row).expect("rows of one length can be written to memory");
    }
    writer.into_inner().expect("memory can be flushed")
}

fn side_name(side: Side) -> &'static str {
    match side {
        Side::Ultramarines => "Ultramarines",
        Side::ImperialFists => "Imperial Fists",
        Side::BloodAngels => "Blood Angels",
        Side::Alien => "Alien",
    }
}

fn mission_name(mission: &Mission) -> String {
    match mission {
        Mission::Numbered(number) => number.to_string(),
        Mission::Named(name) => guarded(name.as_str()),
    }
}

/// Text that a spreadsheet would run as a formula gets an apostrophe before it.
pub fn guarded(text: &str) -> String {
    if is_formula(text) { format!("'{text}") } else { text.to_owned() }
}

pub(crate) fn unguarded(text: &str) -> &str {
    text.strip_prefix('\'').filter(|rest| is_formula(rest)).unwrap_or(text)
}

/// Apostrophes are looked past, so that a name that begins with one comes back with it.
fn is_formula(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(['=', '+', '-', '@', '\t', '\r', '＝', '＋', '－', '＠'])
}

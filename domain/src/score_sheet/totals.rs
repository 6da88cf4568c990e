use engine::{Colour, Kind, Objective, Side};
use serde::{Deserialize, Serialize};
use strum::VariantNames;
use utoipa::ToSchema;

use super::{Losses, tokens};

/// Why no game could have given these totals. They are the players' word, so they are kept all the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, VariantNames)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum TotalsWarning {
    TooLow {
        side: Side,
        score: i32,
        least: i32,
    },
    TooHigh {
        side: Side,
        score: i32,
        most: i32,
    },
    /// All that the alien scores comes in fives.
    NotInFives {
        score: i32,
    },
    /// No token is worth one point.
    Unreachable {
        side: Side,
        score: i32,
    },
    TableTooHigh {
        total: i64,
        most: i32,
    },
}

/// Warns of totals that the rules cannot produce under any house rule.
///
/// `colours` are the mission's reinforcements; pass [`Colour::ALL`] where they are not known.
pub fn check_totals(scores: &[(Side, i32)], colours: &[Colour]) -> Vec<TotalsWarning> {
    let objectives: i32 = Objective::ALL.iter().map(|objective| objective.points()).sum();
    let squads = Side::CHAPTERS.iter().filter(|chapter| scores.iter().any(|(side, _)| side == *chapter));
    let (squad, squads) = (Losses::WORST.points(), squads.count() as i32);
    // Whatever is scored for a marine is lost by his squad, so a table cannot total more than this.
    let on_offer = tokens::most_points(colours) + objectives;
    let check = |&(side, score): &(Side, i32)| {
        let (least, most) = if side.is_alien() {
            (0, squads * squad + objectives)
        } else {
            (-squad, on_offer + (squads - 1) * squad)
        };
        match score {
            _ if score < least => Some(TotalsWarning::TooLow { side, score, least }),
            _ if score > most => Some(TotalsWarning::TooHigh { side, score, most }),
            _ if side.is_alien() && score % Kind::Marine.points() != 0 => {
                Some(TotalsWarning::NotInFives { score })
            }
            _ if score == least + 1 => Some(TotalsWarning::Unreachable { side, score }),
            _ => None,
        }
    };
    let mut warnings: Vec<_> = scores.iter().filter_map(check).collect();
    let total: i64 = scores.iter().map(|&(_, score)| i64::from(score)).sum();
    if warnings.is_empty() && total > on_offer.into() {
        warnings.push(TotalsWarning::TableTooHigh { total, most: on_offer });
    }
    warnings
}

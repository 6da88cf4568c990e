//! What one game does to one career.

use super::{Career, CommanderDeath, HouseRules, LowestBand, Participant, StepReason};

/// The career after a game, and why. `promotes` is whether it was a win that earns a rank.
pub(super) fn reward(
    rules: &HouseRules,
    career: Career,
    played: &Participant,
    promotes: bool,
) -> (Career, StepReason) {
    let Participant { side, score, .. } = *played;
    // While the day's other tables finish, whoever has won the campaign cannot lose it again.
    let can_fall = !(career.is_at_top() && rules.top_rank_wins());
    let falls_with_commander = rules.commander_death == CommanderDeath::BackToStart && !side.is_alien();
    if played.commander_lost && falls_with_commander && can_fall {
        return (Career::START, StepReason::CommanderLost);
    }
    if promotes && career.is_at_top() {
        return (career, StepReason::WinnerAtTop { score });
    }
    if promotes {
        let after = Career { rank: career.rank + 1, ..career };
        return (after, StepReason::WinnerPromoted { side, score, rank: after.rank });
    }
    match rules.bands.earned(side, score) {
        None if can_fall => fall(rules.lowest_band, career, played),
        None | Some(0) => (career, StepReason::NothingEarned { score }),
        Some(earned) => earn(rules, career, played, earned),
    }
}

fn earn(rules: &HouseRules, career: Career, played: &Participant, earned: u8) -> (Career, StepReason) {
    let Participant { side, score, .. } = *played;
    let total = career.awards.saturating_add(earned.into());
    let richer = Career { awards: total, ..career };
    if total <= Career::RANK_PRICE || !rules.awards_promote_from(career.rank) {
        return (richer, StepReason::AwardsEarned { side, score, earned, total });
    }
    let after = richer.promoted_for_awards();
    (after, StepReason::ForcedPromotion { side, score, earned, total, rank: after.rank, kept: after.awards })
}

fn fall(lowest_band: LowestBand, career: Career, played: &Participant) -> (Career, StepReason) {
    let Participant { side, score, .. } = *played;
    match lowest_band {
        LowestBand::BackToStart if career != Career::START => {
            (Career::START, StepReason::BackToStart { side, score })
        }
        LowestBand::OneRankDown if career.rank > 0 => {
            let after = Career { rank: career.rank - 1, ..career };
            (after, StepReason::OneRankDown { side, score, rank: after.rank })
        }
        _ => (career, StepReason::NothingEarned { score }),
    }
}

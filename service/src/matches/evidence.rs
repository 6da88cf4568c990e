//! The three kinds of evidence, each read into the same shape.

use chrono::NaiveDate;
use domain::campaign::Career;
use domain::score_sheet::{ScoreSheet, SheetFault, TotalsWarning, check_totals};
use engine::{Colour, MissionName, Side, Verdict};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Report;
use super::log::{self, StoredLog};
use super::venue::Host;
use crate::club_tx::ClubTx;
use crate::library::Library;
use crate::{Error, Result, input};

pub(super) const MAX_SCORE: i32 = 9999;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Evidence {
    /// The players' word.
    Totals,
    /// Kills, losses and objectives, checked against the box and the mission.
    Sheet,
    /// Every move, judged.
    Log,
}

/// The evidence in detail, and what checking it found. It is stored as values, and never worked out again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Findings {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<TotalsWarning>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sheet: Option<ScoreSheet>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub sheet_faults: Vec<SheetFault>,
    /// Its lines are those of [`Service::match_log`](crate::Service::match_log).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verdict: Option<Verdict>,
}

/// What a report says happened, before it is known who played.
pub(super) struct Testimony {
    pub evidence: Evidence,
    pub played_on: Option<NaiveDate>,
    pub mission: Option<MissionName>,
    pub sides: Vec<SideTestimony>,
    pub findings: Findings,
    pub log: Option<StoredLog>,
    /// The mission's reinforcements.
    colours: Vec<Colour>,
}

pub(super) struct SideTestimony {
    pub side: Side,
    /// The player as a log names him.
    pub name: Option<String>,
    pub score: i32,
    pub commander_lost: bool,
    pub claim: Option<Career>,
}

impl Testimony {
    pub(super) fn read(tx: &mut ClubTx, host: &Host, report: &Report) -> Result<Self> {
        input::at_most("scores", report.scores.len(), 2 * Side::ALL.len())?;
        let library = Library::load(tx)?;
        let mission =
            report.mission.as_ref().map(|mission| library.require("mission", mission)).transpose()?;
        let squads =
            report.sheet.as_ref().map_or(report.scores.len().saturating_sub(1), |sheet| sheet.squads.len());
        let mut testimony = Self {
            evidence: Evidence::Totals,
            played_on: report.played_on,
            colours: library.colours(mission.as_ref(), squads),
            mission,
            sides: Vec::new(),
            findings: Findings::default(),
            log: None,
        };
        match (&report.sheet, &report.log) {
            (Some(_), Some(_)) => return Err(Error::SheetAndLog),
            (Some(sheet), None) => testimony.read_sheet(host, sheet)?,
            (None, Some(text)) => log::read(tx, host, &library, text, &mut testimony)?,
            (None, None) => testimony.read_totals(report)?,
        }
        Ok(testimony)
    }

    fn read_totals(&mut self, report: &Report) -> Result<()> {
        input::required("scores", report.scores.first())?;
        for (index, reported) in report.scores.iter().enumerate() {
            let field = format!("scores[{index}].score");
            let score =
                input::within(&field, input::required(&field, reported.score)?, -MAX_SCORE, MAX_SCORE)?;
            let commander_lost = reported.commander_lost && !reported.side.is_alien();
            self.sides.push(SideTestimony {
                side: reported.side,
                name: None,
                score,
                commander_lost,
                claim: None,
            });
        }
        let totals: Vec<_> = self.sides.iter().map(|side| (side.side, side.score)).collect();
        self.findings.warnings = check_totals(&totals, &self.colours);
        Ok(())
    }

    fn read_sheet(&mut self, host: &Host, sheet: &ScoreSheet) -> Result<()> {
        input::at_most("sheet.squads", sheet.squads.len(), Side::CHAPTERS.len())?;
        let marine_kills = host.rules().map(|(_, rules)| rules.marine_kills).unwrap_or_default();
        let sides = sheet.tally(marine_kills).into_iter().map(|tally| SideTestimony {
            side: tally.side,
            name: None,
            score: tally.score,
            commander_lost: tally.commander_lost,
            claim: Some(sheet.needs(tally.side, &self.colours)),
        });
        (self.evidence, self.sides, self.findings.sheet) =
            (Evidence::Sheet, sides.collect(), Some(sheet.clone()));
        Ok(())
    }

    /// Holds the evidence to the rules and to what each side had, and gives what would refuse it.
    pub(super) fn judge(&mut self, careers: &[(Side, Career)]) -> Option<Error> {
        if let Some(log) = &mut self.log {
            return log.judge(careers, self.findings.verdict.as_mut()?);
        }
        let career =
            |side| careers.iter().find(|(other, _)| *other == side).map_or(Career::BEST, |found| found.1);
        let faults = self.findings.sheet.as_ref()?.check(&self.colours, career);
        self.findings.sheet_faults.clone_from(&faults);
        Some(Error::FaultySheet { fault: Box::new(faults.first()?.clone()), faults })
    }
}

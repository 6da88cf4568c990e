//! The catalogue of rules and cards, in words.

use domain::campaign::CampaignRule;
use engine::{Equipment, Order, Origin, Rule, Section, Side};
use serde::Serialize;
use strum::VariantArray;
use utoipa::ToSchema;

use crate::Language;

/// The rules under one heading.
#[derive(Debug, Serialize, ToSchema)]
pub struct RuleChapter {
    #[schema(example = "moving")]
    pub id: &'static str,
    #[schema(example = "Moving")]
    pub title: String,
    /// What holds for all of its rules.
    pub text: Option<String>,
    pub rules: Vec<WordedRule>,
}

/// A rule or a card.
#[derive(Debug, Serialize, ToSchema)]
pub struct WordedRule {
    /// What a fault or a refusal cites.
    #[schema(example = "door-stays-open")]
    pub id: &'static str,
    #[schema(example = "Open doors stay open")]
    pub title: String,
    #[schema(example = "Once a door is open, a figure cannot shut it.")]
    pub text: String,
    /// Where the rule as a whole comes from.
    pub origin: Origin,
    /// That origin, and then those of its details.
    pub origins: Vec<Origin>,
    /// What this project decided where no source does.
    pub reading: Option<String>,
    /// The chapters that have it, if it is a squad's card.
    pub sides: Vec<Side>,
}

impl Language {
    /// Every rule of the game, the cards and the campaign, by heading.
    pub fn rulebook(self) -> Vec<RuleChapter> {
        let game = Section::ALL.iter().map(|&section| {
            let rules = Rule::ALL.iter().filter(|rule| rule.section() == section);
            self.chapter(section.id(), rules.map(|rule| self.rule(rule.id(), rule.origins())).collect())
        });
        let campaign = CampaignRule::VARIANTS.iter().map(|rule| self.rule(rule.id(), rule.origins()));
        game.chain([self.chapter("campaign", campaign.collect())]).collect()
    }

    /// The rules that have every word of the query in their id or their words, whatever its case.
    pub fn search_rulebook(self, query: &str) -> Vec<RuleChapter> {
        let query = searchable(query);
        let mut chapters = self.rulebook();
        for chapter in &mut chapters {
            chapter.rules.retain(|rule| {
                let reading = rule.reading.as_deref().unwrap_or_default();
                let words = searchable(&[rule.id, &rule.title, &rule.text, reading].join(" "));
                query.split_whitespace().all(|word| words.contains(word))
            });
        }
        chapters.retain(|chapter| !chapter.rules.is_empty());
        chapters
    }

    fn chapter(self, id: &'static str, rules: Vec<WordedRule>) -> RuleChapter {
        let title = self.text(&format!("rule-section-{id}"));
        RuleChapter { id, title, text: self.optional(&format!("rule-section-{id}.text")), rules }
    }

    fn rule(self, id: &'static str, origins: &[Origin]) -> WordedRule {
        let reading = self.optional(&format!("rule-{id}.reading"));
        let mut origins = origins.to_vec();
        if reading.is_some() && !origins.contains(&Origin::Reading) {
            origins.push(Origin::Reading);
        }
        let (title, text) = (self.text(&format!("rule-{id}")), self.text(&format!("rule-{id}.text")));
        WordedRule { id, title, text, origin: origins[0], origins, reading, sides: holders(id).to_vec() }
    }

    fn optional(self, id: &str) -> Option<String> {
        self.has(id).then(|| self.text(id))
    }
}

fn holders(card: &str) -> &'static [Side] {
    card.parse().map(Order::chapters).or_else(|_| card.parse().map(Equipment::chapters)).unwrap_or_default()
}

/// A keyboard's apostrophe finds the typographer's.
fn searchable(text: &str) -> String {
    text.to_lowercase().replace('’', "'")
}

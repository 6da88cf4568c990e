//! docs/rules.md is the catalogue in English.

use std::{env, fs};

use starquest_messages::{Language, RuleChapter, WordedRule, assert_worded};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/rules.md");

const OPENING: &str = "# The rules

<!-- Generated from the catalogue: UPDATE_DOCS=1 cargo test --test rules_page -->

Every rule that a verdict or a campaign's story can cite, in this project's own words. A running server
has the same list, searchable and in each language, at `/rules`.

A rule comes from the base game or from the players' supplement of 2008, which overrides it. Where
neither decides, the choice is marked as our reading.
";

#[test]
fn the_rules_page_is_the_catalogue() {
    let page = OPENING.to_owned() + &Language::default().rulebook().iter().map(chapter).collect::<String>();
    if env::var_os("UPDATE_DOCS").is_some() {
        fs::write(PATH, &page).unwrap();
    }
    assert!(fs::read_to_string(PATH).unwrap() == page, "docs/rules.md is stale: see the comment in it");
}

#[test]
fn every_rule_has_a_title_and_a_text_in_every_language() {
    let rules = Language::default().rulebook().into_iter().flat_map(|chapter| chapter.rules);
    let ids: Vec<_> = rules.flat_map(|rule| [rule.id.to_owned(), format!("{}.text", rule.id)]).collect();
    assert_worded("rule", &ids);
}

fn chapter(chapter: &RuleChapter) -> String {
    let text = chapter.text.as_ref().map(|text| format!("{text}\n\n")).unwrap_or_default();
    let rows: String = chapter.rules.iter().map(row).collect();
    format!("\n## {}\n\n{text}| rule | text | origin |\n|---|---|---|\n{rows}", chapter.title)
}

fn row(rule: &WordedRule) -> String {
    let english = Language::default();
    let mut text = rule.text.clone();
    if !rule.sides.is_empty() {
        let sides: Vec<_> = rule.sides.iter().map(|side| english.name(side)).collect();
        text += &format!(" ({}.)", sides.join(", "));
    }
    if let Some(reading) = &rule.reading {
        text += &format!(" *Our reading:* {reading}");
    }
    let origins: Vec<_> = rule.origins.iter().map(|origin| origin.id()).collect();
    format!("| **{}** `{}` | {text} | {} |\n", rule.title, rule.id, origins.join(", "))
}

//! Runs `tests/cases`. A file is a header that its cases share, then cases, each opened by `=== name`.
//! Marks after `#!` say what the verdict must be, and a case has exactly the faults that are marked.
//!
//! ```text
//! UM1 move p2  #! illegal move-allowance    a fault on this line, under this rule (a|b: either)
//! UM1 mvoe p2  #! unreadable
//! #! at k2 UM1 life 1                       what stands there: a name, a kind or `nothing`
//! #! score UM 3       #! winner alien       #! finished       #! unfinished
//! ```

use std::collections::BTreeSet;

use starquest_engine::{Context, Game, Rule, Side, Status, Verdict, adjudicate};

pub(crate) struct Case {
    pub name: String,
    pub log: String,
}

pub(crate) fn all() -> Vec<Case> {
    let mut cases = Vec::new();
    for (file, text) in crate::files("cases", "cases") {
        let mut blocks = text.split("\n=== ");
        let header = blocks.next().unwrap_or_default();
        for (name, lines) in blocks.filter_map(|block| block.split_once('\n')) {
            cases.push(Case { name: format!("{file}/{name}"), log: format!("{header}\n{lines}") });
        }
    }
    cases
}

fn marks(log: &str) -> impl Iterator<Item = (usize, Vec<&str>)> {
    (1..)
        .zip(log.lines())
        .filter_map(|(line, text)| Some((line, text.split_once("#!")?.1.split_whitespace().collect())))
}

fn holds(mark: &[&str], line: usize, verdict: &Verdict) -> bool {
    let cites = |rules: &str| {
        verdict
            .faults
            .iter()
            .any(|fault| fault.line == line && rules.split('|').any(|id| id == fault.rule.id()))
    };
    match *mark {
        ["illegal", rules] => verdict.status == Status::Illegal && cites(rules),
        ["unreadable"] => verdict.status == Status::Unreadable && cites("syntax"),
        ["at", square, who, ref life @ ..] => {
            match verdict.figures.iter().find(|figure| figure.square.to_string() == square) {
                Some(figure) => {
                    let named =
                        figure.kind.id() == who || figure.name.is_some_and(|name| name.to_string() == who);
                    named && life.last().is_none_or(|life| *life == figure.life.to_string())
                }
                None => who == "nothing",
            }
        }
        ["score", side, points] => verdict
            .scores
            .iter()
            .any(|(own, total)| Side::initials(*own) == side && total.to_string() == points),
        ["winner", side] => verdict.winners.first().map_or("none".into(), Side::to_string) == side,
        ["finished"] => verdict.finished,
        ["unfinished"] => !verdict.finished,
        _ => panic!("unknown mark {mark:?}"),
    }
}

fn failure(case: &Case) -> Option<String> {
    let verdict = adjudicate(&case.log);
    let marked = marks(&case.log).filter(|(_, mark)| ["illegal", "unreadable"].contains(&mark[0])).count();
    let unmet = marks(&case.log).find(|(line, mark)| !holds(mark, *line, &verdict));
    let wanted = unmet
        .map(|(_, mark)| mark.join(" "))
        .or((marked != verdict.faults.len()).then(|| format!("{marked} faults")))?;
    let line = |number: usize| case.log.lines().nth(number - 1);
    let faults: Vec<_> =
        verdict.faults.iter().map(|fault| (line(fault.line), fault.rule, &fault.reason)).collect();
    Some(format!("{}: wanted `{wanted}`, found {faults:?} and {:?}", case.name, verdict.scores))
}

#[test]
fn every_case_gets_its_verdict() {
    let failures: Vec<_> = all().iter().filter_map(failure).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn the_stored_form_of_every_case_is_the_same_game() {
    let outcome = |verdict: Verdict| {
        let rules: Vec<Rule> = verdict.faults.iter().map(|fault| fault.rule).collect();
        (rules, verdict.scores, verdict.finished, verdict.figures.len())
    };
    for case in all() {
        let game = Game::read(&case.log, &Context::default());
        let Some(stored) = game.stored() else { continue };
        let again = Game::read(&stored, &Context::default());
        assert_eq!(outcome(again.verdict()), outcome(game.verdict()), "{}\n{stored}", case.name);
        assert_eq!(again.stored(), Some(stored), "{}", case.name);
    }
}

#[test]
fn every_rule_that_can_be_broken_has_a_case_that_breaks_it() {
    // These permit something, or add to a roll or a hit that another rule then checks.
    let unbreakable = "marines-may-fight dock-cordon heavy-weapon-spares-nobody missile-launcher photon-grenades \
        bolt-pistols melta-bomb digital-weapons bionic-arm force-field close-assault-blades combi-weapon \
        bionic-eye suspensors mothership-communication alien-task-force";
    let cited: Vec<Rule> =
        all().iter().filter_map(|case| Some(adjudicate(&case.log).faults.first()?.rule)).collect();
    let never: Vec<_> = Rule::ALL.iter().filter(|rule| !cited.contains(rule)).map(|rule| rule.id()).collect();
    assert_eq!(never.into_iter().collect::<BTreeSet<_>>(), unbreakable.split(' ').collect());
}

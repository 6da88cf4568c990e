//! Every language words what seating and standings have to say.

use domain::night::SitOut;
use domain::seating::{Compromise, MoveRefusal};
use domain::tournament::{Lead, TieBreak};
use starquest_messages::{Language, assert_worded};
use strum::VariantNames;

#[test]
fn every_value_has_words() {
    assert_worded("compromise", Compromise::VARIANTS);
    assert_worded("move", MoveRefusal::VARIANTS);
    assert_worded("sit-out", SitOut::VARIANTS);
    assert_worded("tie-break", TieBreak::VARIANTS);
    assert_worded("lead", Lead::VARIANTS);
}

#[test]
fn a_lead_gives_both_figures() {
    assert_eq!(
        Language::default().say("lead", &Lead::Points { own: 2.0, next: 1.67 }),
        "More points: 2 to 1.67"
    );
}

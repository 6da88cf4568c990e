//! Every fault can be put into words.

use engine::{Cause, Expected, Objective, Reason};
use serde_json::{Value, json};
use starquest_messages::{Language, assert_worded};
use strum::VariantNames;

#[test]
fn every_value_of_a_verdict_has_its_message() {
    assert_worded("fault", Reason::VARIANTS);
    assert_worded("expected", Expected::VARIANTS);
    assert_worded("cause", Cause::VARIANTS);
    assert_worded("verdict-objective", Objective::VARIANTS);
}

#[test]
fn a_fault_says_what_was_wrong_and_what_was_legal() {
    let door = json!({
        "code": "not-at-door", "figure": "UM3", "square": "g3", "direction": "north", "from": ["g2", "h2"],
    });
    let dice = |red, white| json!({"code": "wrong-dice", "rolled": 1, "red": red, "white": white});
    let cases = [
        ("en", door.clone(), "UM3 does not stand in front of the door north of g3. It opens from g2 or h2."),
        ("it", door, "UM3 non è di fronte alla porta a nord di g3. Si apre da g2 o h2."),
        ("en", dice(2, 2), "One die is written, but this roll takes 2 red and 2 white."),
        ("en", dice(0, 2), "One die is written, but this roll takes 2 white."),
        ("it", dice(2, 0), "È scritto un dado, ma questo tiro ne prevede 2 rossi."),
        (
            "en",
            json!({"code": "misspelled", "expected": "square", "found": "kk", "nearest": "k1"}),
            "Expected a square such as k7, but found “kk”. Did you mean “k1”?",
        ),
    ];
    for (code, reason, expected) in cases {
        assert_eq!(word(code, reason), expected);
    }
}

fn word(code: &str, reason: Value) -> String {
    let language: Language = code.parse().expect("the language exists");
    language.reason(&serde_json::from_value(reason).expect("the reason is well formed"))
}

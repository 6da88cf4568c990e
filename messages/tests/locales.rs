//! Every language says everything that English does.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use starquest_messages::{Language, assert_worded};

type Variables = BTreeSet<String>;

#[test]
fn every_language_has_the_same_messages_and_variables() {
    let english = messages(Language::default());
    let mut differences = Vec::new();
    for language in Language::all() {
        let other = messages(language);
        for id in english.keys().chain(other.keys()).collect::<BTreeSet<_>>() {
            let (expected, found) = (english.get(id), other.get(id));
            if expected != found {
                differences.push(format!("{id}: en has {expected:?}, {language} has {found:?}"));
            }
        }
    }
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

#[test]
fn the_readers_language_is_negotiated() {
    let cases = [
        ("it", "it"),
        ("IT-ch, en;q=0.8", "it"),
        ("xx, en;q=0.2, it;q=0.9", "it"),
        ("en-GB, it", "en"),
        ("it;q=0", "en"),
        ("*", "en"),
        (";;,=", "en"),
        ("", "en"),
    ];
    for (header, code) in cases {
        assert_eq!(Language::negotiate(header).code(), code, "{header}");
    }
}

#[test]
fn scripts_get_messages_with_their_variables_left_in() {
    assert_eq!(Language::default().all_under("list-or")["list-or"], "{$most} or {$last}");
}

#[test]
#[should_panic(expected = "it: name-squat")]
fn a_missing_message_is_named() {
    assert_worded("name", &["ork", "squat"]);
}

/// The variables of each message and attribute. The forms of a name are each language's own affair.
fn messages(language: Language) -> BTreeMap<String, Variables> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("locales").join(language.code());
    let mut messages = BTreeMap::new();
    for file in fs::read_dir(folder).expect("the language has a folder") {
        let path = file.expect("the folder can be listed").path();
        let source = fs::read_to_string(&path).expect("messages are UTF-8");
        let resource = fluent_syntax::parser::parse(source.as_str())
            .unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", path.display()));
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            let earlier = messages.insert(id.to_owned(), message.value.iter().flat_map(variables).collect());
            assert!(earlier.is_none(), "{language} has {id} twice");
            for attribute in message.attributes.iter().filter(|_| !id.starts_with("name-")) {
                messages.insert(format!("{id}.{}", attribute.id.name), variables(&attribute.value));
            }
        }
    }
    messages
}

fn variables(pattern: &Pattern<&str>) -> Variables {
    let expressions = pattern.elements.iter().filter_map(|element| match element {
        PatternElement::Placeable { expression } => Some(expression),
        PatternElement::TextElement { .. } => None,
    });
    expressions.flat_map(expression_variables).collect()
}

fn expression_variables(expression: &Expression<&str>) -> Variables {
    match expression {
        Expression::Inline(inline) => inline_variables(inline),
        Expression::Select { selector, variants } => {
            let of_variants = variants.iter().flat_map(|variant| variables(&variant.value));
            of_variants.chain(inline_variables(selector)).collect()
        }
    }
}

fn inline_variables(expression: &InlineExpression<&str>) -> Variables {
    match expression {
        InlineExpression::VariableReference { id } => [id.name.to_owned()].into(),
        InlineExpression::Placeable { expression } => expression_variables(expression),
        InlineExpression::FunctionReference { arguments, .. } => {
            arguments.positional.iter().flat_map(inline_variables).collect()
        }
        _ => Variables::new(),
    }
}
